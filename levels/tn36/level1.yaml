format: 1
game: tn36
map: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [4, 1]}
target: {at: [4, 6]}
columns: 5
switches: 2
preset: [down, nothing, down]
hint: Each column is one step of a program, and two of them are already right.
