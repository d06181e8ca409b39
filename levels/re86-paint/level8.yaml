# The square is squashed thin to reach its colour with the wrong pad inside, then squashed back without letting it out.
format: 1
game: re86
id: iec90d67bead
title: Last drop
par: 26
budget: 120
pieces:
  - {shape: square, colour: yellow, at: [24, 51], size: 19}
dots:
  - {colour: light blue, at: [15, 18]}
  - {colour: light blue, at: [33, 18]}
  - {colour: light blue, at: [15, 36]}
  - {colour: light blue, at: [33, 36]}
pads:
  - {colour: orange, at: [22, 25], size: 5}
  - {colour: light blue, at: [46, 25], size: 5}
  - {colour: red, at: [40, 19], size: 5, decoy: true}
  - {colour: red, at: [52, 19], size: 5, decoy: true}
  - {colour: red, at: [40, 31], size: 5}
  - {colour: red, at: [52, 31], size: 5, decoy: true}
walls:
  - {at: [10, 25], size: 5}
solution: up 4, left, up 4, right 3, up 2, right, left 5
hint: "The square must end as it began, but it need not stay so. What would reach the paint from there?"
