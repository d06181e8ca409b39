format: 1
game: re86
budget: 200
pieces:
  - {shape: cross, colour: blue, at: [48, 15], size: 25}
  - {shape: square, colour: yellow, at: [15, 48], size: 19, selected: true}
dots:
  - {colour: blue, at: [12, 6]}
  - {colour: blue, at: [9, 9]}
  - {colour: blue, at: [30, 9]}
  - {colour: blue, at: [12, 27]}
  - {colour: yellow, at: [45, 30]}
  - {colour: yellow, at: [54, 30]}
  - {colour: yellow, at: [45, 57]}
  - {colour: yellow, at: [54, 57]}
walls:
  - {at: [28, 28]}
