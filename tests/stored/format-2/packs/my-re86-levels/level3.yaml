format: 1
game: re86
budget: 52
pieces: [{shape: cross, colour: red, at: [30, 30], size: 9}]
dots: [{colour: red, at: [42, 30]}]
