# Neither a gap nor a save square takes a large block, so shrink first and grow last.
format: 1
game: tn36
title: Heavy goods
par: 20
budget: 60
map: |
  . . . . . . .
  . . . . . . .
  . . S . . . .
  # # # . # # #
  . . . . S . .
  . . . . . . .
  . . . . . . .
block: {at: [0, 0], size: 2}
target: {at: [5, 5], size: 2, colour: blue}
columns: 5
demos:
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
  - {program: [shrink, shrink, shrink], at: [1, 1], size: 4}
  - {program: [grow, grow, grow], at: [1, 1]}
  - {program: [nothing, blue, nothing], at: [2, 2], size: 3}
solution: shrink, right, down, down, right; shrink, right, down, down, right; grow, nothing, right, down, blue
hint: "The block starts at the size that it must end at. What does that size keep it from doing?"
