"""Many attempts at a tn36 level at once, on the solver's tables."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.search import Effort
from arcgames.games.tn36.flips import columns_of, packed
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.tables import Flags, Numbers, Tables


class Crowd:
    """Plays attempts side by side. Each is a program, a bit to a switch, and the block that runs start with."""

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        self._tables = Tables(puzzle, [puzzle.block], effort)
        layout = puzzle.layout
        self._start = self._tables.number(puzzle.block)
        self._preset = packed(puzzle.preset, layout.switches)
        # The moves are the hotspots in order, and then a click on nothing.
        self._run = layout.run_spot
        self._flips = np.zeros(len(layout.hotspots) + 1, np.int64)
        self._flips[: self._run] = 1 << np.arange(self._run, dtype=np.int64)

    def __call__(self, attempts: int, turns: Iterable[NDArray[np.intp]], effort: Effort) -> Flags:
        tables = self._tables
        programs = np.full(attempts, self._preset, np.int64)
        blocks = np.full(attempts, self._start)
        cleared = np.zeros(attempts, bool)
        for moves in turns:
            programs ^= self._flips.take(moves)
            running = np.flatnonzero(moves == self._run)
            ends = self._ends(blocks[running], programs[running])
            cleared[running[ends == tables.target]] = True
            saved = tables.saved[ends]
            blocks[running[saved]] = ends[saved]
            effort.tick(50 + attempts // 250 + len(running) // 20)
        return cleared

    def _ends(self, blocks: Numbers, programs: Numbers) -> Numbers:
        tables = self._tables
        for column, after in enumerate(tables.after):
            blocks = after[blocks, tables.effect_of[columns_of(programs, tables.switches, column)]]
        return blocks
