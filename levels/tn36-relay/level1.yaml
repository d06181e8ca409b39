# A save square keeps the block's facing, so one turn that stays in for three runs does the work of three.
format: 1
game: tn36
id: i2713354b3d4
title: Warm-up
par: 10
budget: 11
map: |
  . . . . . . .
  . . . . . . .
  . . S . . . .
  . . . S . . .
  . . . . S . .
  . . . . . . .
  . . . . . . .
block: {at: [5, 5], notch: up}
target: {at: [1, 1], notch: left}
demos:
  - {program: [up, up, up], at: [3, 4]}
  - {program: [left, left, left], at: [4, 3]}
  - {program: [turn right, turn right, turn right], at: [2, 2], size: 3}
solution: left, up; left, up, turn right; left, up, turn right; left, up, turn right
hint: "A run costs one click, however much it does. What does a save square remember?"
