# A wall refuses a grow too, so stride past it to open ground and the preset works where it stands.
format: 1
game: tn36
id: i1d50ba38825
title: Stunted
par: 5
budget: 9
map: |
  . . . . . . .
  . . . . . . .
  . . # . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [1, 1]}
target: {at: [2, 3], size: 3}
preset: [nothing, grow, grow, down, down]
demos:
  - {program: [grow, grow, grow], at: [1, 1]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [down, down, down], at: [3, 2]}
  - {program: [left, left, left], at: [4, 3]}
solution: right 2, grow, grow, down, down, left
hint: Nothing is wrong with the second and third columns. A block grows to the right and down.
