# The step stops a high bar's upright but a low bar's tip, so the same two bends in the other order give the mirror image.
format: 1
game: re86
id: i01f43b0dcfb
title: Bookends
par: 46
budget: 120
pieces:
  - {shape: cross, colour: yellow, at: [18, 45], size: 19}
  - {shape: cross, colour: purple, at: [39, 45], size: 19}
dots:
  - {colour: yellow, at: [24, 15]}
  - {colour: yellow, at: [6, 33]}
  - {colour: yellow, at: [24, 33]}
  - {colour: purple, at: [30, 15]}
  - {colour: purple, at: [30, 33]}
  - {colour: purple, at: [48, 33]}
walls:
  - {at: [0, 55], decoy: true}
  - {at: [8, 55], decoy: true}
  - {at: [16, 55], decoy: true}
  - {at: [24, 55], decoy: true}
  - {at: [32, 55]}
  - {at: [40, 55], decoy: true}
  - {at: [48, 55], decoy: true}
  - {at: [56, 55], decoy: true}
  - {at: [0, 47], decoy: true}
  - {at: [8, 47]}
solution: left 3, up 3, left, down 3, up 4, right 3, next, down 3, left 7, up 7, right 4
hint: "Which part of a cross meets the step? Is it always the same part?"
