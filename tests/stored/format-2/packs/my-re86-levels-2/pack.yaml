# Pack af2e087bf270: this line lets unsaved work find the pack if it moves.
format: 1
title: My re86 levels
levels:
  - level.yaml
  - level2.yaml
  - {file: level3.yaml, human: 12}
