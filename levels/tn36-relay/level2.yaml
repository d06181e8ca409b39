# Up is left plus one switch, so ways of one length differ in price: take the one that changes least.
format: 1
game: tn36
id: i4d9043376f0
title: Figure of eight
par: 14
budget: 15
map: |
  . . . S . . .
  . # # . . . .
  . # # . . . .
  S . . S . . S
  . . . . # # .
  . . . . # # .
  . . . S . . .
block: {at: [6, 6], notch: up}
target: {at: [0, 0], notch: up}
columns: 3
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [up, up, up], at: [3, 4]}
decoys: [[1, 1], [0, 3], [6, 3], [4, 4]]
solution: left, left, left; up, up, up; up, up, up; left, left, left
hint: "All four ways are the same length on the board. Are they on the switches?"
notes: The walls cost no clicks. They make the four ways look like roads.
