format: 1
title: tn36
about: An ARC-AGI-3 game, designed by the ARC Prize Foundation
official: tn36-ef4dde99
levels:
  - {file: level1.yaml, human: 32, shortest: 7}
  - {file: level2.yaml, human: 72, shortest: 9}
  - {file: level3.yaml, human: 26, shortest: 9}
  - {file: level4.yaml, human: 40, shortest: 12}
  - {file: level5.yaml, human: 30, shortest: 16}
  - {file: level6.yaml, human: 55, shortest: 16, taught: 19}
  - {file: level7.yaml, human: 62, shortest: 16, taught: 23}
