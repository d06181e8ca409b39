# Both middles lie on dots, but three of the X's five dots are covered twice, so it can slide its marker off.
format: 1
game: re86
id: id076e10181d
title: Sunspot
par: 23
budget: 60
pieces:
  - {shape: X, colour: green, at: [45, 15], size: 19}
  - {shape: cross, colour: green, at: [18, 42], size: 37, selected: true}
dots:
  - {colour: green, at: [15, 15]}
  - {colour: green, at: [33, 15]}
  - {colour: green, at: [24, 24]}
  - {colour: green, at: [15, 33]}
  - {colour: green, at: [33, 33]}
  - {colour: green, at: [51, 33]}
  - {colour: green, at: [33, 51]}
solution: up 3, right 5, next, down 2, left 8
hint: "The white marker spoils a dot too. Which dots really depend on which piece?"
