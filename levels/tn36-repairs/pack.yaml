format: 1
id: i4847ca75315
title: Make Do
about: Eight programs to mend, with hardly a click to spare
follows: tn36
levels:
  - {file: level1.yaml, shortest: 6}
  - {file: level2.yaml, shortest: 6}
  - {file: level3.yaml, shortest: 6}
  - {file: level4.yaml, shortest: 4, taught: 5}
  - {file: level5.yaml, shortest: 4}
  - {file: level6.yaml, shortest: 5}
  - {file: level7.yaml, shortest: 5}
  - {file: level8.yaml, shortest: 7}
