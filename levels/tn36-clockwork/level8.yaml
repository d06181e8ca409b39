# Shrinking counts as a step only on the way up, so leave the guns by the top and drop back onto the far save square.
format: 1
game: tn36
id: i82be239efc7
title: Midnight
budget: 70
map: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . > . . . . S . . . .
  . > . . . . . . . < .
  . > . . . . S . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
block: {at: [2, 2], size: 3}
target: {at: [8, 4], size: 2}
decoys: [[1, 3], [6, 4]]
solution: up, shrink, shrink, right 2, right 2, down; left, down, down, grow, right 2, right
par: 26
hint: A save square takes only the smallest block. Which way out of the beams lets one instruction do two jobs?
notes: The lower save square and the middle emitter cost no clicks. The first run has the columns to reach that square, but not the time.
