format: 1
game: re86
title: Keyhole
budget: 125
pieces:
  - {shape: line, colour: blue, at: [33, 6], size: 25}
  - {shape: X, colour: orange, at: [21, 48], size: 19}
  - {shape: open X, colour: orange, at: [45, 48], size: 19}
dots:
  - {colour: orange, at: [9, 15]}
  - {colour: orange, at: [27, 15]}
  - {colour: orange, at: [9, 33]}
  - {colour: orange, at: [27, 33]}
  - {colour: orange, at: [39, 15]}
  - {colour: orange, at: [57, 15]}
  - {colour: orange, at: [39, 33]}
  - {colour: orange, at: [57, 33]}
  - {colour: blue, at: [6, 24]}
  - {colour: blue, at: [18, 24]}
  - {colour: blue, at: [30, 24]}
