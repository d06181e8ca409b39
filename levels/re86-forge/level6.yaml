# A cross can be worked through a stepped crack upright first or bar first, and only bar first leaves the bar on top.
format: 1
game: re86
id: i44b09223979
title: Fault line
par: 36
budget: 90
pieces:
  - {shape: cross, colour: magenta, at: [30, 51], size: 19}
dots:
  - {colour: magenta, at: [9, 9]}
  - {colour: magenta, at: [18, 9]}
  - {colour: magenta, at: [27, 9]}
  - {colour: magenta, at: [18, 27]}
walls:
  - {at: [-3, 34], decoy: true}
  - {at: [5, 34], decoy: true}
  - {at: [13, 34], decoy: true}
  - {at: [21, 34]}
  - {at: [32, 22]}
  - {at: [40, 22], decoy: true}
  - {at: [48, 22], decoy: true}
  - {at: [56, 22], decoy: true}
solution: up 3, right 3, up 4, left 6, up 7, right 3, left 4
hint: "The cross can be worked through in more than one way. Which part of it should lead?"
