format: 1
game: re86
pieces:
  - {shape: cross, colour: yellow, at: [21, 27], size: 23}
  - {shape: cross, colour: blue, at: [36, 45], size: 27, selected: true}
dots:
  - {colour: yellow, at: [15, 3]}
  - {colour: yellow, at: [6, 9]}
  - {colour: yellow, at: [24, 9]}
  - {colour: yellow, at: [15, 17]}
  - {colour: blue, at: [48, 16]}
  - {colour: blue, at: [40, 24]}
  - {colour: blue, at: [53, 24]}
  - {colour: blue, at: [48, 35]}
