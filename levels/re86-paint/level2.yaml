# Only a cross's tip can dip between the guards and come out clean, which settles who takes the red.
format: 1
game: re86
id: ic65f9c27e9b
title: Inkwell
par: 34
pieces:
  - {shape: square, colour: yellow, at: [12, 27], size: 13}
  - {shape: cross, colour: yellow, at: [48, 27], size: 25}
dots:
  - {colour: red, at: [45, 45]}
  - {colour: red, at: [51, 45]}
  - {colour: red, at: [39, 51]}
  - {colour: red, at: [39, 57]}
  - {colour: blue, at: [15, 42]}
  - {colour: blue, at: [9, 48]}
  - {colour: blue, at: [21, 48]}
  - {colour: blue, at: [15, 54]}
pads:
  - {colour: red, at: [28, 10], size: 5}
  - {colour: blue, at: [22, 4], size: 5, decoy: true}
  - {colour: blue, at: [34, 4], size: 5, decoy: true}
  - {colour: blue, at: [22, 16], size: 5}
  - {colour: blue, at: [34, 16], size: 5}
solution: up, right 2, down 8, left, next, up, left 6, down 7, right 3
hint: "Either piece can turn red. Which of them can stay red?"
