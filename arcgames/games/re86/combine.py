"""Choosing an end for every piece, so that together they satisfy all the dots at the least cost.

The choice runs from the top piece down. Then all that a lower piece needs to know is the set of dots already
satisfied: it may spoil those, which it lies under, and no others.
"""

from collections.abc import Iterator, Sequence
from copy import copy

import numpy as np

from arcgames.engine.search import Effort, OutOfMemory
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.reach import Ends
from arcgames.games.re86.tables import Bits, Numbers, dots_of

NEVER = 1 << 24  # more than any cost, and small enough to add up
MAX_REMEMBERED = 1_000_000  # about 100 MB


class _LowerPieces:
    """What the pieces under some piece can do at best."""

    def __init__(self, puzzle: Puzzle) -> None:
        colours = sorted({dot.colour for dot in puzzle.dots})
        self._dots_by_colour = np.array([dots_of(puzzle, colour) for colour in colours], np.uint64)
        by_colour = sorted(range(len(puzzle.dots)), key=lambda index: puzzle.dots[index].colour)
        self._dots = np.array([1 << index for index in by_colour], np.uint64)
        self._colour_starts = np.searchsorted([puzzle.dots[index].colour for index in by_colour], colours)
        self._pieces = 0
        self._cheapest: Numbers = np.full(len(by_colour), NEVER, np.int32)  # for each dot
        self._most_of_colour: Numbers = np.ones(len(colours), np.int32)  # that one piece can cover
        self._most_in_all = 0
        self.coverable = 0

    def with_piece(self, ends: Ends) -> "_LowerPieces":
        more = copy(self)
        covers = (ends.good & self._dots[:, None]) != 0  # [dot, end]
        cheapest = np.where(covers.any(axis=1), ends.cost[covers.argmax(axis=1)], NEVER)
        most = np.bitwise_count(ends.good & self._dots_by_colour[:, None]).max(axis=1)
        more._pieces += 1
        more._cheapest = np.minimum(self._cheapest, cheapest)
        more._most_of_colour = np.maximum(self._most_of_colour, most)
        more._most_in_all += int(most.max())
        more.coverable |= int(np.bitwise_or.reduce(ends.good))
        return more

    def enough_for(self, missing: Bits) -> Numbers:
        """The indexes of the sets of dots that are not plainly too many. A piece ends in only one colour."""
        counts = np.bitwise_count(missing[:, None] & self._dots_by_colour)
        pieces_by_colour = (counts + self._most_of_colour - 1) // self._most_of_colour  # rounded up
        enough_pieces = pieces_by_colour.sum(axis=1) <= self._pieces
        enough_cover = np.bitwise_count(missing).astype(int) <= self._most_in_all
        return np.flatnonzero(enough_pieces & enough_cover)

    def least_cost(self, missing: Bits) -> Numbers:
        """For each set of dots, the dearest dot of each colour, added up."""
        is_missing = (missing[:, None] & self._dots) != 0  # [set, dot]
        costs = is_missing * self._cheapest
        return np.asarray(np.maximum.reduceat(costs, self._colour_starts, axis=1).sum(axis=1))


class Combination:
    """Branch and bound over the ends of the pieces, which are given in drawing order."""

    def __init__(self, puzzle: Puzzle, ends: Sequence[Ends], limit: int, effort: Effort) -> None:
        self._ends = ends
        self._limit = limit
        self._effort = effort
        self._all_dots = (1 << len(puzzle.dots)) - 1
        self._below = [_LowerPieces(puzzle)]
        for each in ends[:-1]:
            effort.tick(40 + len(each.cost) * len(puzzle.dots) // 300)
            self._below.append(self._below[-1].with_piece(each))
        self._cheapest_arrival: dict[int, int] = {}

    def improvements(self) -> Iterator[list[int]]:
        """Ever cheaper choices that cost less than the limit, each as a visit for every piece."""
        return self._choose(len(self._ends) - 1, self._all_dots, 0, [])

    def _choose(self, piece: int, missing: int, spent: int, above: list[int]) -> Iterator[list[int]]:
        for bound, cost, rest, visit in self._candidates(piece, missing, self._limit - spent):
            if spent + bound >= self._limit:
                continue
            if piece == 0:
                self._limit = spent + cost
                yield [visit, *above]
                continue
            key = rest * len(self._ends) + piece  # one integer takes far less memory than a pair
            if spent + cost < self._cheapest_arrival.get(key, NEVER):
                if len(self._cheapest_arrival) >= MAX_REMEMBERED:
                    raise OutOfMemory
                self._cheapest_arrival[key] = spent + cost
                yield from self._choose(piece - 1, rest, spent + cost, [visit, *above])

    def _candidates(self, piece: int, missing: int, allowance: int) -> Iterator[tuple[int, int, int, int]]:
        """The ends worth trying, likeliest first: (least cost from here down, cost, dots still missing, visit)."""
        below, ends = self._below[piece], self._ends[piece]
        affordable = int(ends.cost.searchsorted(allowance))
        self._effort.tick(15 + affordable // 200)
        rests = np.uint64(missing) & ~ends.good[:affordable]
        spoils = ends.spoiled[:affordable] & np.uint64(missing)
        left_to_nobody = rests & ~np.uint64(below.coverable)
        chosen = np.flatnonzero((spoils | left_to_nobody) == 0)
        if not len(chosen):
            return
        self._effort.tick(40 + len(chosen) // 4)
        _, cheapest_of_each = np.unique(rests[chosen], return_index=True)
        chosen = chosen[cheapest_of_each]
        chosen = chosen[below.enough_for(rests[chosen])]
        if not len(chosen):
            return
        self._effort.tick(30 + len(chosen))
        bounds = ends.cost[chosen] + below.least_cost(rests[chosen])
        # Covering many dots is the quickest way to a first solution, which then bounds the rest.
        order = np.lexsort((bounds, np.bitwise_count(rests[chosen])))
        chosen = chosen[order]
        columns = bounds[order], ends.cost[chosen], rests[chosen], ends.visit[chosen]
        yield from zip(*(column.tolist() for column in columns))
