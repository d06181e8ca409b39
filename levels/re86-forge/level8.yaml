# No bend gets a cross through a narrow door, so the square takes the cross's figure and the cross the square's.
format: 1
game: re86
id: ib37a3cbf134
title: Piecework
par: 53
budget: 150
pieces:
  - {shape: square, colour: red, at: [21, 45], size: 19}
  - {shape: cross, colour: red, at: [48, 45], size: 25}
dots:
  - {colour: red, at: [30, 9]}
  - {colour: red, at: [54, 9]}
  - {colour: red, at: [39, 3]}
  - {colour: red, at: [39, 15]}
  - {colour: red, at: [12, 36]}
  - {colour: red, at: [30, 36]}
  - {colour: red, at: [30, 54]}
walls:
  - {at: [-4, 22], decoy: true}
  - {at: [4, 22], decoy: true}
  - {at: [12, 22]}
  - {at: [44, 22]}
  - {at: [52, 22]}
  - {at: [60, 22], decoy: true}
solution: up 3, right 4, up 8, right, down, up 2, right 2, next, up 3, left 2, up, left 9, down, right 3
hint: "Which piece can get to the far room at all? Start from there."
