format: 1
id: i5d5193126bb
title: Clockwork
about: Eight races against the beams, where every column counts
follows: tn36
levels:
  - {file: level1.yaml, shortest: 5}
  - {file: level2.yaml, shortest: 12}
  - {file: level3.yaml, shortest: 13}
  - {file: level4.yaml, shortest: 14}
  - {file: level5.yaml, shortest: 12}
  - {file: level6.yaml, shortest: 11}
  - {file: level7.yaml, shortest: 13}
  - {file: level8.yaml, shortest: 22, taught: 25}
