# Only one stride lands on a save square every time, so one short program makes the whole trip.
format: 1
game: tn36
id: if264dbcb94c
title: Stepping stones
par: 11
budget: 14
map: |
  . . . . S . . . S . . . .
  . . S . . . . . . . S . .
  . . . . . . . . S . . . .
  S . . . . . S . . . . . S
  . . . . S . . . . . . . .
  . . S . . . . . . . S . .
  . . . . S . . . S . . . .
block: {at: [0, 6], notch: up}
target: {at: [12, 0], notch: up}
columns: 4
decoys: [[4, 0], [8, 0], [2, 1], [0, 3], [12, 3], [10, 5], [4, 6], [8, 6]]
solution: right, right, up; right, right, up; right, right, up; right, right, up; right, right, up; right, right, up
hint: "There are clicks for few changes of plan. Which save squares are evenly spaced?"
notes: The outer save squares offer ways that need a new program at most stops.
