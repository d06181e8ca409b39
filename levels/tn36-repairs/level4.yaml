# A block that is too large for the gap is stopped by it, so shrink last and the wall takes the spare moves.
format: 1
game: tn36
id: ic36285a4d73
title: Plughole
par: 6
budget: 7
map: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  # # # # . # # # #
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [4, 1], size: 2}
target: {at: [2, 1]}
columns: 7
switches: 4
preset: [shrink, down, down, down, down, down]
decoys: [[5, 3]]
solution: left, left, down, down, down, down, shrink
hint: "Five moves down, and you need none of them. What lets the block fall at all?"
