# A squash never repaints, so a square whose place lies on wrong pads is narrowed first and squashed back there.
format: 1
game: re86
id: i197caca8270
title: Dry feet
par: 36
pieces:
  - {shape: square, colour: yellow, at: [15, 18], size: 13, height: 19}
  - {shape: square, colour: yellow, at: [48, 18], size: 13}
dots:
  - {colour: yellow, at: [6, 36]}
  - {colour: yellow, at: [24, 36]}
  - {colour: yellow, at: [6, 48]}
  - {colour: yellow, at: [24, 48]}
  - {colour: magenta, at: [42, 36]}
  - {colour: magenta, at: [54, 36]}
  - {colour: magenta, at: [42, 48]}
  - {colour: magenta, at: [54, 48]}
pads:
  - {colour: blue, at: [4, 40], size: 5, decoy: true}
  - {colour: blue, at: [22, 40], size: 5, decoy: true}
  - {colour: blue, at: [40, 40], size: 5}
  - {colour: blue, at: [52, 40], size: 5, decoy: true}
  - {colour: magenta, at: [58, 16], size: 5}
walls:
  - {at: [13, 49], size: 5}
  - {at: [46, 49], size: 5}
  - {at: [34, 16], size: 5}
solution: down 9, next, down 2, right 2, left 4, down, left, down, right 2, down 5
hint: "The tall piece can end on two pads and stay yellow. How does it get onto them?"
