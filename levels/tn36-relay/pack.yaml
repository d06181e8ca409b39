format: 1
id: i52dca702ee4
title: Relay
about: Few clicks and a long way to go, from one save square to the next
follows: tn36
levels:
  - {file: level1.yaml, shortest: 8, taught: 9}
  - {file: level2.yaml, shortest: 14}
  - {file: level3.yaml, shortest: 14, taught: 15}
  - {file: level4.yaml, shortest: 11}
  - {file: level5.yaml, shortest: 11}
  - {file: level6.yaml, shortest: 10}
  - {file: level7.yaml, shortest: 5}
  - {file: level8.yaml, shortest: 18}
