# No colour survives the fence, so the X crosses first, then stands astride a post and reaches back with a foot.
format: 1
game: re86
id: i7d88025f82f
title: Picket fence
par: 20
budget: 50
pieces:
  - {shape: X, colour: yellow, at: [30, 48], size: 25}
dots:
  - {colour: green, at: [21, 3]}
  - {colour: green, at: [39, 3]}
  - {colour: green, at: [21, 21]}
  - {colour: green, at: [39, 21]}
pads:
  - {colour: magenta, at: [1, 28], size: 5, decoy: true}
  - {colour: magenta, at: [19, 28], size: 5}
  - {colour: magenta, at: [37, 28], size: 5}
  - {colour: magenta, at: [55, 28], size: 5, decoy: true}
  - {colour: green, at: [28, 34], size: 5}
solution: up 8, left 3, up 4, right 3
hint: "No colour survives the crossing. How much of the X has to be on the same side as its paint?"
