# With no column to spare for a way round, charge down the beam and stride over the emitter itself.
format: 1
game: tn36
id: i5d8bfb1cb34
title: Midnight
par: 30
budget: 70
map: |
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  > . . . S . . . < . . . . . .
  > . . . . . . . < . . . . . .
  > . . . S . . . < . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
block: {at: [1, 2], size: 3}
target: {at: [11, 2], size: 3}
decoys: [[0, 4], [4, 4], [8, 3], [8, 4]]
solution: up, shrink, shrink, right 2, right, down; right, right 2, right 2, grow, grow, right 2
hint: "Get small, and rest between the two rows of guns. From there, count the columns: where is the nearest safe square straight ahead?"
