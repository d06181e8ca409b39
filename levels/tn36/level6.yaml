format: 1
game: tn36
budget: 122
# The + looks like a wall and stops nothing, as in the official game.
map: |
  . + . . . S .
  . . . # . # .
  . # . # . # .
  . # . # . # .
  . # . . S # .
  # # # # . # .
  . . . . . S .
block: {at: [0, 6], notch: left}
target: {at: [1, 1], notch: left}
demos:
  - {program: [down, down, down], at: [3, 3]}
  - {program: [up, up, up], at: [3, 3]}
  - {program: [right, right, right], at: [3, 3]}
  - {program: [left, left, left], at: [3, 3]}
hint: Six steps are too few. A run that ends on a chequered square is not undone.
