# The dots lie one on each side of a rectangle and none at a corner, so the outermost ones give the shape to squash to.
format: 1
game: re86
id: i3a718305e45
title: Anvil
par: 32
budget: 80
pieces:
  - {shape: square, colour: orange, at: [12, 30], size: 19}
  - {shape: square, colour: light blue, at: [30, 48], size: 19}
dots:
  - {colour: orange, at: [18, 6]}
  - {colour: orange, at: [36, 9]}
  - {colour: orange, at: [30, 18]}
  - {colour: orange, at: [12, 15]}
  - {colour: light blue, at: [51, 24]}
  - {colour: light blue, at: [54, 42]}
  - {colour: light blue, at: [45, 48]}
  - {colour: light blue, at: [42, 30]}
walls:
  - {at: [28, 28], size: 5}
solution: up 4, right 3, down 2, up 3, right, next, right 4, up 4, left 2, right 3
hint: "A dot need not be a corner. How wide is each figure, and how tall?"
