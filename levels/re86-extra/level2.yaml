# The marker hides a dot of its own piece, so the selection has to be passed on at the end.
format: 1
game: re86
title: Finishing touch
par: 38
pieces:
  - {shape: X, colour: yellow, at: [21, 45], size: 19}
  - {shape: cross, colour: blue, at: [45, 45], size: 19}
dots:
  - {colour: yellow, at: [36, 12]}
  - {colour: yellow, at: [51, 15]}
  - {colour: yellow, at: [39, 27]}
  - {colour: yellow, at: [54, 30]}
  - {colour: blue, at: [21, 12]}
  - {colour: blue, at: [12, 21]}
  - {colour: blue, at: [21, 21]}
  - {colour: blue, at: [27, 21]}
  - {colour: blue, at: [21, 30]}
solution: up 8, right 8, next, up 8, left 8, next
hint: "Everything is in place, and yet one dot does not show its colour. What does it show?"
