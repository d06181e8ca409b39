# A re86 level. Keep 'arcgames play' open on this file: it reloads each time you save.
format: 1
game: re86
title: My first level
budget: 60  # steps in one attempt
# Places are [x, y] pixels from [0, 0]. Pieces move 3 at a time, so multiples of 3 line up.
# Shapes: cross, X, open X, diamond, line, square. 'at' is the middle; later pieces lie on top.
pieces:
  - {shape: cross, colour: yellow, at: [21, 42], size: 19}
  - {shape: square, colour: blue, at: [45, 45], size: 13}
# Every dot must end under a line of its own colour.
dots:
  - {colour: yellow, at: [15, 12]}
  - {colour: yellow, at: [21, 18]}
  - {colour: red, at: [39, 12]}
  - {colour: red, at: [51, 24]}
# A pad repaints a piece that touches it. 'at' is its top left. 'walls:' bend and squash pieces.
pads:
  - {colour: red, at: [55, 31]}
