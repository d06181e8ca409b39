# Two buried dots flank a third that must show, so the piece that mends them has to be the open X, repainted.
format: 1
game: re86
id: ibb450b707a2
title: Totality
par: 35
budget: 90
pieces:
  - {shape: cross, colour: red, at: [30, 30], size: 49}
  - {shape: square, colour: green, at: [30, 30], size: 25}
  - {shape: square, colour: blue, at: [30, 30], size: 25}
  - {shape: open X, colour: red, at: [48, 12], size: 13}
dots:
  - {colour: red, at: [30, 30]}
  - {colour: red, at: [30, 6]}
  - {colour: red, at: [30, 54]}
  - {colour: red, at: [6, 30]}
  - {colour: red, at: [54, 30]}
  - {colour: green, at: [12, 12]}
  - {colour: green, at: [36, 12]}
  - {colour: green, at: [12, 36]}
  - {colour: green, at: [36, 24]}
  - {colour: green, at: [24, 36]}
  - {colour: green, at: [36, 36]}
  - {colour: blue, at: [48, 48]}
  - {colour: blue, at: [48, 24]}
  - {colour: blue, at: [24, 48]}
pads:
  - {colour: green, at: [55, 1], size: 5}
solution: next, up 2, left 2, next, down 2, right 2, next, up, right, down 7, left 7, next 2
hint: "Put the squares in place and see which dots are lost. Is every piece pulling its weight?"
