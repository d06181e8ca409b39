format: 1
id: iece1d7ac011
title: Wet Paint
about: Eight levels on which pad to touch, when, and with what
follows: re86
levels:
  - {file: level1.yaml, shortest: 22}
  - {file: level2.yaml, shortest: 25}
  - {file: level3.yaml, shortest: 24}
  - {file: level4.yaml, shortest: 30}
  - {file: level5.yaml, shortest: 18}
  - {file: level6.yaml, shortest: 21}
  - {file: level7.yaml, shortest: 25}
  - {file: level8.yaml, shortest: 20}
