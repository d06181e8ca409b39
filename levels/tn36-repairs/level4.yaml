# Left has two patterns, one a click from up and one a click from right, so the preset decides the order of the route.
format: 1
game: tn36
id: i06eee9b89fc
title: Two left feet
par: 7
budget: 12
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # . . . # #
  . . . . . . .
  . . . . . . .
block: {at: [2, 5]}
target: {at: [4, 2]}
preset: [left, 34, 34, left, left, 34]
demos:
  - {program: [right, right, right], at: [2, 3]}
  - {program: [up, up, up], at: [3, 4]}
decoys: [[5, 4]]
solution: up, 34, right, up, up, right
hint: Every column does the same, but they are not all alike. Ask of each what one click would make of it.
