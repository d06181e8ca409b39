# A long stride touches only the square where it lands, so it clears a beam.
format: 1
game: tn36
title: Hazard lights
par: 15
budget: 45
map: |
  . . . . v v .
  . . . . . . .
  . . # # . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . ^ . .
block: {at: [1, 2]}
target: {at: [6, 3]}
demos:
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
  - {program: [up, up, up], at: [3, 4]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
decoys: [[4, 0], [4, 6]]
solution: down, down, right 2, right 2, right, up
hint: "One tab is new. Which squares does its block really stand on?"
notes: The emitters in column 4 cost no clicks alone. They close off the ways that look safe.
