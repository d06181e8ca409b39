# Two pieces start on dots that they fit, but the idle one fits only theirs, so all three change places.
format: 1
game: re86
title: Nearly there
par: 56
budget: 125
pieces:
  - {shape: square, colour: green, at: [15, 18], size: 19}
  - {shape: cross, colour: green, at: [48, 15], size: 25}
  - {shape: X, colour: green, at: [18, 45], size: 13}
dots:
  - {colour: green, at: [15, 9]}
  - {colour: green, at: [6, 18]}
  - {colour: green, at: [24, 18]}
  - {colour: green, at: [15, 27]}
  - {colour: green, at: [36, 15]}
  - {colour: green, at: [48, 15]}
  - {colour: green, at: [48, 27]}
  - {colour: green, at: [33, 36]}
  - {colour: green, at: [51, 36]}
  - {colour: green, at: [33, 54]}
  - {colour: green, at: [51, 54]}
solution: down 9, right 9, next, down, left 11, next, up 8, right 8
hint: "Try the idle piece on the dots that are left. Where else would it fit?"
