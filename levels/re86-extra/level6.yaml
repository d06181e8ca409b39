# A piece on two pads changes colour with every move, so it must arrive in the wrong colour.
format: 1
game: re86
title: Flicker
par: 35
pieces:
  - {shape: square, colour: light blue, at: [15, 51], size: 19}
  - {shape: cross, colour: light blue, at: [45, 51], size: 19}
dots:
  - {colour: purple, at: [6, 6]}
  - {colour: purple, at: [24, 6]}
  - {colour: purple, at: [6, 24]}
  - {colour: purple, at: [24, 24]}
  - {colour: yellow, at: [45, 6]}
  - {colour: yellow, at: [45, 24]}
  - {colour: yellow, at: [42, 15]}
  - {colour: yellow, at: [48, 15]}
pads:
  - {colour: purple, at: [22, 13], size: 5}
  - {colour: yellow, at: [4, 13], size: 5}
  - {colour: purple, at: [34, 13], size: 5}
  - {colour: yellow, at: [52, 13], size: 5}
solution: up 12, left, right, next, up 13, down
hint: "Watch the colour at each of the last few steps. Is there another way in?"
