# The target is itself a save square, so arrive first, and turn the spent moves into the turns and the paint.
format: 1
game: tn36
id: i095a40c6061
title: Photo finish
par: 16
budget: 18
map: |
  # # # . . . .
  . S . . . . .
  . . . . . . .
  . . . S . . .
  . . . . . . .
  . . . . . . .
  . . . . # # #
block: {at: [5, 5], notch: up}
target: {at: [1, 1], colour: purple}
columns: 4
demos:
  - {program: [turn right, turn right, turn right], at: [2, 2], size: 3}
  - {program: [nothing, purple, nothing], at: [2, 2], size: 3}
  - {program: [left, left, left], at: [4, 3]}
  - {program: [up, up, up], at: [3, 4]}
decoys: [[4, 6]]
solution: left, left, up, up; left, left, up, up; turn right, turn right, purple, up
hint: Look closely at what the target stands on. Then ask which instructions are nearly the ones that you lack.
notes: The lower wall costs no clicks. It is the starting block.
