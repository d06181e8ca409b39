# The square is squashed thin to reach its colour with the wrong pad inside, then squashed back without letting it out.
format: 1
game: re86
id: iec90d67bead
title: Last drop
par: 26
budget: 120
pieces:
  - {shape: square, colour: yellow, at: [24, 45], size: 19}
dots:
  - {colour: light blue, at: [15, 12]}
  - {colour: light blue, at: [33, 12]}
  - {colour: light blue, at: [15, 30]}
  - {colour: light blue, at: [33, 30]}
pads:
  - {colour: orange, at: [22, 19], size: 5}
  - {colour: light blue, at: [46, 19], size: 5}
  - {colour: red, at: [40, 13], size: 5, decoy: true}
  - {colour: red, at: [52, 13], size: 5, decoy: true}
  - {colour: red, at: [40, 25], size: 5}
  - {colour: red, at: [52, 25], size: 5, decoy: true}
walls:
  - {at: [10, 19], size: 5}
solution: up 4, left, up 4, right 3, up 2, right, left 5
hint: "The square must end as it began, but it need not stay so. What would reach the paint from there?"
