# A closed outline cannot get round a pad dry, so two open pieces share the square's figure and it takes theirs.
format: 1
game: re86
id: ia0de823fb63
title: Keepsake
par: 34
pieces:
  - {shape: square, colour: blue, at: [45, 51], size: 19}
  - {shape: cross, colour: blue, at: [18, 51], size: 19}
  - {shape: line, colour: blue, at: [18, 9], size: 19}
dots:
  - {colour: blue, at: [9, 18]}
  - {colour: blue, at: [27, 18]}
  - {colour: blue, at: [9, 36]}
  - {colour: blue, at: [27, 36]}
  - {colour: orange, at: [45, 18]}
  - {colour: orange, at: [36, 27]}
  - {colour: orange, at: [54, 27]}
  - {colour: orange, at: [39, 36]}
  - {colour: orange, at: [51, 36]}
pads:
  - {colour: orange, at: [16, 22], size: 5}
solution: up 8, left 6, right 6, next, up 5, next, down 3
hint: "Nothing here gives the blue back. Which pieces can reach the blue dots and keep it?"
