# A covered dot shows the piece's colour and not its own, so a board that looks finished must be taken apart to be read.
format: 1
game: re86
id: i488cbbae927
title: Compass rose
par: 24
budget: 60
pieces:
  - {shape: X, colour: purple, at: [30, 30], size: 25}
  - {shape: square, colour: yellow, at: [30, 30], size: 25}
  - {shape: cross, colour: light blue, at: [30, 30], size: 37, selected: true}
dots:
  - {colour: purple, at: [48, 30]}
  - {colour: purple, at: [42, 36]}
  - {colour: purple, at: [36, 42]}
  - {colour: purple, at: [30, 48]}
  - {colour: yellow, at: [12, 30]}
  - {colour: yellow, at: [30, 12]}
  - {colour: yellow, at: [18, 36]}
  - {colour: yellow, at: [36, 18]}
  - {colour: light blue, at: [24, 18]}
  - {colour: light blue, at: [18, 24]}
  - {colour: light blue, at: [42, 24]}
  - {colour: light blue, at: [24, 42]}
solution: up 2, left 2, next, down 4, right 2, next, up 2, left 2
hint: "Every dot is covered. How many of them have you actually seen?"
