# A dot where twin squares cross belongs to the upper one, which settles who fetches which colour.
format: 1
game: re86
title: Twins
par: 62
budget: 150
pieces:
  - {shape: square, colour: pink, at: [18, 48], size: 19}
  - {shape: square, colour: pink, at: [45, 48], size: 19}
dots:
  - {colour: red, at: [18, 6]}
  - {colour: red, at: [36, 6]}
  - {colour: red, at: [18, 24]}
  - {colour: red, at: [36, 15]}
  - {colour: red, at: [27, 24]}
  - {colour: green, at: [45, 15]}
  - {colour: green, at: [27, 33]}
  - {colour: green, at: [45, 33]}
pads:
  - {colour: red, at: [1, 46], size: 5}
  - {colour: green, at: [58, 46], size: 5}
solution: up 3, right 11, up 5, left 5, next, up 3, left 11, up 8, right 5
hint: The squares look alike. Slide one across the other, and see whether they are.
