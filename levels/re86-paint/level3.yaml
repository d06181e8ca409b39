# A closed piece must take the wrong pad inside it first, and fetch its colour with that pad still inside.
format: 1
game: re86
id: i865edbdf721
title: Neighbours
par: 26
budget: 80
pieces:
  - {shape: square, colour: yellow, at: [21, 51], size: 19}
  - {shape: diamond, colour: yellow, at: [42, 12], size: 25}
dots:
  - {colour: green, at: [12, 21]}
  - {colour: green, at: [30, 21]}
  - {colour: green, at: [12, 39]}
  - {colour: green, at: [30, 39]}
  - {colour: magenta, at: [42, 18]}
  - {colour: magenta, at: [30, 30]}
  - {colour: magenta, at: [54, 30]}
  - {colour: magenta, at: [42, 42]}
pads:
  - {colour: magenta, at: [22, 28], size: 5}
  - {colour: green, at: [37, 28], size: 5}
solution: up 7, right 3, left 3, next, down 6, left 2, right 2
hint: "Only the outline gets wet. How far can a piece wander from its dots?"
