format: 1
game: re86
budget: 400
pieces:
  - {shape: square, colour: light blue, at: [54, 45], size: 13}
  - {shape: square, colour: orange, at: [51, 48], size: 13, selected: true}
dots:
  - {colour: yellow, at: [9, 39]}
  - {colour: yellow, at: [15, 39]}
  - {colour: yellow, at: [9, 57]}
  - {colour: yellow, at: [15, 57]}
  - {colour: magenta, at: [6, 45]}
  - {colour: magenta, at: [21, 45]}
  - {colour: magenta, at: [6, 54]}
  - {colour: magenta, at: [21, 54]}
pads:
  - {colour: green, at: [32, 28], size: 5}
  - {colour: green, at: [57, 28], size: 5}
  - {colour: magenta, at: [5, 20], size: 5}
  - {colour: yellow, at: [5, 5], size: 5}
  - {colour: light blue, at: [-3, 28], size: 5}
  - {colour: light blue, at: [50, 28], size: 5}
  - {colour: red, at: [28, 1], size: 5}
  - {colour: red, at: [4, 28], size: 5}
  - {colour: red, at: [39, 28], size: 5}
  - {colour: orange, at: [28, 21], size: 5}
  - {colour: orange, at: [18, 28], size: 5}
  - {colour: green, at: [11, 28], size: 5}
  - {colour: blue, at: [25, 28], size: 5}
  - {colour: blue, at: [28, 8], size: 5}
walls:
  - {at: [34, 55], size: 5}
  - {at: [58, 1], size: 5}
