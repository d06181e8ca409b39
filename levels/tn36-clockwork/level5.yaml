# The race to the middle cannot be won, so sit out the firing outside the ring and stride in from its side.
format: 1
game: tn36
id: i94d631ffe22
title: Mainspring
par: 16
budget: 40
map: |
  . . . . . . .
  . . . . v . .
  . > . . . . .
  . . . . . . .
  . . . . . < .
  . . ^ . . . .
  . . . . . . .
block: {at: [2, 0]}
target: {at: [3, 3]}
demos:
  - {program: [right, right, right], at: [1, 3]}
  - {program: [down, down, down], at: [3, 1]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [left 2, left 2, left 2], at: [6, 3]}
decoys: [[4, 1], [5, 4]]
solution: right 2, right, down, down, down, left 2
hint: "You are one step too far away to beat the beams. Is there a way in once they are on?"
notes: The two emitters at the right cost no clicks. They close the ring.
