# A program that holds both up and down climbs or descends as the walls choose, so it need never be rewritten.
format: 1
game: tn36
id: i522a999ba73
title: Hill and dale
par: 19
budget: 22
map: |
  . . . . # # . . . . . . # # .
  . . . . S . . # # . . . S . .
  . . . . # # . # # . . . # # .
  . . S . # # S . . . S . # # .
  . . # # . . . . . . # # . . .
  . . # # . . . . S . # # . . .
  . . . . . . . . . . . . . . .
block: {at: [0, 5], notch: right}
target: {at: [14, 3], notch: right}
solution: right, up, up, right, down, down; right, up, up, right, down, down; right, up, up, right, down, down; right, up, up, right, down, down; right, up, up, right, down, down; right, up, up, right, down, down; right, up, up, right, down, down
hint: "Rewriting at every crest and dip costs too much. What do all the climbs have in common, and all the descents?"
