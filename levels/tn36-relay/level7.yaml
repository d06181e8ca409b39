# With a shrink waiting at the end, one grow switch makes the same moves go another way and still save.
format: 1
game: tn36
id: i5cf3ee8347d
title: Turnstile
par: 6
budget: 8
map: |
  . . . . . . . . .
  . . . . . . # . .
  . . . . S . . . .
  . . . . . . # # .
  . . . . S . . . .
  . . . . . . # . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [1, 0]}
target: {at: [7, 6]}
switches: 4
preset: [nothing, right 2, right, down, down, shrink]
decoys: [[6, 1]]
solution: nothing, right 2, right, down, down, shrink; grow, right 2, right, down, down, shrink; nothing, right 2, right, down, down, shrink
hint: "The last instruction seems to do nothing. What would give it some work?"
notes: The top post costs no clicks. It balances the bottom one.
