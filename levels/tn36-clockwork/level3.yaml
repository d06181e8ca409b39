# With no way back up, a save square low on a ledge is a dead end: stop higher, straight above the next door.
format: 1
game: tn36
id: i367617ef43f
title: Hourglass
par: 17
budget: 40
map: |
  . . . . . . . . .
  . . . . S . . . .
  . . S . . . . . .
  # # # # . < # # #
  . . . . . . S . .
  . . . . S . . . .
  # # # # # # . < #
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
block: {at: [2, 0]}
target: {at: [6, 8]}
columns: 5
switches: 2
decoys: [[2, 2], [4, 5], [0, 3], [5, 3], [6, 3], [0, 6], [7, 6], [8, 6]]
solution: down, nothing, nothing, right, right; down, down, down, right, right; down, down, down, down
hint: Two switches cannot spell up. Start from the target, and ask which save square gets you through each door in time.
notes: The lower save square of each pair is a trap, and would be the shortest way but for the beams. Either ledge alone forces the route, so no one wall or emitter costs a click.
