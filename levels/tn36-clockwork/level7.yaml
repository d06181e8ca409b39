# The second run needs the early columns for its door, so the first run waits in them and does its moving late.
format: 1
game: tn36
id: i3741ee875db
title: Tick, tock
budget: 16
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # . < # # #
  . . . S # # #
  . . . . . . .
  . . . . . . .
block: {at: [0, 5]}
target: {at: [5, 1]}
demos:
  - {program: [left, left, left], at: [5, 3]}
  - {program: [right, right, right], at: [1, 3]}
  - {program: [up, up, up], at: [3, 5]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
decoys: [[0, 3], [4, 3]]
solution: nothing, nothing, nothing, right 2, right, up; left, up, up, right 2, right, up
par: 14
hint: There are no clicks for taking a program apart. Plan the second run first. Only one of the two is in a hurry.
notes: The walls cost no clicks. They close off longer ways, such as the one round the right edge.
