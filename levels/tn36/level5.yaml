format: 1
game: tn36
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  # # # # . # #
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [4, 1], notch: right}
target: {at: [4, 4], size: 2, colour: purple}
demos:
  - {program: [shrink, shrink, shrink], at: [0, 0], size: 4}
  - {program: [grow, grow, grow], at: [0, 0]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [turn right, turn right, turn right], at: [3, 3]}
  - {program: [nothing, purple, nothing], at: [2, 2], size: 3}
hint: The target differs from the block in more than its place. A big block fits no narrow gap, so save that for later.
