# One shrink draws a large block back from two beams at once, which no move can do.
format: 1
game: tn36
id: ic38347bbb47
title: Crossfire
par: 15
budget: 45
map: |
  . . . . v . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  > . . . . . <
  . . . . . . .
  . . . . . . .
block: {at: [3, 5], notch: up, size: 2}
target: {at: [2, 2], notch: up, size: 2}
demos:
  - {program: [left, left, left], at: [5, 3]}
  - {program: [up, up, up], at: [3, 5]}
  - {program: [grow, grow, grow], at: [1, 1]}
  - {program: [shrink, shrink, shrink], at: [1, 1], size: 4}
decoys: [[6, 4]]
solution: up, up, shrink, up, left, grow
hint: It takes four moves to get clear, and there is time for three. Watch the block's bottom and right sides in each demo.
notes: The right emitter costs no clicks. It carries the beam across the board.
