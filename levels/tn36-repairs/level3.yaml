# Only the last paint shows, so paint over the wrong coats and spend the right one on a move.
format: 1
game: tn36
id: i1fc79fdccaa
title: Purple patch
par: 7
budget: 12
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
block: {at: [2, 2]}
target: {at: [4, 4], colour: blue}
preset: [blue, purple, down, purple, down, purple]
demos:
  - {program: [right 2, right 2, right 2], at: [0, 3]}
  - {program: [nothing, blue, nothing], at: [2, 2], size: 3}
  - {program: [nothing, purple, nothing], at: [2, 2], size: 3}
solution: right 2, purple, down, purple, down, blue
hint: "Stripping the purple costs too much. Which of the four paints decides how the block ends?"
