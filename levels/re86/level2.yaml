format: 1
game: re86
pieces:
  - {shape: open X, colour: orange, at: [27, 18], size: 23}
  - {shape: diamond, colour: maroon, at: [39, 30], size: 19}
  - {shape: cross, colour: blue, at: [48, 42], size: 27}
dots:
  - {colour: maroon, at: [21, 3]}
  - {colour: maroon, at: [27, 9]}
  - {colour: maroon, at: [12, 12]}
  - {colour: blue, at: [27, 36]}
  - {colour: blue, at: [15, 48]}
  - {colour: blue, at: [33, 48]}
  - {colour: blue, at: [27, 60]}
  - {colour: orange, at: [9, 39]}
  - {colour: orange, at: [24, 42]}
  - {colour: orange, at: [9, 57]}
