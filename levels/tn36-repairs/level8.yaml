# With the grow in the one column where a wall will refuse it, one program is large or small just as each run needs.
format: 1
game: tn36
id: idce1ce0d485
title: Good as new
par: 8
budget: 12
map: |
  . . . . . . . . . . . . . . .
  . . . . . . # . . . . . . . .
  . . . S . . # . . . . . . . .
  . . . . . . # . . . . . . . .
  . . . # # . . . . . . . . . .
  . . . . . . . S . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . # # # # .
block: {at: [1, 0]}
target: {at: [11, 5], size: 2}
columns: 7
switches: 4
preset: [right 2, right 2, right 2, down, down, down]
solution: right 2, grow, right 2, down, down, down, shrink; right 2, grow, right 2, down, down, down, shrink; right 2, grow, right 2, down, down, down, grow
hint: "The first run must be stopped short and the second must not, with no click between them. Where can a block not grow?"
