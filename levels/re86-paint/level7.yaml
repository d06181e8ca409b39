# Neither piece can carry the orange away, so the square takes the fit that leaves its far side on the pad.
format: 1
game: re86
id: if8a2aa20e06
title: Two pairs
par: 29
budget: 90
pieces:
  - {shape: diamond, colour: yellow, at: [48, 12], size: 19}
  - {shape: square, colour: yellow, at: [45, 45], size: 25}
dots:
  - {colour: orange, at: [39, 21]}
  - {colour: orange, at: [39, 39]}
  - {colour: purple, at: [6, 9]}
  - {colour: purple, at: [24, 9]}
pads:
  - {colour: orange, at: [13, 28], size: 5}
  - {colour: purple, at: [7, 22], size: 5, decoy: true}
  - {colour: purple, at: [19, 22], size: 5}
  - {colour: purple, at: [7, 34], size: 5, decoy: true}
  - {colour: purple, at: [19, 34], size: 5, decoy: true}
solution: down, left 8, up 2, left 3, next, up 4, left 6
hint: "Every way out of the middle is purple. Does a piece have to come out?"
