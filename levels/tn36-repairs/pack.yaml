format: 1
id: i4847ca75315
title: Make Do
about: Eight programs to mend, where every click counts
follows: tn36
levels:
  - {file: level1.yaml, shortest: 6}
  - {file: level2.yaml, shortest: 5, taught: 6}
  - {file: level3.yaml, shortest: 5}
  - {file: level4.yaml, shortest: 6}
  - {file: level5.yaml, shortest: 4}
  - {file: level6.yaml, shortest: 11, taught: 12}
  - {file: level7.yaml, shortest: 7}
  - {file: level8.yaml, shortest: 7}
