# The pad is reached only by bending the cross the wrong way, so the floor bends it the right way afterwards.
format: 1
game: re86
id: i5c04716ac13
title: The well
par: 37
pieces:
  - {shape: cross, colour: light blue, at: [42, 24], size: 19}
dots:
  - {colour: red, at: [21, 15]}
  - {colour: red, at: [12, 33]}
  - {colour: red, at: [21, 33]}
  - {colour: red, at: [30, 33]}
pads:
  - {colour: red, at: [29, 56]}
walls:
  - {at: [-3, 40], decoy: true}
  - {at: [5, 40], decoy: true}
  - {at: [13, 40], decoy: true}
  - {at: [21, 40]}
  - {at: [35, 40], decoy: true}
  - {at: [43, 40], decoy: true}
  - {at: [51, 40], decoy: true}
  - {at: [59, 40], decoy: true}
solution: down 2, left 3, down 6, up 6, left 2, down 6, up 2, left 2
hint: "The floor can stop the tip or the bar, and each bends the cross its own way. Which do you need last?"
