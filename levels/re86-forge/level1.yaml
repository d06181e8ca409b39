# A floor only ever flattens, so the piece that is flatter already must take the flatter figure.
format: 1
game: re86
id: i9e14a947535
title: Hard floor
par: 41
pieces:
  - {shape: square, colour: orange, at: [9, 45], size: 13, height: 19}
  - {shape: square, colour: orange, at: [50, 50], size: 22, height: 10}
dots:
  - {colour: orange, at: [24, 12]}
  - {colour: orange, at: [42, 12]}
  - {colour: orange, at: [24, 24]}
  - {colour: orange, at: [42, 24]}
  - {colour: orange, at: [21, 33]}
  - {colour: orange, at: [45, 33]}
  - {colour: orange, at: [21, 39]}
  - {colour: orange, at: [45, 39]}
walls:
  - {at: [0, 55]}
  - {at: [8, 55], decoy: true}
  - {at: [16, 55], decoy: true}
  - {at: [24, 55], decoy: true}
  - {at: [32, 55]}
  - {at: [40, 55], decoy: true}
  - {at: [48, 55], decoy: true}
  - {at: [56, 55], decoy: true}
solution: down 2, up 10, right 8, next, down, up 5, left 6
hint: "One piece could take either figure. Could the other?"
