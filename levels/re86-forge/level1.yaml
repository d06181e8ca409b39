# A floor only ever flattens, so the piece that is flatter already must take the flatter figure.
format: 1
game: re86
id: i9e14a947535
title: Hard floor
par: 37
pieces:
  - {shape: square, colour: orange, at: [18, 45], size: 13, height: 19}
  - {shape: square, colour: orange, at: [47, 50], size: 22, height: 10}
dots:
  - {colour: orange, at: [6, 42]}
  - {colour: orange, at: [30, 42]}
  - {colour: orange, at: [6, 48]}
  - {colour: orange, at: [30, 48]}
  - {colour: orange, at: [24, 18]}
  - {colour: orange, at: [42, 18]}
  - {colour: orange, at: [24, 30]}
  - {colour: orange, at: [42, 30]}
walls:
  - {at: [0, 55], decoy: true}
  - {at: [8, 55]}
  - {at: [16, 55], decoy: true}
  - {at: [24, 55], decoy: true}
  - {at: [32, 55]}
  - {at: [40, 55], decoy: true}
  - {at: [48, 55], decoy: true}
  - {at: [56, 55], decoy: true}
solution: down 2, up 8, right 5, next, down, up 2, left 10
hint: "One piece could take either figure. Could the other?"
