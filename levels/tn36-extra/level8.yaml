# A save square keeps colour, so paint in the one run that has a column to spare.
format: 1
game: tn36
title: Seeing red
par: 23
budget: 70
map: |
  . . . . . . .
  . . . . S . .
  # # # # . # #
  . . S . . . .
  . . . . . . .
  # . # # # # #
  . . . . . . .
block: {at: [0, 0]}
target: {at: [2, 6], colour: red}
columns: 5
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
  - {program: [nothing, red, nothing], at: [2, 2], size: 3}
decoys: [[5, 2]]
solution: right 2, down, right, nothing, right; red, down, down, left, 34; left, down, down, down, right
hint: Count the columns that each stretch needs. They are not all alike.
notes: The short side of the upper wall costs no clicks. It makes the gap look like a gap.
