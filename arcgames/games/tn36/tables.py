"""The rules of one level as arrays: where each instruction, in each column, takes each block.

A block is numbered by its place (square and size) and its look (notch, and whether it has the target's
colour). No instruction lets one affect the other, so the rules are asked about each apart.
The number is the place's times LOOKS, plus the look. The tests compare every entry with the rules.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.search import Effort
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import CODES, EFFECT_OF, NOTCHES, Effect, fewest_instructions
from arcgames.games.tn36.level import Block, Puzzle

Numbers = NDArray[np.integer]
Flags = NDArray[np.bool_]  # most often a set of blocks, with an entry for each block's number
Place = tuple[int, int, int]  # x, y and size
Meanings = tuple[Effect, ...]  # [code], for every code that a column can spell
LOOKS = 2 * len(NOTCHES)
LOST = 0  # the number of any block that is broken, or too far away to matter
NEVER = 10_000
_BARRED = Effect("barred", ())  # what a code that is not allowed means
_WRONG_COLOUR = palette.BLACK  # no target has it


def meanings_with(switches: int, allowed: Collection[int] = CODES) -> Meanings:
    return tuple(EFFECT_OF[code] if code in allowed or not code else _BARRED for code in range(1 << switches))


def effects_in(meanings: Meanings) -> list[Effect]:
    """Each effect once, "nothing" first."""
    return list(dict.fromkeys(meanings))


class Tables:
    """Where runs can take the block, from the given starts and from every start that play leads to."""

    def __init__(
        self, puzzle: Puzzle, first_starts: Iterable[Block], effort: Effort, allowed: Collection[int] = CODES
    ) -> None:
        """A code that is not allowed loses the block. All switches off is always allowed."""
        self.puzzle = puzzle
        self.columns = len(puzzle.preset)
        self.switches = puzzle.layout.switches
        self.meanings = meanings_with(self.switches, allowed)
        self.effects = effects_in(self.meanings)
        self.effect_of = np.array([self.effects.index(effect) for effect in self.meanings])
        first_starts = list(first_starts)
        saves = [(x, y, rules.SAVED_SIZE) for x, y in sorted(puzzle.terrain.saves)]
        self._places: dict[Place, int] = {}
        sources = [*(block.place for block in first_starts), *saves]
        moves = self._tabulate_places(sources, [puzzle.target.place, *saves], effort)
        looks = self._tabulate_looks()
        forbidden = [effect is _BARRED for effect in self.effects]
        self.after: list[Numbers] = []  # [column][block, effect]
        for moved in moves:
            moved[:, forbidden] = LOST
            numbers = np.where(moved[:, None] == LOST, LOST, moved[:, None] * LOOKS + looks)
            self.after.append(numbers.reshape(-1, len(self.effects)))
            effort.tick(numbers.size // 100)
        self.size = len(self.after[0])
        self.target = self.number(puzzle.target)

        saved = [False, *(rules.is_saved(puzzle.terrain, Block(*place, 0, 0)) for place in self._places)]
        self.saved = np.repeat(saved, LOOKS)
        self.saved[self.target] = False  # a run that ends there has cleared the level instead
        self.starts = self._spread_starts(self.only(*map(self.number, first_starts)), effort)
        self.saved &= self.starts
        self.runs, self.runs_by_saving = self._count_runs(effort)

    def number(self, block: Block) -> int:
        return self._places.get(block.place, LOST) * LOOKS + self._look(block)

    def squares(self, blocks: Flags) -> set[Point]:
        present = set((np.flatnonzero(blocks) // LOOKS).tolist())
        return {(x, y) for (x, y, _), number in self._places.items() if number in present}

    def only(self, *numbers: int) -> Flags:
        """The set of just these blocks."""
        chosen = np.zeros(self.size, bool)
        chosen[list(numbers)] = True
        return chosen

    def forward(self, starts: Flags) -> list[Flags]:
        """The blocks that runs from these starts can have before each column, and at the end."""
        layers = [starts]
        for after in self.after:
            reached = np.zeros(self.size, bool)
            reached[after[layers[-1]]] = True
            reached[LOST] = False
            layers.append(reached)
        return layers

    def backward(self, ends: Flags) -> list[Flags]:
        """The blocks before each column, and at the end, from which a run can finish on one of these ends."""
        layers = [ends]
        for after in reversed(self.after):
            layers.append(np.logical_or.reduce(layers[-1][after.T]))
        return layers[::-1]

    def _look(self, block: Block) -> int:
        return 2 * block.notch + (block.colour == self.puzzle.target.colour)

    def _tabulate_looks(self) -> Numbers:
        """[look, effect]: the look afterwards."""
        colours = _WRONG_COLOUR, self.puzzle.target.colour
        blocks = [Block(0, 0, 1, notch, colour) for notch in range(len(NOTCHES)) for colour in colours]
        table = [[self._look(rules.unhindered(block, effect)) for effect in self.effects] for block in blocks]
        return np.array(table, np.int32)

    def _tabulate_places(self, sources: list[Place], ends: list[Place], effort: Effort) -> list[Numbers]:
        """[column][place, effect]: the place afterwards, or LOST if the columns left cannot bring it to an end."""
        terrain = self.puzzle.terrain
        distance = _distance_to(ends)
        # Effects that only change the look all act on the place as "nothing" does.
        alike = {(effect.dx, effect.dy, effect.grow): effect for effect in self.effects}
        kinds = [list(alike).index((effect.dx, effect.dy, effect.grow)) for effect in self.effects]

        @cache
        def outcomes(place: Place, beams: bool) -> list[Place | None]:
            effort.tick(40)
            results = (rules.perform(terrain, Block(*place, 0, 0), effect, beams) for effect in alike.values())
            return [None if broken else block.place for block, broken in results]

        def numbered(place: Place) -> int:
            return self._places.setdefault(place, len(self._places) + 1)

        for place in (*sources, *ends):
            numbered(place)
        rows: list[dict[int, list[int]]] = []
        layer = dict.fromkeys(sources)
        for column in range(self.columns):
            beams = bool(terrain.beams) and rules.beams_after(column, self.columns)
            rows.append({})
            reached: dict[Place, None] = {}
            for place in layer:
                effort.tick(6)
                row = rows[-1][numbered(place)] = [LOST] * len(alike)
                for kind, outcome in enumerate(outcomes(place, beams)):
                    if outcome and distance(outcome) < self.columns - column:
                        row[kind] = numbered(outcome)
                        reached[outcome] = None
            layer = reached
        moves = np.zeros((self.columns, len(self._places) + 1, len(alike)), np.int32)
        for moved, known in zip(moves, rows):
            if known:
                moved[list(known)] = list(known.values())
        return list(moves[:, :, kinds])

    def _spread_starts(self, starts: Flags, effort: Effort) -> Flags:
        """These starts, and every saved block that runs from them lead to."""
        fresh = starts
        while fresh.any():
            effort.tick(100 + self.size // 10)
            fresh = self.forward(fresh)[-1] & self.saved & ~starts
            starts = starts | fresh
        return starts

    def _count_runs(self, effort: Effort) -> tuple[Numbers, list[Numbers]]:
        """The fewest runs from each start; and, counting a run under way that will save, from each column."""
        runs: Numbers = np.where(self.backward(self.only(self.target))[0], 1, NEVER).astype(np.int16)
        while True:
            layers: list[Numbers] = [np.where(self.saved & (runs < NEVER), runs + 1, NEVER).astype(np.int16)]
            for after in reversed(self.after):
                effort.tick(self.size // 10)
                layers.append(layers[-1][after.T].min(axis=0))
            if not (layers[-1] < runs).any():
                return runs, layers[::-1]
            runs = np.minimum(runs, layers[-1])


def _distance_to(ends: list[Place]) -> Callable[[Place], int]:
    """A lower bound on the instructions from a place to any of the ends: that to the box around them."""
    spans = [(min(values), max(values)) for values in zip(*ends)]

    @cache
    def distance(place: Place) -> int:
        return fewest_instructions(*(max(low - value, value - high, 0) for value, (low, high) in zip(place, spans)))

    return distance
