# Dots that an upper piece cannot help burying are brought back by a spare piece that lies higher still.
format: 1
game: re86
id: ib681bd046b1
title: Transit
par: 24
budget: 70
pieces:
  - {shape: X, colour: yellow, at: [21, 21], size: 25}
  - {shape: square, colour: blue, at: [42, 42], size: 25, selected: true}
  - {shape: diamond, colour: yellow, at: [42, 42], size: 31}
dots:
  - {colour: yellow, at: [9, 9]}
  - {colour: yellow, at: [9, 33]}
  - {colour: yellow, at: [33, 9]}
  - {colour: yellow, at: [33, 33]}
  - {colour: blue, at: [21, 9]}
  - {colour: blue, at: [45, 9]}
  - {colour: blue, at: [45, 21]}
  - {colour: blue, at: [21, 33]}
  - {colour: blue, at: [45, 33]}
solution: up 7, left 3, next, up 7, left 2
hint: "The square has only one place to be. Which piece has had nothing to do?"
