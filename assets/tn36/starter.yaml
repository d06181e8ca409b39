# A tn36 level. Keep 'arcgames play' open on this file: it reloads each time you save.
format: 1
game: tn36
title: My first level
budget: 30  # clicks in one attempt
# . floor   # wall   S save square   < > ^ v emitter, and the way it fires
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . # # . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
# Squares are [column, row] from [0, 0]. Both also take notch, size and colour.
block: {at: [1, 3]}
target: {at: [5, 3]}
columns: 6  # instructions in a program
# A demo is a tab that shows the player what a program does.
demos:
  - {program: [right, right, right], at: [1, 3]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [up, up, up], at: [3, 5]}
# Once the level has settled, write down its route and 'arcgames check' will say if a shortcut skips your idea:
# solution: down, right, right, right, right, up
# hint: The wall is short.
