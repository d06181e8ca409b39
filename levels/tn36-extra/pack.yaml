format: 1
title: Switchback
about: Eight original levels, each built on one idea
follows: tn36
levels:
  - {file: level1.yaml, shortest: 4}
  - {file: level2.yaml, shortest: 12}
  - {file: level3.yaml, shortest: 13}
  - {file: level4.yaml, shortest: 10}
  - {file: level5.yaml, shortest: 8}
  - {file: level6.yaml, shortest: 15, taught: 16}
  - {file: level7.yaml, shortest: 18, taught: 19}
  - {file: level8.yaml, shortest: 19}
