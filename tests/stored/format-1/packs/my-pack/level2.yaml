format: 1
game: re86
title: Two
budget: 60
pieces:
  - {shape: cross, colour: yellow, at: [21, 42], size: 19}
  - {shape: square, colour: blue, at: [45, 45], size: 13}
dots:
  - {colour: yellow, at: [15, 12]}
  - {colour: yellow, at: [21, 18]}
  - {colour: red, at: [39, 12]}
  - {colour: red, at: [51, 24]}
pads:
  - {colour: red, at: [55, 31]}
