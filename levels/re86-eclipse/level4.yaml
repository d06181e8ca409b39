# Only the open X can lie across another piece's dot, which shows through its hole.
format: 1
game: re86
id: id9b163222d6
title: Red shift
par: 29
budget: 70
pieces:
  - {shape: square, colour: light blue, at: [30, 45], size: 19}
  - {shape: open X, colour: red, at: [42, 18], size: 25}
  - {shape: X, colour: red, at: [18, 18], size: 25}
dots:
  - {colour: light blue, at: [24, 33]}
  - {colour: light blue, at: [15, 51]}
  - {colour: light blue, at: [33, 51]}
  - {colour: red, at: [18, 27]}
  - {colour: red, at: [30, 39]}
  - {colour: red, at: [36, 45]}
  - {colour: red, at: [36, 12]}
  - {colour: red, at: [54, 6]}
  - {colour: red, at: [54, 30]}
solution: up, left 2, next, down 5, left 6, next, right 8
hint: "Switch pieces a few times, and look closely at both red ones. Are they still the same?"
