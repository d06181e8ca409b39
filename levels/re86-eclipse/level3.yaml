# Dots that an upper piece cannot help burying are brought back by a spare piece that lies higher still.
format: 1
game: re86
id: ib681bd046b1
title: Transit
par: 28
budget: 70
pieces:
  - {shape: X, colour: yellow, at: [24, 18], size: 25}
  - {shape: square, colour: blue, at: [30, 45], size: 25, selected: true}
  - {shape: diamond, colour: yellow, at: [30, 45], size: 31}
dots:
  - {colour: yellow, at: [12, 6]}
  - {colour: yellow, at: [12, 30]}
  - {colour: yellow, at: [36, 6]}
  - {colour: yellow, at: [36, 30]}
  - {colour: blue, at: [24, 6]}
  - {colour: blue, at: [48, 6]}
  - {colour: blue, at: [48, 18]}
  - {colour: blue, at: [24, 30]}
  - {colour: blue, at: [48, 30]}
solution: up 9, right 2, next, up 9, right 3
hint: "The square has only one place to be. Which piece has had nothing to do?"
