# A lesson's moving picture is its example, played by its moves.
basics:
  title: Pieces and dots
  line: Cover every dot with a line of its own colour.
  text: >-
    The arrows slide the piece that has the white marker, three pixels at a time, and Space passes the marker
    to the next piece. Pieces slide through each other, but what counts is what shows on a dot: another
    colour on top, or the marker itself, spoils it. Every key costs a step from the purple bar, even if nothing
    moves.
  example:
    pieces: [{shape: cross, colour: yellow, at: [18, 33], size: 21}, {shape: cross, colour: blue, at: [45, 30], size: 19}]
    dots:
      - {colour: yellow, at: [12, 21]}
      - {colour: yellow, at: [18, 15]}
      - {colour: blue, at: [51, 42]}
      - {colour: blue, at: [45, 48]}
  moves: [up, up, up, up, next, down, down, down, down]
shapes:
  title: Shapes
  line: Each shape has its own way to lie on the dots.
  text: >-
    Pieces come as crosses, Xs, diamonds, squares and plain lines. Only their thin lines cover anything. A piece
    may hang off the board, as long as its middle stays on it.
  example:
    pieces: [{shape: X, colour: orange, at: [18, 36], size: 19}, {shape: diamond, colour: green, at: [45, 24], size: 19}]
    dots:
      - {colour: orange, at: [12, 15]}
      - {colour: orange, at: [24, 15]}
      - {colour: green, at: [36, 39]}
      - {colour: green, at: [48, 45]}
  moves: [up, up, up, up, up, next, down, down, down, down, down]
sharing:
  title: One colour
  line: Pieces of one colour share the dots between them.
  text: A dot takes any piece of its colour. The puzzle is to see which dots belong together.
  example:
    pieces: [{shape: line, colour: red, at: [24, 27], size: 31}, {shape: X, colour: red, at: [42, 33], size: 17}]
    dots:
      - {colour: red, at: [12, 15]}
      - {colour: red, at: [36, 15]}
      - {colour: red, at: [36, 51]}
      - {colour: red, at: [48, 51]}
  moves: [up, up, up, up, next, down, down, down, down]
pads:
  title: Paint pads
  line: A pad repaints any piece that touches it.
  text: >-
    A piece takes a pad's colour as soon as any part of it lies on the pad, border included. It keeps that colour
    until it touches another, so mind the pads on the way.
  example:
    pieces: [{shape: cross, colour: yellow, at: [24, 30], size: 25}]
    dots: [{colour: green, at: [12, 51]}, {colour: green, at: [21, 45]}]
    pads: [{colour: green, at: [44, 28]}]
  moves: [right, right, right]
bending:
  title: Bending
  line: A wall bends a cross out of true.
  text: >-
    When a wall catches one line of a cross, that line stays while the other moves on. The cross keeps its new
    shape until you bend it back or restart the level.
  example:
    pieces: [{shape: cross, colour: blue, at: [27, 27], size: 31}]
    dots: [{colour: blue, at: [9, 54]}]
    walls: [{at: [29, 34]}]
  moves: [right, right, right]
squashing:
  title: Squashing
  line: A wall squashes a square thin.
  text: >-
    Push a square against a wall and it gets thinner along the push and longer across it. It keeps that shape
    when it moves away.
  example:
    pieces: [{shape: square, colour: yellow, at: [27, 30], size: 19}]
    dots: [{colour: yellow, at: [9, 54]}]
    walls: [{at: [38, 26]}]
  moves: [right, right, right]
