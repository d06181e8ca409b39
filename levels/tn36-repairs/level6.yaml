# Strides jump a wall only while they are in step with it, so one short step makes it stop them all.
format: 1
game: tn36
id: idc8edbb7064
title: Runaway
par: 6
budget: 7
map: |
  . . . . . . . . . . . . . . .
  . . . . # . . . # . . . # . .
  . . . . # . . . # . . . # . .
  . . . . # . . . # . . . # . .
  . . . . # . . . # . . . # . .
  . . . . . . . . . . . . . . .
block: {at: [1, 2]}
target: {at: [3, 3]}
columns: 7
switches: 4
preset: [right 2, right 2, right 2, right 2, right 2, right 2, right 2]
decoys: [[8, 1], [12, 1]]
solution: right, right 2, right 2, right 2, right 2, right, down
hint: "A stride is skipped only if it would land on a wall. From which square would that happen?"
notes: The further walls show the rhythm of the strides.
