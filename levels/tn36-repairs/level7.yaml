# Each size is caught by a different post, so grow past the size that is wanted, to be stopped in the right place.
format: 1
game: tn36
id: i1fc238aa932
title: Goalposts
par: 8
budget: 12
map: |
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . # . . .
  . . . . . . . # . . . # . . .
  . . . . . . . # . . . # . . .
block: {at: [1, 3]}
target: {at: [3, 2], size: 2}
columns: 7
preset: [right 2, right 2, right 2, right 2, right 2, right 2]
decoys: [[11, 4]]
solution: grow, grow, right 2, right 2, right 2, shrink, up
hint: "Only the end of the run has to match the target. What would the nearer post catch?"
notes: The further post costs no clicks. It catches a block of the target's size, and so shows what a post can do.
