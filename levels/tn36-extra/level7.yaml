# The last stretch needs every column, so the turn takes a run of its own that ends where it began.
format: 1
game: tn36
title: Home straight
par: 23
budget: 60
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . S . .
  . . . . . . .
block: {at: [1, 6], notch: right}
target: {at: [4, 1], notch: up}
columns: 4
demos:
  - {program: [right, right, right], at: [2, 3]}
  - {program: [up, up, up], at: [3, 4]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [turn left, turn left, turn left], at: [2, 2], size: 3}
solution: up, right, right, right; up, turn left, down; up, up, up, up
hint: "Plan the last run first. What is there no room for in it?"
