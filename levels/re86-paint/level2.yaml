# Only the way out matters, and only the cross's long arm can be drawn out clean between the guards.
format: 1
game: re86
id: ic65f9c27e9b
title: Inkwell
par: 29
budget: 70
pieces:
  - {shape: cross, colour: yellow, at: [30, 12], size: 25, height: 7}
dots:
  - {colour: red, at: [30, 42]}
  - {colour: red, at: [18, 45]}
  - {colour: red, at: [42, 45]}
  - {colour: red, at: [30, 48]}
pads:
  - {colour: red, at: [28, 25], size: 5}
  - {colour: blue, at: [22, 19], size: 5, decoy: true}
  - {colour: blue, at: [34, 19], size: 5, decoy: true}
  - {colour: blue, at: [22, 31], size: 5, decoy: true}
  - {colour: blue, at: [34, 31], size: 5, decoy: true}
solution: down 5, right 7, down 6, left 7
hint: "Getting to the red is easy. Which part of the cross should be the last to leave?"
