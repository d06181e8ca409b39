# Both rows of pads must be crossed and only the last counts, so the unwanted colour comes first.
format: 1
game: re86
id: i1a8adb45f95
title: Crossroads
par: 18
budget: 50
pieces:
  - {shape: square, colour: yellow, at: [18, 42], size: 13}
dots:
  - {colour: blue, at: [36, 12]}
  - {colour: blue, at: [48, 12]}
  - {colour: blue, at: [36, 24]}
  - {colour: blue, at: [48, 24]}
pads:
  - {colour: red, at: [28, 1], size: 5, decoy: true}
  - {colour: red, at: [28, 10], size: 5, decoy: true}
  - {colour: red, at: [28, 19], size: 5, decoy: true}
  - {colour: red, at: [28, 37], size: 5}
  - {colour: red, at: [28, 46], size: 5, decoy: true}
  - {colour: red, at: [28, 55], size: 5, decoy: true}
  - {colour: blue, at: [1, 28], size: 5, decoy: true}
  - {colour: blue, at: [10, 28], size: 5, decoy: true}
  - {colour: blue, at: [19, 28], size: 5, decoy: true}
  - {colour: blue, at: [37, 28], size: 5}
  - {colour: blue, at: [46, 28], size: 5, decoy: true}
  - {colour: blue, at: [55, 28], size: 5, decoy: true}
solution: right 8, up 8
hint: A piece remembers only the last pad that it touched.
