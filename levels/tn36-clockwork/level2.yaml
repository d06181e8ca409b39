# Only the door that leads away from the target can be passed by the third instruction.
format: 1
game: tn36
id: ia542d788541
title: Closing time
par: 16
budget: 40
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  > . # # # . <
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [2, 2]}
target: {at: [5, 5]}
demos:
  - {program: [left, left, left], at: [5, 3]}
  - {program: [right, right, right], at: [1, 3]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
decoys: [[0, 3]]
solution: left, down, down, right 2, right 2, down
hint: Both doors shut at the same moment. Count the instructions to the far side of each.
notes: The left emitter costs no clicks. Without it the left door would be the plain choice.
