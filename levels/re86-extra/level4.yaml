# Two dots can be covered in two ways, and only the farther way leaves the lower piece's dots showing.
format: 1
game: re86
title: Second thoughts
par: 60
budget: 150
pieces:
  - {shape: X, colour: orange, at: [51, 51], size: 19}
  - {shape: square, colour: blue, at: [9, 51], size: 19}
  - {shape: cross, colour: pink, at: [30, 51], size: 19}
dots:
  - {colour: orange, at: [21, 12]}
  - {colour: orange, at: [39, 12]}
  - {colour: orange, at: [21, 30]}
  - {colour: orange, at: [39, 30]}
  - {colour: blue, at: [33, 30]}
  - {colour: blue, at: [39, 36]}
  - {colour: pink, at: [21, 24]}
  - {colour: pink, at: [15, 30]}
solution: up 10, left 7, next, up 8, right 11, next, up 9, left 5
hint: "Two dots do not settle where a piece goes. What else does it touch?"
