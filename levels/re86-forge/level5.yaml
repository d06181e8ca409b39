# A lone cross cannot pass the marker on, so it is bent once each way to take its middle off its lines.
format: 1
game: re86
id: ic7360264f18
title: Bullseye
par: 33
budget: 75
pieces:
  - {shape: cross, colour: green, at: [36, 36], size: 25}
dots:
  - {colour: green, at: [24, 24]}
  - {colour: green, at: [21, 24]}
  - {colour: green, at: [27, 24]}
  - {colour: green, at: [24, 21]}
  - {colour: green, at: [24, 27]}
  - {colour: green, at: [12, 24]}
  - {colour: green, at: [33, 24]}
  - {colour: green, at: [24, 12]}
  - {colour: green, at: [24, 33]}
walls:
  - {at: [46, 46]}
solution: up, right 4, down, right 2, down, left, up 5, left 10
hint: "There is no other piece to take the marker. Does it always sit where the lines meet?"
