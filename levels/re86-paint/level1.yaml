# Both rows of pads must be crossed and only the last counts, so the unwanted colour comes first.
format: 1
game: re86
id: i1a8adb45f95
title: Crossroads
par: 24
budget: 36
pieces:
  - {shape: square, colour: yellow, at: [18, 54], size: 13}
dots:
  - {colour: blue, at: [36, 6]}
  - {colour: blue, at: [48, 6]}
  - {colour: blue, at: [36, 18]}
  - {colour: blue, at: [48, 18]}
pads:
  - {colour: red, at: [28, 4], size: 5, decoy: true}
  - {colour: red, at: [28, 13], size: 5, decoy: true}
  - {colour: red, at: [28, 22], size: 5, decoy: true}
  - {colour: red, at: [28, 31], size: 5, decoy: true}
  - {colour: red, at: [28, 49], size: 5}
  - {colour: red, at: [28, 58], size: 5, decoy: true}
  - {colour: blue, at: [1, 40], size: 5, decoy: true}
  - {colour: blue, at: [10, 40], size: 5, decoy: true}
  - {colour: blue, at: [19, 40], size: 5, decoy: true}
  - {colour: blue, at: [37, 40], size: 5}
  - {colour: blue, at: [46, 40], size: 5, decoy: true}
  - {colour: blue, at: [55, 40], size: 5, decoy: true}
solution: right 8, up 14
hint: A piece remembers only the last pad that it touched.
