format: 1
game: tn36
title: Before it fires
budget: 50
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . S .
  > . . . . . <
  . . . . . . .
  . . . . . . .
block: {at: [3, 0]}
target: {at: [3, 5]}
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
