format: 1
title: re86
about: An ARC-AGI-3 game, designed by the ARC Prize Foundation
official: re86-8af5384d
levels:
  - {file: level1.yaml, human: 26, shortest: 20}
  - {file: level2.yaml, human: 42, shortest: 36}
  - {file: level3.yaml, human: 86, shortest: 47}
  - {file: level4.yaml, human: 108, shortest: 42}
  - {file: level5.yaml, human: 189, shortest: 63}
  - {file: level6.yaml, human: 139, shortest: 46}
  - {file: level7.yaml, human: 424, shortest: 98}
  - {file: level8.yaml, human: 241, shortest: 155}
