format: 1
game: tn36
title: Off the edge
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
hint: The wall ends at the edge of the board. The block need not.
