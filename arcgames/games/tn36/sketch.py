"""Boards of mirrored motifs, and journeys over them: where a run can take the block, and by what tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.workshop import Misfit
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECTS, Effect
from arcgames.games.tn36.layout import DEMO_SQUARES
from arcgames.games.tn36.level import FLOOR, Block, Program, Terrain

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
# A set of tricks is the sum of its members.
OUTSIDE, LEAP, DASH, HOP, SQUEEZE, DETOUR, HELD, _LEFT, _RIGHT, _UP, _DOWN = (1 << bit for bit in range(11))
_SPECIAL = OUTSIDE | LEAP | DASH | HOP | SQUEEZE
_MOVES = [effect for effect in EFFECTS if effect.dx or effect.dy]
_RESIZES = [effect for effect in EFFECTS if effect.grow]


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


_ON_BOARD = [
    Block(x, y, size, 0, palette.YELLOW) for size in (1, 2) for x, y in product(range(SIDE + 1 - size), repeat=2)
]
_BRANCHES = 3  # ends that are tried for each run, so that the journeys from one start differ early


def on_board(block: Block, margin: int = 0) -> bool:
    return -margin <= min(block.square) and max(block.square) + block.size <= SIDE + margin


def tricks_of(terrain: Terrain, before: Block, effect: Effect, after: Block) -> int:
    """What one instruction does."""
    dx, dy = after.x - before.x, after.y - before.y
    passed = (before.x + dx // 2, before.y) if abs(dx) == 2 else None
    return (
        OUTSIDE * (not on_board(after))
        | LEAP * (passed in terrain.walls)
        | DASH * after.meets(terrain.beams)
        | HOP * (passed in terrain.beams or passed in terrain.emitters)
        | SQUEEZE * (effect.grow > 0)
        | HELD * (bool(effect.dx or effect.dy) and not dx and not dy)
        | _LEFT * (dx < 0)
        | _RIGHT * (dx > 0)
        | _UP * (dy < 0)
        | _DOWN * (dy > 0)
    )


class Leg(NamedTuple):
    """One run of a journey."""

    start: Block
    end: Block
    tricks: int  # those that every way there has
    program: Program  # one way there, in as few instructions as any

    @property
    def needs(self) -> int:
        """Doubling back counts as a trick only if it is part of no other."""
        doubles_back = any(self.tricks & both == both for both in (_LEFT | _RIGHT, _UP | _DOWN))
        return self.tricks & _SPECIAL or DETOUR * doubles_back


class Survey:
    """All the runs on one board. They are worked out as they are asked for."""

    def __init__(self, random: Random, terrain: Terrain, columns: int) -> None:
        self.random, self.terrain, self.columns = random, terrain, columns
        taken = terrain.walls | terrain.emitters | terrain.beams
        self._stops = [block for block in _ON_BOARD if not block.meets(taken)]
        self._steps: dict[tuple[Block, int], list[tuple[Block, int, int]]] = {}
        self._legs: dict[Block, dict[Block, Leg]] = {}

    def starts(self, size: int) -> list[Block]:
        return [block for block in self.random.sample(self._stops, len(self._stops)) if block.size == size]

    def legs_from(self, start: Block) -> dict[Block, Leg]:
        """By their ends."""
        if start not in self._legs:
            found: dict[Block, tuple[int, Program]] = {start: (0, ())}
            changed = dict(found)  # a block that was reached earlier by as few tricks has no new way on
            for column in range(self.columns):
                beams = rules.beams_after(column, self.columns)
                latest, changed = changed, {}
                for block, (tricks, program) in latest.items():
                    for after, code, more in self._steps_from(block, start.size):
                        known = found.get(after)
                        if (beams and more & DASH) or (known and not known[0] & ~(tricks | more)):
                            continue
                        way = (known[0] & (tricks | more), known[1]) if known else (tricks | more, (*program, code))
                        found[after] = changed[after] = way
            self._legs[start] = {end: Leg(start, end, *found[end]) for end in self._stops if end in found}
        return self._legs[start]

    def journeys(self, start: Block, needs: Sequence[int], earlier: tuple[Leg, ...] = ()) -> Iterator[tuple[Leg, ...]]:
        """Runs that each need just these tricks, and that each end where no earlier one could."""
        if not needs:
            yield earlier
            return
        size = start.size if needs[0] & SQUEEZE else rules.SAVED_SIZE
        legs = [
            leg
            for end, leg in self.legs_from(start).items()
            if len(leg.program) >= min(self.columns - 1, 4) and end.size == size and leg.needs == needs[0]
            if not any(end in self.legs_from(before.start) for before in earlier)
        ]
        for leg in self.random.sample(legs, min(len(legs), _BRANCHES)):
            yield from self.journeys(leg.end, needs[1:], (*earlier, leg))

    def has_a_short_cut(self, legs: Sequence[Leg]) -> bool:
        """Whether a journey over another board could skip a stop on this one, or reach one sooner."""
        for number, leg in enumerate(legs):
            ways = self.legs_from(leg.start)
            if len(ways[leg.end].program) < len(leg.program) or any(on.end in ways for on in legs[number + 1 :]):
                return True
        return False

    def _steps_from(self, block: Block, largest: int) -> list[tuple[Block, int, int]]:
        """Where each instruction leads before the beams fire, its code, and its tricks."""
        if (block, largest) not in self._steps:
            steps = self._steps[block, largest] = []
            for effect in _MOVES + _RESIZES if largest > 1 else _MOVES:
                after, broken = rules.perform(self.terrain, block, effect, False)
                if not broken and after != block and after.size <= largest and on_board(after, margin=after.size):
                    steps.append((after, effect.codes[0], tricks_of(self.terrain, block, effect, after)))
            self.random.shuffle(steps)
        return self._steps[block, largest]


@dataclass
class Sketch:
    """A journey, and what the ideas add to it."""

    survey: Survey
    legs: tuple[Leg, ...]
    preset: Program = ()
    false_saves: list[Point] = field(default_factory=list)
    dressed: bool | None = None  # whether the target is turned or painted. None: if the last run has a column for it

    @property
    def spare_columns(self) -> list[int]:
        return [self.survey.columns - len(leg.program) for leg in self.legs]

    def padded(self, program: Program) -> Program:
        return (*program, *[0] * (self.survey.columns - len(program)))

    def end_of(self, start: Block, program: Program) -> Block | None:
        block, broken, _ = rules.run(self.survey.terrain, start, self.padded(program))[-1]
        return None if broken else block
