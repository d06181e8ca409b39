# A wall with a door has three faces: its back flattens a square that must first fit through, and its jamb narrows one.
format: 1
game: re86
id: ic0e68b32515
title: Next door
par: 43
budget: 125
pieces:
  - {shape: square, colour: yellow, at: [27, 45], size: 13}
  - {shape: square, colour: blue, at: [39, 18], size: 13}
dots:
  - {colour: yellow, at: [9, 18]}
  - {colour: yellow, at: [27, 18]}
  - {colour: yellow, at: [9, 24]}
  - {colour: yellow, at: [27, 24]}
  - {colour: blue, at: [39, 39]}
  - {colour: blue, at: [45, 39]}
  - {colour: blue, at: [39, 57]}
  - {colour: blue, at: [45, 57]}
walls:
  - {at: [-1, 28], decoy: true}
  - {at: [7, 28], decoy: true}
  - {at: [15, 28]}
  - {at: [41, 28]}
  - {at: [49, 28], decoy: true}
  - {at: [57, 28], decoy: true}
solution: up, right, up 7, left, down 2, up, left 3, next, down, left 2, down 6, right, down, right, down 2, right 2
hint: "How many faces does this wall have?"
