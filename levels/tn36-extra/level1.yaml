format: 1
game: tn36
title: Crossed wires
budget: 20
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # . # # # #
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [3, 1]}
target: {at: [4, 4]}
preset: [right, down, down, down, right, left]
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
