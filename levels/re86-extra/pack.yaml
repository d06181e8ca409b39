format: 1
title: Bent Lines
about: Eight original levels on ideas that the official ones leave unused
follows: re86
levels:
  - {file: level1.yaml, shortest: 32}
  - {file: level2.yaml, shortest: 34}
  - {file: level3.yaml, shortest: 48}
  - {file: level4.yaml, shortest: 52}
  - {file: level5.yaml, shortest: 52}
  - {file: level6.yaml, shortest: 29}
  - {file: level7.yaml, shortest: 45}
  - {file: level8.yaml, shortest: 84}
