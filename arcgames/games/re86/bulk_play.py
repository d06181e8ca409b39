"""Many attempts at a re86 level at once, on the solver's tables.

A piece's state is its outline and paint, numbered on from the last piece's states. A turn is one look-up for the
selected piece. Few attempts come near clearing, so the dots that each piece covers are only counted, and an attempt
is looked at properly when its counts add up to all the dots.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.search import Effort, OutOfMemory
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import PUSHES
from arcgames.games.re86.tables import Numbers, Scenery, Table

Flags = NDArray[np.bool_]
MOST_STATES = 5_000_000  # about 100 MB
_SWITCH = len(PUSHES)  # the moves are the pushes in order, and then ACTION5
_MOVES = _SWITCH + 1
_AT_ONCE = 100_000


class Crowd:
    """Plays attempts side by side."""

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        self._puzzle = puzzle
        scenery = Scenery(puzzle)
        self._tables = [Table(puzzle, piece, scenery, effort) for piece in range(len(puzzle.outlines))]
        self._firsts = np.cumsum([0, *(len(table.after) * len(table.colours) for table in self._tables)]).tolist()
        if self._firsts[-1] > MOST_STATES:
            raise OutOfMemory
        self._after = np.empty((self._firsts[-1], _MOVES), np.int32)
        self._covers = np.empty(self._firsts[-1], np.int16)  # the most dots that the piece can be showing
        self._starts = []
        for piece, table in enumerate(self._tables):
            self._tabulate(piece, effort)
            outline, paint = table.number(puzzle.outlines[piece]), table.colours.index(puzzle.colours[piece])
            self._starts.append(self._firsts[piece] + outline * len(table.colours) + paint)

    def _tabulate(self, piece: int, effort: Effort) -> None:
        table, first, end = self._tables[piece], self._firsts[piece], self._firsts[piece + 1]
        for low in range(first, end, _AT_ONCE):
            states = np.arange(low, min(low + _AT_ONCE, end))
            rows = slice(low, low + len(states))
            outlines, paints = np.divmod(states - first, len(table.colours))
            moved, repainted = table.pushed(outlines, paints)
            self._after[rows, :_SWITCH] = first + moved * len(table.colours) + repainted
            self._after[rows, _SWITCH] = states
            good, _ = table.covering(table.footprint[outlines], paints, opened=False, selected=False)
            self._covers[rows] = np.bitwise_count(good)
            effort.tick(50 + len(states) // 15)

    def __call__(self, attempts: int, turns: Iterable[NDArray[np.intp]], effort: Effort) -> Flags:
        puzzle, pieces, covers = self._puzzle, len(self._tables), self._covers
        # Each attempt has a row of slots, one for each piece. The selected piece's state is in `held` instead.
        slots = np.tile(np.array(self._starts, np.int32), attempts)
        following = np.roll(np.arange(len(slots)).reshape(attempts, pieces), -1, axis=1).ravel()
        slot = np.arange(attempts) * pieces + puzzle.selected
        held = slots[slot]
        lacking = len(puzzle.dots) - int(covers[self._starts].sum()) + covers[held]  # left for the held piece to cover
        opened, cleared = np.zeros(attempts, bool), np.zeros(attempts, bool)
        for moves in turns:
            held = self._after.take(held * _MOVES + moves)
            switching = np.flatnonzero(moves == _SWITCH)
            old_slot, put_down = slot.take(switching), held.take(switching)
            slots[old_slot] = put_down
            slot[switching] = new_slot = following.take(old_slot)
            held[switching] = picked_up = slots.take(new_slot)
            lacking[switching] += covers.take(picked_up) - covers.take(put_down)
            opened[switching] = True
            near = np.flatnonzero((covers.take(held) >= lacking) & ~cleared)
            if len(near):
                slots[slot[near]] = held[near]
                cleared[near] = self._clears(slots.reshape(attempts, pieces)[near], slot[near] % pieces, opened[near])
            effort.tick(30 + attempts // 100 + len(near) * pieces // 10)
        return cleared

    def _clears(self, states: Numbers, selected: Numbers, opened: Flags) -> Flags:
        """Whether every dot shows its colour, for each row of the pieces' states."""
        shown = np.zeros(len(states), np.uint64)
        for piece, table in enumerate(self._tables):
            outlines, paints = np.divmod(states[:, piece] - self._firsts[piece], len(table.colours))
            footprints = table.footprint[outlines]
            for is_open in (False, True):
                for is_selected in (False, True):
                    rows = np.flatnonzero((opened == is_open) & ((selected == piece) == is_selected))
                    if len(rows):
                        good, spoiled = table.covering(footprints[rows], paints[rows], is_open, is_selected)
                        shown[rows] = shown[rows] & ~spoiled | good
        return np.asarray(np.bitwise_count(shown) == len(self._puzzle.dots))
