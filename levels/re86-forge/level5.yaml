# A lone cross cannot pass the marker on, so it is bent once each way to take its middle off its lines.
format: 1
game: re86
id: ic7360264f18
title: Bullseye
par: 37
budget: 75
pieces:
  - {shape: cross, colour: green, at: [36, 36], size: 25}
dots:
  - {colour: green, at: [21, 21]}
  - {colour: green, at: [18, 21]}
  - {colour: green, at: [24, 21]}
  - {colour: green, at: [21, 18]}
  - {colour: green, at: [21, 24]}
  - {colour: green, at: [9, 21]}
  - {colour: green, at: [30, 21]}
  - {colour: green, at: [21, 9]}
  - {colour: green, at: [21, 30]}
walls:
  - {at: [49, 49]}
solution: down 7, right, up, left, up 2, right, up 10, left 6
hint: "There is no other piece to take the marker. Does it always sit where the lines meet?"
