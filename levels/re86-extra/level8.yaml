# A cross can be bent until it is a corner, and two corners make a frame.
format: 1
game: re86
title: Picture frame
par: 100
budget: 300
pieces:
  - {shape: cross, colour: blue, at: [12, 51], size: 19}
  - {shape: cross, colour: blue, at: [51, 51], size: 19}
  - {shape: X, colour: yellow, at: [33, 54], size: 13}
dots:
  - {colour: blue, at: [21, 6]}
  - {colour: blue, at: [39, 6]}
  - {colour: blue, at: [21, 24]}
  - {colour: orange, at: [45, 12]}
  - {colour: orange, at: [27, 30]}
  - {colour: orange, at: [45, 30]}
  - {colour: yellow, at: [27, 12]}
  - {colour: yellow, at: [39, 12]}
  - {colour: yellow, at: [33, 18]}
  - {colour: yellow, at: [27, 24]}
  - {colour: yellow, at: [39, 24]}
pads:
  - {colour: orange, at: [55, 4], size: 5}
walls:
  - {at: [31, 37], size: 5}
solution: up 5, right 4, down 3, up 5, right 5, up 5, left 3, next, up 3, left 3, up 3, left 5, right 6, up 6, right, down 2, left 4, next, up 2, left 3, up 10, right 3, next
hint: "No piece here is a square. How far can a cross be bent?"
