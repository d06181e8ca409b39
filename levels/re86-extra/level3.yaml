format: 1
game: re86
title: Under cover
pieces:
  - {shape: line, colour: red, at: [45, 57], size: 31}
  - {shape: cross, colour: light blue, at: [15, 45], size: 25}
dots:
  - {colour: red, at: [21, 12]}
  - {colour: red, at: [30, 12]}
  - {colour: red, at: [36, 12]}
  - {colour: red, at: [45, 12]}
  - {colour: light blue, at: [33, 12]}
  - {colour: light blue, at: [21, 21]}
  - {colour: light blue, at: [33, 21]}
  - {colour: light blue, at: [45, 21]}
  - {colour: light blue, at: [33, 33]}
