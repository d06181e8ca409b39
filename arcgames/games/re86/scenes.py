"""The openings of generated re86 levels: pieces, pads and walls in tidy arrangements, with no dots yet."""

from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.canvas import Box
from arcgames.games.re86.level import Pad, Puzzle
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import CROSS, DIAMOND, LINE, OPEN_X, SQUARE, Outline, X, outline_at

# No two of these are easily taken for each other.
_COLOURS = (palette.RED, palette.BLUE, palette.YELLOW, palette.GREEN, palette.MAGENTA, palette.ORANGE)
_SPARE_COLOUR = palette.LIGHT_BLUE
# One more than a multiple of six, so that tips and corners are on the same lattice as the middle.
_SIZES = {CROSS: (19, 25), X: (13, 19), OPEN_X: (19, 25), DIAMOND: (19,), LINE: (25, 31), SQUARE: (13, 19)}
_FOR_PIECES = Box(2, 2, 60, 60)
_PAD_SIZE = 5
_PAD_ROWS = {2: (14, 44), 3: (11, 29, 47), 4: (5, 20, 38, 53)}
_PAD_CORNERS = ((2, 2), (56, 56), (56, 2), (2, 56))
_WALLS = (
    (Box(28, 28, 8, 8),),
    (Box(28, 28, 8, 8),),
    (Box(16, 28, 5, 5), Box(43, 28, 5, 5)),
    (Box(28, 16, 5, 5), Box(28, 43, 5, 5)),
    (Box(16, 16, 8, 8),),
    (Box(40, 40, 8, 8),),
)


class Scene(NamedTuple):
    """An opening without dots."""

    puzzle: Puzzle
    goals: list[int]  # the colour that each piece is to end in


def lay_out(random: Random, difficulty: int) -> Scene:
    """More shapes and shared colours come in at difficulty 2, pads at 3, walls at 4, and everything at 5."""
    while True:
        shapes = _shapes(random, difficulty)
        colours, goals = _colours(random, difficulty, len(shapes))
        pads = _pads(random, [goal for goal in goals if goal not in colours])
        walls = random.choice(_WALLS) if difficulty >= 4 else ()
        if outlines := _place(random, shapes, [*walls, *(pad.box for pad in pads)]):
            return Scene(Puzzle(1, outlines, tuple(colours), 0, (), pads, walls), goals)


def _shapes(random: Random, difficulty: int) -> list[str]:
    if difficulty == 1:
        return random.sample([CROSS, CROSS, SQUARE], 2)
    if difficulty == 2:
        return random.sample([CROSS, random.choice([X, OPEN_X]), DIAMOND, LINE, SQUARE], 3)
    if difficulty == 3:
        return random.sample([CROSS, X, DIAMOND, SQUARE], random.choice([2, 3, 3]))
    rigid = random.sample([X, DIAMOND], 2)
    shapes = [CROSS, SQUARE, rigid[0]] if difficulty == 5 else random.sample([CROSS, SQUARE, *rigid], 3)
    random.shuffle(shapes)
    return shapes


def _colours(random: Random, difficulty: int, pieces: int) -> tuple[list[int], list[int]]:
    """The colours that the pieces start in, and those that they end in."""
    drawn = random.sample(_COLOURS, 2 * pieces)
    colours, goals = drawn[:pieces], drawn[:pieces]
    if difficulty == 2 and random.random() < 0.5:
        colours[1] = goals[1] = colours[0]
    repainted = {3: 2, 4: random.choice([0, 1]), 5: pieces}.get(difficulty, 0)
    for piece in random.sample(range(pieces), repainted):
        goals[piece] = drawn[pieces + piece]
    return colours, goals


def _pads(random: Random, needed: list[int]) -> tuple[Pad, ...]:
    """The pads needed and one to keep away from, along one edge or in the corners."""
    if not needed:
        return ()
    colours = random.sample([*needed, _SPARE_COLOUR], len(needed) + 1)
    edge, row = random.choice([2, 56]), _PAD_ROWS[len(colours)]
    places = random.choice([[(along, edge) for along in row], [(edge, along) for along in row], list(_PAD_CORNERS)])
    return tuple(Pad(Box(x, y, _PAD_SIZE, _PAD_SIZE), colour) for (x, y), colour in zip(places, colours))


def _place(random: Random, shapes: list[str], taken: list[Box]) -> tuple[Outline, ...] | None:
    """Each piece wholly on the board, in a box of its own."""
    outlines = []
    for shape in shapes:
        size = random.choice(_SIZES[shape])
        middles = [(x, y) for x in range(0, 64, STRIDE) for y in range(0, 64, STRIDE)]
        random.shuffle(middles)
        for middle in middles:
            outline = outline_at(shape, size, 1 if shape == LINE else size, middle)
            if outline.box.clipped(_FOR_PIECES) == outline.box and not any(_near(outline.box, box) for box in taken):
                break
        else:
            return None
        outlines.append(outline)
        taken = [*taken, outline.box]
    return tuple(outlines)


def _near(box: Box, other: Box) -> bool:
    shared = box.grown(2).clipped(other)
    return bool(shared.w and shared.h)
