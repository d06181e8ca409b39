# Three unwanted turns are cheaper to cancel with a fourth than to take out.
format: 1
game: tn36
id: i02a1d940b22
title: Dizzy
par: 7
budget: 11
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [3, 3]}
target: {at: [5, 3]}
preset: [turn right, left, turn right, left, turn right, left]
demos:
  - {program: [turn right, turn right, turn right], at: [2, 2], size: 3}
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
solution: turn right, right, turn right, right, turn right, turn right
hint: The block must end facing the way it began. That is not the same as never turning.
