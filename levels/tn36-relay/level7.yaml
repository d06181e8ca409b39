# With a shrink waiting at the end, one grow switch makes the same moves go another way and still save.
format: 1
game: tn36
id: i5cf3ee8347d
title: Two shelves
par: 6
budget: 7
map: |
  . . . . . . .
  . . . . . . .
  . . . S . . .
  . . . . . # #
  . . . S . . .
  . . . . . # #
  . . . . . . .
block: {at: [0, 6], notch: up}
target: {at: [6, 0], notch: up}
preset: [nothing, right 2, right, up, up, shrink]
demos:
  - {program: [shrink, shrink, shrink], at: [1, 1], size: 4}
  - {program: [grow, grow, grow], at: [1, 1]}
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [right, right, right], at: [2, 3]}
  - {program: [up, up, up], at: [3, 4]}
solution: nothing, right 2, right, up, up, shrink; grow, right 2, right, up, up, shrink; nothing, right 2, right, up, up, shrink
hint: "The last instruction seems to do nothing. What would give it some work?"
