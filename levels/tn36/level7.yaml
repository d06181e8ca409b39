format: 1
game: tn36
budget: 122
map: |
  . # # # . . .
  . # . # . S .
  S . . . . . .
  # > . . . . <
  . . . . . . .
  . . . . # S .
  . . S . # . .
block: {at: [2, 6], notch: up}
target: {at: [2, 1], notch: up}
demos:
  - {program: [down, down, down], at: [3, 3]}
  - {program: [up, up, up], at: [3, 3]}
  - {program: [right, right, right], at: [3, 3]}
  - {program: [left, left, left], at: [3, 3]}
hint: The beam is not on for the whole run. Count the steps before it fires.
