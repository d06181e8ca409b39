format: 1
game: tn36
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # . # # # #
  . . . . . . .
  . . . . . . .
block: {at: [3, 1], size: 2}
target: {at: [2, 5]}
demos:
  - {program: [34, 34, 34], at: [5, 3]}  # another code for left
  - {program: [grow, grow, grow], at: [0, 0]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [shrink, shrink, shrink], at: [0, 0], size: 4}
hint: The block is too big for the gap, and one of the demos does something about that.
