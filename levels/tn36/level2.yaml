format: 1
game: tn36
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [3, 5], notch: up}
target: {at: [3, 1], notch: up}
columns: 4
demos:
  - {program: [left, left, left, left], at: [5, 3], notch: left}
  - {program: [up, up, up, up], at: [3, 5], notch: up}
hint: Press a tab under the left panel, and watch which switches make its block do what.
