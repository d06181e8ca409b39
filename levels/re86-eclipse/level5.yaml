# Its dots fix only one corner of the upper square, so it is squashed until its far sides miss the dots beneath.
format: 1
game: re86
id: ic1d1b8cf072
title: Penumbra
par: 22
budget: 70
pieces:
  - {shape: X, colour: yellow, at: [48, 48], size: 25}
  - {shape: square, colour: blue, at: [27, 27], size: 19}
dots:
  - {colour: yellow, at: [24, 24]}
  - {colour: yellow, at: [48, 24]}
  - {colour: yellow, at: [33, 33]}
  - {colour: yellow, at: [36, 36]}
  - {colour: yellow, at: [30, 42]}
  - {colour: yellow, at: [24, 48]}
  - {colour: yellow, at: [48, 48]}
  - {colour: blue, at: [18, 18]}
  - {colour: blue, at: [24, 18]}
  - {colour: blue, at: [30, 18]}
  - {colour: blue, at: [18, 24]}
  - {colour: blue, at: [18, 30]}
walls:
  - {at: [7, 7]}
solution: up 4, left 4, next, up, left 2, up 2, down, right 3
hint: "The blue dots settle two sides of the square. Where could the other two run?"
