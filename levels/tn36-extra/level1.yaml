# A program that is nearly right is cheaper to repair than to rewrite.
format: 1
game: tn36
title: Crossed wires
par: 7
budget: 20
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # . # # # #
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [3, 1]}
target: {at: [4, 4]}
preset: [right, down, down, down, right, left]
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
decoys: [[0, 3]]
solution: "34, down, down, down, right, right"
hint: Run it as it stands, and watch where it first goes astray.
notes: The short side of the wall costs no clicks. It makes the gap look like a gap.
