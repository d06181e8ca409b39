format: 1
id: i29af01de7ea
title: Eclipse
about: Eight levels on what lies over what
follows: re86
levels:
  - {file: level1.yaml, shortest: 18}
  - {file: level2.yaml, shortest: 16}
  - {file: level3.yaml, shortest: 20}
  - {file: level4.yaml, shortest: 19}
  - {file: level5.yaml, shortest: 18}
  - {file: level6.yaml, shortest: 25}
  - {file: level7.yaml, shortest: 35}
  - {file: level8.yaml, shortest: 29}
