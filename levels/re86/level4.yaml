format: 1
game: re86
budget: 200
pieces:
  - {shape: cross, colour: magenta, at: [54, 36], size: 27}
  - {shape: X, colour: light blue, at: [24, 21], size: 21}
dots:
  - {colour: orange, at: [15, 18]}
  - {colour: orange, at: [27, 30]}
  - {colour: orange, at: [15, 43]}
  - {colour: green, at: [48, 21]}
  - {colour: green, at: [33, 24]}
  - {colour: green, at: [30, 39]}
pads:
  - {colour: magenta, at: [28, 54]}
  - {colour: green, at: [52, 54]}
  - {colour: maroon, at: [52, 4]}
  - {colour: light blue, at: [4, 4]}
  - {colour: orange, at: [28, 4]}
  - {colour: yellow, at: [4, 54]}
