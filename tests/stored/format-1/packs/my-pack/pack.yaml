format: 1
title: My pack
levels:
  - level.yaml
  - {file: level2.yaml, human: 12}
