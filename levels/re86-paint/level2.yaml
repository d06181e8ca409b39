# Only a cross's tip can dip between the guards and come out clean, which settles who takes the red.
format: 1
game: re86
id: ic65f9c27e9b
title: Inkwell
par: 32
pieces:
  - {shape: square, colour: yellow, at: [12, 27], size: 13}
  - {shape: cross, colour: yellow, at: [48, 27], size: 25}
dots:
  - {colour: red, at: [45, 42]}
  - {colour: red, at: [51, 42]}
  - {colour: red, at: [39, 48]}
  - {colour: red, at: [39, 54]}
  - {colour: blue, at: [15, 39]}
  - {colour: blue, at: [9, 45]}
  - {colour: blue, at: [21, 45]}
  - {colour: blue, at: [15, 51]}
pads:
  - {colour: red, at: [28, 10], size: 5}
  - {colour: blue, at: [22, 4], size: 5, decoy: true}
  - {colour: blue, at: [34, 4], size: 5, decoy: true}
  - {colour: blue, at: [22, 16], size: 5}
  - {colour: blue, at: [34, 16], size: 5}
solution: up, right 2, down 7, left, next, up, left 6, down 6, right 3
hint: "Either piece can turn red. Which of them can stay red?"
