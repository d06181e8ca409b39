# Write the first leg in the columns where the last leg will want it, and leave gaps for the rest.
format: 1
game: tn36
id: i051db5f9f0d
title: Three legs
par: 12
budget: 14
map: |
  . . . . . . .
  . # # # . . .
  . # . . . # #
  . S . # # # #
  . . . . . . .
  S . . . . . .
  . . . . . . .
block: {at: [0, 6], notch: up}
target: {at: [5, 1], notch: up}
demos:
  - {program: [up, up, up], at: [3, 4]}
  - {program: [right, right, right], at: [2, 3]}
decoys: [[1, 1], [5, 2]]
solution: nothing, up; nothing, up, right, nothing, up; right, up, right, right, up, right
hint: Only one of the legs leaves you no choice. Start your thinking there.
notes: The walls add no clicks to the best route. They fix the order of the last leg.
