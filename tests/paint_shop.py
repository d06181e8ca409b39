"""A pack of two levels with an idea each, and routes through them."""

FRESH_PAINT = """format: 1
game: re86
title: Fresh paint
budget: 60
pieces: [{shape: cross, colour: blue, at: [30, 48], size: 9}]
dots: [{colour: red, at: [30, 15]}, {colour: red, at: [27, 18]}, {colour: red, at: [33, 18]}]
pads:
  - {colour: red, at: [10, 34]}
  - {colour: red, at: [43, 34]}
solution: left 5, up 10, right 5
"""
OFF_CENTRE = """format: 1
game: re86
title: Off centre
budget: 80
pieces: [{shape: cross, colour: blue, at: [21, 45], size: 13}]
dots:
  - {colour: green, at: [12, 12]}
  - {colour: green, at: [24, 12]}
  - {colour: green, at: [21, 6]}
  - {colour: green, at: [21, 18]}
walls: [{at: [38, 43]}]
pads: [{colour: green, at: [31, 25]}]
solution: right 4, up 11, left 4
"""
RIGHT_PAD = "  - {colour: red, at: [43, 34]}\n"


def keys(**counts):
    return [name for name, times in counts.items() for _ in range(times)]


BY_THE_LEFT, BY_THE_RIGHT = keys(left=5, up=10, right=5), keys(up=4) + keys(right=3, up=6, left=3)
BENT, UNBENT, UNPAINTED = keys(right=4, up=11, left=4), keys(right=3, up=11, left=4), keys(right=4, left=4, up=11)
DETOUR = ["down", "up"]


def paint_shop(folder):
    folder.mkdir()
    listing = "format: 1\ntitle: Paint shop\nlevels: [a.yaml, b.yaml]\n"
    for name, text in (("a.yaml", FRESH_PAINT), ("b.yaml", OFF_CENTRE), ("pack.yaml", listing)):
        (folder / name).write_bytes(text.encode())
    return folder
