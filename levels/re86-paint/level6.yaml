# A cross passes dry between pads closer than its span if they are staggered, one arm at a time.
format: 1
game: re86
id: i4a70fd8dae7
title: Windmill
par: 25
budget: 80
pieces:
  - {shape: cross, colour: yellow, at: [15, 48], size: 25}
dots:
  - {colour: light blue, at: [33, 15]}
  - {colour: light blue, at: [21, 27]}
  - {colour: light blue, at: [45, 27]}
  - {colour: light blue, at: [33, 39]}
pads:
  - {colour: orange, at: [43, 31], size: 5}
  - {colour: orange, at: [25, 37], size: 5}
  - {colour: orange, at: [19, 19], size: 5, decoy: true}
  - {colour: orange, at: [37, 13], size: 5, decoy: true}
  - {colour: light blue, at: [52, 46], size: 5}
solution: right 9, up 4, left 4, up 3, right
hint: No two orange pads are level, so they need not be passed at the same moment.
