# A long stride that is held back moves not at all, where two steps would creep, so it can stay in for the straight leg.
format: 1
game: tn36
id: id7aabb10183
title: Dog-leg
par: 11
budget: 13
map: |
  . . . # . . . . .
  . . . . . . . . .
  . . . . S # . . .
  . . . . . . # . .
  . . . . S . . # .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [1, 0]}
target: {at: [7, 6]}
columns: 5
switches: 4
decoys: [[3, 0], [7, 4]]
solution: right, down, right 2, down; right, down, right 2, down; right, down, right 2, down
hint: "Two steps and one long stride go equally far in the open. Do they near a wall?"
notes: The outer walls add no clicks to the best route. They make single steps dear.
