# Beams fire after the third instruction, so a run must start near enough to be past them by then.
format: 1
game: tn36
title: Level crossing
par: 17
budget: 50
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . S .
  > . . . . . <
  . . . . . . .
  . . . . . . .
block: {at: [3, 0]}
target: {at: [3, 5]}
demos:
  - {program: [left, left, left], at: [4, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [down, down, down], at: [3, 2]}
decoys: [[0, 4], [6, 4]]
solution: right 2, down, down, down; 34, down, down, left
hint: The way is not always shut. Count how long it stays open.
notes: Both beams cover the middle square, so either emitter alone forces the same route.
