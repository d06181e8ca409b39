# When every middle lies on a dot, the marker must go beneath a higher piece, which settles which twin goes where.
format: 1
game: re86
id: ib7fc349d261
title: White dwarf
par: 41
budget: 90
pieces:
  - {shape: X, colour: orange, at: [39, 21], size: 13}
  - {shape: cross, colour: orange, at: [30, 21], size: 25}
  - {shape: X, colour: orange, at: [21, 21], size: 13}
dots:
  - {colour: orange, at: [9, 30]}
  - {colour: orange, at: [21, 30]}
  - {colour: orange, at: [15, 36]}
  - {colour: orange, at: [9, 42]}
  - {colour: orange, at: [21, 42]}
  - {colour: orange, at: [39, 30]}
  - {colour: orange, at: [51, 30]}
  - {colour: orange, at: [45, 36]}
  - {colour: orange, at: [39, 42]}
  - {colour: orange, at: [51, 42]}
  - {colour: orange, at: [27, 24]}
  - {colour: orange, at: [27, 36]}
  - {colour: orange, at: [27, 48]}
solution: down 5, left 8, next, down 5, left, next, down 5, right 8, next
hint: "The marker spoils a dot whichever piece has it. Have you ever seen it vanish?"
