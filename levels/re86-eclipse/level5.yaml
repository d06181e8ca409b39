# Only the open X can lie across another piece's dot, which shows through its hole.
format: 1
game: re86
id: id9b163222d6
title: Red shift
par: 34
budget: 80
pieces:
  - {shape: square, colour: light blue, at: [18, 48], size: 19}
  - {shape: X, colour: red, at: [15, 18], size: 25}
  - {shape: open X, colour: red, at: [45, 18], size: 25}
dots:
  - {colour: light blue, at: [24, 36]}
  - {colour: light blue, at: [6, 36]}
  - {colour: light blue, at: [6, 54]}
  - {colour: light blue, at: [24, 54]}
  - {colour: red, at: [12, 24]}
  - {colour: red, at: [18, 30]}
  - {colour: red, at: [30, 42]}
  - {colour: red, at: [36, 48]}
  - {colour: red, at: [33, 6]}
  - {colour: red, at: [57, 6]}
  - {colour: red, at: [33, 30]}
  - {colour: red, at: [57, 30]}
solution: up, left, next, right 10, next, down 6, left 7, next
hint: "Switch pieces a few times, and look closely at both red ones. Are they still the same?"
