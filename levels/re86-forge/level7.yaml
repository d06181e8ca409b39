# A square round a wall reaches the pad at only one stage of its one-way flattening, so it stops halfway to fetch the colour.
format: 1
game: re86
id: i843541eca23
title: On a leash
par: 31
budget: 60
pieces:
  - {shape: square, colour: pink, at: [32, 26], size: 22, height: 28}
dots:
  - {colour: green, at: [3, 27]}
  - {colour: green, at: [36, 27]}
  - {colour: green, at: [3, 42]}
  - {colour: green, at: [36, 42]}
pads:
  - {colour: green, at: [55, 13], size: 5}
walls:
  - {at: [31, 31], size: 5}
  - {at: [31, 46], size: 5}
solution: down 4, up 3, right 4, down 5, up, left 8
hint: "Each squash gains reach one way and loses it another. How far across is the pad, and how far up?"
