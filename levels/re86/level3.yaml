format: 1
game: re86
budget: 200
pieces:
  - {shape: open X, colour: red, at: [18, 48], size: 23}
  - {shape: diamond, colour: red, at: [45, 48], size: 25}
  - {shape: line, colour: red, at: [30, 45], size: 43, selected: true}
dots:
  - {colour: red, at: [6, 6]}
  - {colour: red, at: [45, 6]}
  - {colour: red, at: [51, 15]}
  - {colour: red, at: [21, 21]}
  - {colour: red, at: [9, 27]}
  - {colour: red, at: [48, 30]}
  - {colour: red, at: [33, 33]}
  - {colour: red, at: [21, 39]}
