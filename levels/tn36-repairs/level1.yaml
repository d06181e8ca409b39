# A spare move takes two clicks to switch off, but only one to turn against a wall.
format: 1
game: tn36
id: i1e1eb1dfd9c
title: Leftovers
par: 7
budget: 14
map: |
  . . . # . # . . .
  . . . # . # . . .
  . . . # . # . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [4, 2]}
target: {at: [4, 4]}
columns: 7
switches: 2
preset: [down, down, down, down, down, down, down]
decoys: [[5, 0]]
solution: left, left, left, left, left, down, down
hint: "There are five moves too many, and each takes two clicks to switch off. What else makes a move come to nothing?"
notes: Either wall will do.
