# A beam is three squares long, so a block that puts off its turn can outrun it.
format: 1
game: tn36
id: i023a3166dd7
title: Starting gun
par: 7
budget: 30
map: |
  . . # v # . .
  . . # . # . .
  . . # . # . .
  . . # . # . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [3, 1]}
target: {at: [3, 5], notch: left}
columns: 5
preset: [turn right, down, down, down, down]
demos:
  - {program: [down, down, down], at: [3, 1]}
  - {program: [turn right, turn right, turn right], at: [2, 2], size: 3}
decoys: [[2, 0], [4, 0]]
solution: down, down, down, down, turn right
hint: "Run it, and count the columns until the beam fires. Which instruction is in no hurry?"
notes: The walls cost no clicks. They are as long as the beam, and so show its reach.
