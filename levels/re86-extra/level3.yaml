format: 1
game: re86
title: Musical chairs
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
hint: Two pieces look finished, but the idle one does not fit the dots that are left.
