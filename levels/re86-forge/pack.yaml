format: 1
id: ic7186d74c13
title: The Forge
about: Eight levels on where to bend and squash, and in what order
follows: re86
levels:
  - {file: level1.yaml, shortest: 27}
  - {file: level2.yaml, shortest: 29}
  - {file: level3.yaml, shortest: 33}
  - {file: level4.yaml, shortest: 39}
  - {file: level5.yaml, shortest: 25}
  - {file: level6.yaml, shortest: 30}
  - {file: level7.yaml, shortest: 25}
  - {file: level8.yaml, shortest: 18}
