# '.' is clear, '#' takes the thing's colour, and a hex digit is that colour of the palette.
block: |
  ####
  ####
  ####
  #..#
broken: |
  cdcd
  dcdc
  cdcd
  d..c
target: |
  ......
  #....#
  #....#
  #....#
  #.##.#
  ######
save: |
  b.b.
  .b.b
  b.b.
  .b.b
emitter: |
  ...e
  dcde
  cdce
  ...e
beam: |
  ...............e
  dcdcdcdcdcdcdcde
  cdcdcdcdcdcdcdce
  ...............e
button: |
  ..#####..
  .#######.
  #########
  #########
  #########
  #########
  #########
  .#######.
  ..#####..
tab move: |
  .......
  ...0...
  .......
  ...0...
  .......
  ..###..
  ..###..
tab grow: |
  .......
  .#####.
  .#####.
  .#####.
  .#####.
  .#####.
  .......
tab shrink: |
  .......
  .......
  .......
  ...#...
  .......
  .......
  .......
tab turn: |
  .......
  ...#...
  ..###..
  .#####.
  ..###..
  ...#...
  .......
tab paint: |
  .......
  .......
  ..###..
  ..###..
  ..###..
  .......
  .......
