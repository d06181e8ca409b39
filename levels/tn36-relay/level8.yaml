# A program that holds both up and down climbs or descends as the walls choose, and the up that the last two legs can spare becomes the turn.
format: 1
game: tn36
id: i522a999ba73
title: Hill and dale
par: 20
budget: 24
map: |
  . . . . # # . . # # . . . . .
  . . . . # S . . # S . . . . .
  . . . . # # . . # # . . . . .
  . . . S # # . S # # . S . . .
  . . . # # # . . # # . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
block: {at: [1, 5], notch: right}
target: {at: [13, 4], notch: left}
columns: 5
solution: up, up, right 2, down, down; up, up, right 2, down, down; up, up, right 2, down, down; up, up, right 2, down, down; up, turn right, right 2, down, down; up, turn right, right 2, down, down
hint: "Rewriting at every crest and dip costs too much. What would serve for both, and which part of it can the last legs spare?"
