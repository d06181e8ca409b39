# The board's edge stops nothing, so the way round a wall lies outside it.
format: 1
game: tn36
title: The long wall
par: 10
budget: 30
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # # # # # #
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [5, 2]}
target: {at: [6, 4]}
columns: 5
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
solution: right, right, down, down, left
hint: "You know what a wall does. What else have you seen stop the block?"
