# Every run starts with the beams off, so one lane can be walked twice if the block rests beside it.
format: 1
game: tn36
id: ifd60ea30c57
title: Night watch
par: 19
budget: 45
map: |
  . . . . . . .
  . . # # # . .
  . . # # # . .
  . . # # # . .
  > . . . . . <
  # # S # S # #
  . . . . . . .
block: {at: [1, 3]}
target: {at: [5, 3]}
demos:
  - {program: [right, right, right], at: [1, 3]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [up, up, up], at: [3, 5]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
decoys: [[0, 4], [5, 5]]
solution: down, right, down; left, right 2, left; up, right, up
hint: "In, along and out is all that the lane allows in one run. From where would that be enough to finish?"
notes: The left emitter and the wall at the bottom right cost no clicks. That wall closes off ways that never walk the lane again.
