# Only a piece's middle has to stay on the board, so a big piece can cover a small figure by the edge.
format: 1
game: re86
title: Small beginnings
par: 38
budget: 75
pieces:
  - {shape: square, colour: green, at: [18, 36], size: 25}
  - {shape: diamond, colour: magenta, at: [48, 18], size: 25}
dots:
  - {colour: green, at: [15, 3]}
  - {colour: green, at: [3, 15]}
  - {colour: green, at: [15, 15]}
  - {colour: magenta, at: [57, 42]}
  - {colour: magenta, at: [51, 48]}
  - {colour: magenta, at: [57, 54]}
solution: up 11, left 5, next, down 10, right 5
hint: "Three dots may be only a small part of a big piece. How far will it go?"
