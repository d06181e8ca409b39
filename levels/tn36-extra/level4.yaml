format: 1
game: tn36
title: Backstop
budget: 13
map: |
  . . . . . . .
  . . . . . . .
  . . . S # . .
  . . . . . . .
  . . . S . . .
  . . . . . . .
  . . . . . . #
block: {at: [0, 0]}
target: {at: [6, 5]}
columns: 5
demos:
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
solution: right, right, right, down, down; right, right, right, down, down; right, right, right, down, down
hint: There are clicks for only one program. A move into a wall is skipped, so it need not do the same each time.
