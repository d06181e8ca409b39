"""The boards of generated levels: a few thin motifs, each with its mirror image, and none touching another."""

from collections.abc import Sequence
from itertools import product
from random import Random

from arcgames.engine.canvas import Point
from arcgames.engine.workshop import Misfit
from arcgames.games.tn36.layout import DEMO_SQUARES
from arcgames.games.tn36.level import FLOOR, Terrain

SIDE = DEMO_SQUARES  # the largest board that fits beside demos
Marks = dict[Point, str]
_BEAM = "*"
_TRIES_PER_MOTIF = 30
_MOST_SOLID = 18  # squares

# A motif is its rows, as in a map, with a star for each square that a beam needs. It may be flipped either way.
BARS = ("###", "####", "#####", "### #..", "#### #...", "##### #...#", "# # #", "## #. #.", "## #. ##")
FENCES = ("#######", "#######", "######", "####### #.....#", "# # # # # # #", "## #. #. #. #. #. ##")
POSTS = ("# # # #", "# # # # #", "# # # # # # #", "### #.# ###", "## #. #. #. ##", "### #.. #..", "#.# #.# ###")
DOORS = ("###.###", "##.#.##", "#.###.#", "####.##", "###.### ..#.#..")
LEVEL_BEAMS = (">***", ">***", "#>***", "##>***", "###>***", "#>***<#", ">*****<")
UPRIGHT_BEAMS = ("v * * *", "# v * * *", "# # v * * *", "v * * * * * ^", "# v * * * ^ #")
SCENERY = ("#", "##", "# #", "## #.", "###", "# # #")


def compose(random: Random, kinds: Sequence[Sequence[str]]) -> Terrain:
    """A board with a motif of each kind. Raises Misfit."""
    mirror = random.choice(((True, False), (True, False), (True, True), (True, True), (False, True)))
    marks: Marks = {}
    for kind in kinds:
        marks |= _pair(random, random.choice(kind), mirror, marks)
    rows = ("".join(marks.get((x, y), FLOOR) for x in range(SIDE)) for y in range(SIDE))
    return Terrain(tuple(row.replace(_BEAM, FLOOR) for row in rows))


def _pair(random: Random, motif: str, mirror: tuple[bool, bool], others: Marks) -> Marks:
    """The motif and its image, which may be one and the same, in a place that is clear of the others."""
    rows = motif.split()
    for _ in range(_TRIES_PER_MOTIF):
        left, top = _offset(random, len(rows[0])), _offset(random, len(rows))
        one = {(left + x, top + y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != FLOOR}
        one = _flipped(one, random.random() < 0.5, random.random() < 0.5)
        image = _flipped(one, *mirror)
        pair = one | image
        if (one == image or _apart(one, image)) and _apart(pair, others) and len(_solid(pair | others)) <= _MOST_SOLID:
            return pair
    raise Misfit


def _offset(random: Random, length: int) -> int:
    """A thin wall along the board's edge would be in nobody's way."""
    return random.randint(1, SIDE - 2) if length == 1 else random.randint(0, SIDE - length)


def _flipped(marks: Marks, across: bool, over: bool) -> Marks:
    turned = str.maketrans("<>^v", ("><" if across else "<>") + ("v^" if over else "^v"))
    xs, ys = (range(SIDE)[::-1] if flips else range(SIDE) for flips in (across, over))
    return {(xs[x], ys[y]): mark.translate(turned) for (x, y), mark in marks.items()}


def _solid(marks: Marks) -> set[Point]:
    return {square for square, mark in marks.items() if mark != _BEAM}


def _apart(one: Marks, other: Marks) -> bool:
    """Only beams may meet."""
    around = {(x + dx, y + dy) for x, y in _solid(one) for dx, dy in product((-1, 0, 1), repeat=2)}
    return around.isdisjoint(_solid(other)) and _solid(one).isdisjoint(other) and _solid(other).isdisjoint(one)
