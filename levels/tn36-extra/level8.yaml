format: 1
game: tn36
title: Wet paint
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
solution: right 2, down, right, nothing, right; red, down, down, left, left; left, down, down, down, right
hint: A save square keeps the block's colour too. Paint it in a run that has a column to spare.
notes: The short side of the upper wall costs no clicks. It makes the gap look like a gap.
