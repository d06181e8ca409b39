# A large block can hide a save square, and three columns are just enough to shrink onto the one that it stands on.
format: 1
game: tn36
id: id22a20c57dd
title: Short measure
par: 15
budget: 30
map: |
  . . . . . . .
  . . . S . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [1, 1], notch: up, size: 3}
target: {at: [5, 3], notch: up}
columns: 3
preset: [down, down, down]
demos:
  - {program: [down, down, down], at: [3, 2]}
  - {program: [shrink, shrink, shrink], at: [1, 1], size: 4}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
solution: shrink, shrink, right 2; down, down, right 2
hint: Run it as it stands, and watch the place that the block leaves.
