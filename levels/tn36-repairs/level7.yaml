# A block can grow just to be stopped short by a gate, and then shrink back to the size that it was.
format: 1
game: tn36
id: i814cbb424d0
title: Open gate
par: 6
budget: 8
map: |
  . . . . . . . . . # . . . . .
  . . . . . . . . . # . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . # . . . . .
  . . . . . . . . . # . . . . .
block: {at: [1, 2], size: 2}
target: {at: [4, 2], size: 2}
columns: 7
switches: 4
preset: [right 2, right 2, right 2, right 2, right 2, right 2]
decoys: [[9, 0]]
solution: grow, right 2, right 2, right 2, right 2, shrink, left
hint: "Only the end of the run has to match the target. What would not get through that gate?"
