# A spare move takes two clicks to switch off, but only one to turn against a wall.
format: 1
game: tn36
id: i1e1eb1dfd9c
title: Leftovers
par: 5
budget: 6
map: |
  . . . # . # . . .
  . . . # . # . . .
  . . . # . # . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [4, 1]}
target: {at: [4, 5]}
columns: 7
switches: 2
preset: [down, down, down, down, down, down, down]
decoys: [[5, 0]]
solution: left, left, left, down, down, down, down
hint: "There are three moves too many, and no clicks to switch them off. What else makes a move come to nothing?"
notes: Either wall will do.
