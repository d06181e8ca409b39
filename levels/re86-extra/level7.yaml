# A push that a wall stops still lets the pads repaint, so a piece can change colour without moving.
format: 1
game: re86
title: Doorstop
par: 54
budget: 200
pieces:
  - {shape: diamond, colour: orange, at: [15, 48], size: 25}
  - {shape: cross, colour: orange, at: [51, 51], size: 19}
dots:
  - {colour: green, at: [42, 9]}
  - {colour: green, at: [30, 21]}
  - {colour: green, at: [51, 18]}
  - {colour: green, at: [42, 33]}
  - {colour: red, at: [12, 6]}
  - {colour: red, at: [3, 15]}
  - {colour: red, at: [21, 15]}
  - {colour: red, at: [12, 24]}
pads:
  - {colour: red, at: [35, 14], size: 3}
  - {colour: green, at: [45, 24], size: 7}
walls:
  - {at: [56, 19], size: 5}
solution: up 9, right 10, next, up 9, left 2, up 3, left 11
hint: "The diamond gets to its place in the wrong colour. Does every push have to move it?"
