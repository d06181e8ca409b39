# The pieces that seem to be missing lie wholly beneath the one that shows.
format: 1
game: re86
id: i42240d66da3
title: New moon
par: 21
budget: 50
pieces:
  - {shape: cross, colour: yellow, at: [30, 30], size: 13}
  - {shape: line, colour: orange, at: [30, 30], size: 13}
  - {shape: cross, colour: blue, at: [30, 30], size: 49, selected: true}
dots:
  - {colour: blue, at: [30, 6]}
  - {colour: blue, at: [6, 30]}
  - {colour: blue, at: [54, 30]}
  - {colour: blue, at: [30, 54]}
  - {colour: yellow, at: [42, 12]}
  - {colour: yellow, at: [48, 18]}
  - {colour: yellow, at: [42, 24]}
  - {colour: yellow, at: [36, 18]}
  - {colour: orange, at: [12, 42]}
  - {colour: orange, at: [24, 42]}
solution: next, up 4, right 4, next, down 4, left 4
hint: "Two colours have no piece in sight. Where does the white marker go when you switch?"
