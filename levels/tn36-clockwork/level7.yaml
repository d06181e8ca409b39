# Shrinking gains no ground on the way down, so cross the first beam large and shrink only to jump the second.
format: 1
game: tn36
id: if1bf672ee81
title: Pendulum
par: 17
budget: 45
map: |
  . . . . . . . .
  . . . . . . . .
  > . . . . . . <
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . ^ . . .
block: {at: [2, 0], size: 2}
target: {at: [5, 3], size: 2}
columns: 7
decoys: [[0, 2]]
solution: down, down, down, shrink, right, right 2, grow
hint: "There is time to beat only one beam. Which of the two could be passed while it is on, and by what size of block?"
notes: The left emitter costs no clicks. It carries the beam across the board.
