# The two ways out look alike, but shrinking counts as a step only on the way up, so only the far save square is in reach.
format: 1
game: tn36
id: i82be239efc7
title: Midnight
budget: 70
map: |
  . . . . . . . . . . .
  . . . . . . S . . . .
  . > . . . . . . . . .
  . > . . . . . . . < .
  . > . . . . . . . . .
  . . . . . . S . . . .
  . . . . . . . . . . .
block: {at: [2, 2], size: 3}
target: {at: [8, 4], size: 2}
decoys: [[1, 2], [1, 3], [6, 5]]
solution: up, shrink, shrink, right 2, right 2; down, down, down, grow, right 2
par: 24
hint: A save square takes only the smallest block. Which way out lets one instruction do two jobs?
notes: The lower save square is one instruction out of reach of the first run. It and the upper two emitters at the left cost no clicks.
