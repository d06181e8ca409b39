# Each leg allows several detours, and only one detour fits all three.
format: 1
game: tn36
id: ida037807e47
title: Hurdles
par: 12
budget: 14
map: |
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . # . . .
  . . . # . S # # . S . # . . .
  . . . . . . . . . . . . . # .
  . . . . . . . . . . . . . . .
block: {at: [1, 2], notch: right}
target: {at: [13, 2], notch: right}
decoys: [[3, 2], [11, 1], [13, 3]]
solution: down, right, right, right, up, right; down, right, right, right, up, right; down, right, right, right, up, right
hint: The first hurdle can be passed in many ways. Look down the whole track before you pick one.
notes: These walls add no clicks to the best route. Each rules out some of the detours.
