format: 1
game: tn36
map: |
  . . . # . . .
  . . . # . . .
  . . . # . . .
  . . . . . . .
  . . . # . . .
  . . . # . . .
  . . . # . . .
block: {at: [1, 4], notch: up}
target: {at: [5, 2], notch: up}
demos:
  - {program: [down, down, down, down], at: [3, 1], notch: up}
  - {program: [up, up, up, up], at: [3, 5], notch: up}
  - {program: [34, 34, 34, 34], at: [5, 3], notch: up}  # another code for left
  - {program: [right, right, right, right], at: [1, 3], notch: up}
hint: A program can mix steps from different demos, and the wall decides their order.
