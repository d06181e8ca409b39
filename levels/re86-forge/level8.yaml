# A cross cannot slide into two slots at once, so one arm is drawn in, the other seated, and the first fed out again.
format: 1
game: re86
id: i1353d35a724
title: Mortise
par: 26
budget: 75
pieces:
  - {shape: cross, colour: orange, at: [21, 21], size: 37}
dots:
  - {colour: orange, at: [33, 18]}
  - {colour: orange, at: [18, 33]}
  - {colour: orange, at: [54, 33]}
  - {colour: orange, at: [33, 54]}
walls:
  - {at: [28, 40], size: 5}
  - {at: [34, 40], size: 5}
  - {at: [40, 28], size: 5}
  - {at: [40, 34], size: 5}
solution: down 4, right, up 4, right 3, down 5, right
hint: "Could the finished cross be slid out of its place? If not, how would you take it apart?"
