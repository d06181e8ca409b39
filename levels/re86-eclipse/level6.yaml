# A trapped piece that hides a dot wherever it stands does no harm once it is painted that dot's colour.
format: 1
game: re86
id: i17086cbccfe
title: In orbit
par: 32
budget: 80
pieces:
  - {shape: cross, colour: pink, at: [45, 15], size: 25}
  - {shape: cross, colour: blue, at: [15, 45], size: 25}
  - {shape: diamond, colour: maroon, at: [30, 30], size: 25}
dots:
  - {colour: yellow, at: [36, 30]}
  - {colour: yellow, at: [30, 21]}
  - {colour: yellow, at: [36, 24]}
  - {colour: yellow, at: [36, 9]}
  - {colour: yellow, at: [48, 21]}
  - {colour: blue, at: [24, 30]}
  - {colour: blue, at: [30, 39]}
  - {colour: blue, at: [24, 36]}
  - {colour: blue, at: [24, 51]}
  - {colour: blue, at: [6, 39]}
pads:
  - {colour: yellow, at: [28, 8], size: 5}
walls:
  - {at: [28, 28], size: 5}
solution: up, left, down 3, left 2, next, up 5, right 2, down 3, right, next, up 2, down 3
hint: "The diamond cannot get clear of every dot. Does it have to?"
