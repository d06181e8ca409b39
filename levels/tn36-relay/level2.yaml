# One column does one job a run, so do the paint and the turn between the two moves, whose patterns they bridge.
format: 1
game: tn36
id: i0f3e156903e
title: Odd jobs
par: 16
budget: 18
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . S .
  . S . S . S .
  . . . . . . .
  . . . . . . .
block: {at: [1, 4], notch: right}
target: {at: [5, 2], colour: red}
columns: 1
demos:
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [up, up, up], at: [3, 4]}
  - {program: [turn right, turn right, turn right], at: [2, 2], size: 3}
  - {program: [nothing, red, nothing], at: [2, 2], size: 3}
decoys: [[1, 4]]
solution: right 2; right 2; red; turn right; up; up
hint: "The turn and the paint can be done at any stop. Lay the four patterns side by side: which are most alike?"
notes: The save square under the block tempts you to turn and paint before you set off.
