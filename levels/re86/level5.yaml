format: 1
game: re86
budget: 250
pieces:
  - {shape: cross, colour: orange, at: [54, 33], size: 29}
  - {shape: X, colour: yellow, at: [24, 42], size: 23, selected: true}
  - {shape: diamond, colour: green, at: [30, 18], size: 19}
dots:
  - {colour: blue, at: [21, 6]}
  - {colour: blue, at: [39, 6]}
  - {colour: blue, at: [33, 45]}
  - {colour: blue, at: [24, 51]}
  - {colour: blue, at: [45, 51]}
  - {colour: blue, at: [33, 60]}
  - {colour: red, at: [51, 27]}
  - {colour: red, at: [57, 33]}
  - {colour: red, at: [42, 36]}
  - {colour: red, at: [54, 42]}
pads:
  - {colour: green, at: [3, 27]}
  - {colour: light blue, at: [54, 3]}
  - {colour: blue, at: [3, 52]}
  - {colour: red, at: [54, 52]}
  - {colour: yellow, at: [3, 3]}
