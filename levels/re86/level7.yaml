format: 1
game: re86
budget: 300
pieces:
  - {shape: square, colour: orange, at: [21, 51], size: 13}
  - {shape: cross, colour: pink, at: [24, 54], size: 37, height: 19}
  - {shape: cross, colour: light blue, at: [12, 48], size: 19, selected: true}
dots:
  - {colour: red, at: [9, 9]}
  - {colour: red, at: [3, 15]}
  - {colour: red, at: [36, 15]}
  - {colour: red, at: [9, 27]}
  - {colour: blue, at: [57, 18]}
  - {colour: blue, at: [39, 24]}
  - {colour: yellow, at: [45, 30]}
  - {colour: yellow, at: [39, 48]}
  - {colour: yellow, at: [51, 48]}
pads:
  - {colour: red, at: [35, 2], size: 5}
  - {colour: magenta, at: [55, 2], size: 5}
  - {colour: yellow, at: [25, 2], size: 5}
  - {colour: green, at: [45, 2], size: 5}
  - {colour: blue, at: [15, 2], size: 5}
walls:
  - {at: [28, 28]}
