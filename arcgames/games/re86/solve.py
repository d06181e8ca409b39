"""The fewest steps that clear a re86 level.

Pieces never block each other, so each is searched alone. They meet only in the dots that they cover or spoil,
and in the number of ACTION5s, which settles who may move, who ends with the marker and whether Xs are open.

1. `tables` puts the rules for one piece into arrays.
2. `Reach` finds the piece's ends: each different thing that it can do to the dots, and the fewest steps to it.
3. `Combination` picks an end for every piece. That is tried for each number of ACTION5s, and the cheapest wins.

For example, a selected red line lies under a blue X, and there are two red dots:

    piece   end               steps   covers   spoils
    X       where it is       0       -        dot 2
    X       one step up       1       -        -
    line    two steps left    2       both     -

With no ACTION5 the X cannot move, and spoils dot 2. With one, the answer is left, left, ACTION5, up: 4 steps.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

import numpy as np

from arcgames.engine import palette
from arcgames.engine.actions import ACT, Move
from arcgames.engine.errors import count
from arcgames.engine.search import Effort, OutOfMemory, Proof
from arcgames.engine.workshop import Remark
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Dot, Puzzle
from arcgames.games.re86.rules import PUSHES, STRIDE, State
from arcgames.games.re86.shapes import Outline, pixels
from arcgames.games.re86.tables import Bits, Numbers, Scenery, Table, distinct_rows, dots_of, has_bit

MAX_ENDS = 250_000  # for one piece; with eight, about 200 MB
_MOVES = [Move(action) for action in PUSHES]
_UNSEEN = np.iinfo(np.int32).max
NEVER = 1 << 24  # more than any cost, and small enough to add up
MAX_REMEMBERED = 1_000_000  # about 100 MB


class Ends(NamedTuple):
    """The different things that a piece can do to the dots, cheapest first."""

    cost: Numbers
    good: Bits  # the dots that it shows in their own colour
    spoiled: Bits  # the dots that it shows in another, or puts the marker on
    visit: Numbers  # for `Reach.moves_to`

    def staying_put(self) -> "Ends":
        """For a piece that never gets a turn."""
        return Ends(self.cost[:1], self.good[:1], self.spoiled[:1], self.visit[:1])


class Reach:
    """A breadth-first search over outline and colour. Its visits are numbered in order, from 0 for the start.

    The start can be visited a second time, since a level is only ever cleared by an action.
    """

    def __init__(self, table: Table, outline: Outline, colour: int, effort: Effort) -> None:
        self.table = table
        self.start = outline, colour
        self._ends: dict[tuple[bool, bool, bool], Ends] = {}
        colours = len(table.colours)
        # A state is an outline's number times the colours, plus a paint.
        frontier: Numbers = np.array([table.number(outline) * colours + table.colours.index(colour)], np.int32)
        # A link is a visit's number times four, plus a direction. Keeping the least gives ways with few turns.
        link_to = np.full(len(table.after) * colours, _UNSEEN, np.int32)
        layers, links = [frontier], [np.zeros(1, np.int32)]
        expanded = 0
        while len(frontier):
            effort.tick(30 + len(frontier) // 6)
            outlines, paints = np.divmod(frontier, colours)
            moved, repainted = table.pushed(outlines, paints)
            reached = (moved * colours + repainted).ravel()
            fresh = np.flatnonzero(link_to.take(reached) == _UNSEEN)
            reached, link = reached[fresh], (fresh + expanded * len(_MOVES)).astype(np.int32)
            expanded += len(frontier)
            np.minimum.at(link_to, reached, link)
            kept = link_to.take(reached) == link
            frontier = reached[kept]
            layers.append(frontier)
            links.append(link[kept])
        self._links = np.concatenate(links)
        self._layer_ends = np.cumsum([len(layer) for layer in layers])
        outlines, paints = np.divmod(np.concatenate(layers), colours)
        self._keep_first_visits(table.footprint[outlines] * colours + paints, effort)

    def _keep_first_visits(self, looks: Numbers, effort: Effort) -> None:
        """Of the visits that look the same to the dots only the first matters, the start apart."""
        effort.tick(30 + len(looks) // 30)
        colours = len(self.table.colours)
        first = np.full(len(self.table.dots) * colours, _UNSEEN, np.int32)
        np.minimum.at(first, looks[1:], np.arange(1, len(looks), dtype=np.int32))
        self._visits = np.insert(np.sort(first[first != _UNSEEN]), 0, 0)
        if len(self._visits) > MAX_ENDS:
            raise OutOfMemory
        self._footprints, self._paints = np.divmod(looks[self._visits], colours)

    def ends(self, effort: Effort, opened: bool = False, selected: bool = False, must_move: bool = False) -> Ends:
        """What the piece can do, given how play ends: with Xs open or not, and this piece selected or not."""
        key = opened, selected, must_move
        if key not in self._ends:
            effort.tick(60 + len(self._visits) // 4)
            chosen = slice(1 if must_move else 0, None)
            footprints, visits = self._footprints[chosen], self._visits[chosen]
            good, spoiled = self.table.covering(footprints, self._paints[chosen], opened, selected)
            firsts, _ = distinct_rows(good, spoiled)
            kept = np.sort(firsts)
            cost = np.searchsorted(self._layer_ends, visits[kept], "right").astype(np.int32)
            self._ends[key] = Ends(cost, good[kept], spoiled[kept], visits[kept].astype(np.int32))
        return self._ends[key]

    def moves_to(self, visit: int) -> list[Move]:
        moves = []
        while visit:
            visit, way = divmod(int(self._links[visit]), len(_MOVES))
            moves.append(_MOVES[way])
        return moves[::-1]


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
    """Branch and bound over the ends of the pieces, which are given in drawing order.

    The choice runs from the top piece down. Then all that a lower piece needs to know is the set of dots already
    satisfied: it may spoil those, which it lies under, and no others.
    """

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


class PieceSolver:
    """Keeps each piece's table, and its last search, for the next question about the level."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._tables: dict[int, Table] = {}
        self._reaches: dict[int, Reach] = {}

    def __call__(self, state: State, effort: Effort) -> Proof:
        if reason := self._lack_of_colours(state):
            return Proof(None, reason)
        for remark in self.uncoverable_dots(state, effort):
            return Proof(None, remark.text)
        reaches = self._reaches_from(state, effort)
        pieces = len(reaches)
        turns = [state]  # after each number of ACTION5s
        while len(turns) < 2 * pieces:
            turns.append(rules.step(self._puzzle, turns[-1], Move(ACT)))
        best: tuple[Move, ...] | None = None
        # One round of the pieces lets each move, and a second leaves the marker on any of them. The plainest
        # case comes first, to give the others a count to beat.
        for switches in (*range(pieces - 1, 2 * pieces), *range(pieces - 1)):
            limit = len(best) - switches if best else NEVER
            taken = turns[: switches + 1]
            ends = [_ends(reach, piece, taken, effort) for piece, reach in enumerate(reaches)]
            for visits in Combination(self._puzzle, ends, limit, effort).improvements():
                best = effort.best = _moves(reaches, visits, taken)
        return Proof(best, "" if best else "each dot can be covered, but not all of them at once")

    def uncoverable_dots(self, state: State, effort: Effort) -> Iterator[Remark]:
        """The dots that no piece can cover in their colour from this position on, each with the cause."""
        in_colour = at_all = 0
        for reach in self._reaches_from(state, effort):
            ends = reach.ends(effort, state.opened)
            in_colour |= int(np.bitwise_or.reduce(ends.good))
            at_all |= int(np.bitwise_or.reduce(ends.good | ends.spoiled))
        for index, dot in enumerate(self._puzzle.dots):
            if not has_bit(in_colour, index):
                cause = self._cause(dot, state, has_bit(at_all, index))
                text = f"no piece can cover the {palette.NAMES[dot.colour]} dot at ({dot.x}, {dot.y}): {cause}"
                yield Remark(text, ("dots", index))

    @cached_property
    def _scenery(self) -> Scenery:
        return Scenery(self._puzzle)

    def _reaches_from(self, state: State, effort: Effort) -> list[Reach]:
        for piece, start in enumerate(zip(state.outlines, state.colours)):
            if piece not in self._tables:
                self._tables[piece] = Table(self._puzzle, piece, self._scenery, effort)
            if piece not in self._reaches or self._reaches[piece].start != start:
                self._reaches[piece] = Reach(self._tables[piece], *start, effort)
        return [self._reaches[piece] for piece in range(len(state.outlines))]

    def _lack_of(self, colour: int, state: State) -> str:
        if colour in state.colours or any(pad.colour == colour for pad in self._puzzle.pads):
            return ""
        return f"no piece is {palette.NAMES[colour]}, and no pad gives {palette.NAMES[colour]}"

    def _lack_of_colours(self, state: State) -> str:
        wanted = dict.fromkeys(dot.colour for dot in self._puzzle.dots)
        for colour in wanted:
            if reason := self._lack_of(colour, state):
                return reason
        if len(wanted) > len(state.colours):
            return f"the dots have {len(wanted)} colours, too many for {count(len(state.colours), 'piece')}"
        return ""

    def _cause(self, dot: Dot, state: State, touched: bool) -> str:
        name = palette.NAMES[dot.colour]
        if reason := self._lack_of(dot.colour, state):
            return reason
        paintable = any(pad.colour == dot.colour for pad in self._puzzle.pads)
        suited = [piece for piece, colour in enumerate(state.colours) if paintable or colour == dot.colour]
        if not any(self._on_lattice(dot, piece) for piece in suited):
            return f"it is off the {STRIDE}-pixel lattice of every piece that could be {name}"
        return f"no piece that gets there is {name} by then" if touched else "it is out of reach"

    def _on_lattice(self, dot: Dot, piece: int) -> bool:
        left, top, _, _ = self._puzzle.outlines[piece].box
        points = (point for form in self._tables[piece].forms for point in pixels(form))
        return any((left + x - dot.x) % STRIDE == 0 and (top + y - dot.y) % STRIDE == 0 for x, y in points)


def _ends(reach: Reach, piece: int, turns: Sequence[State], effort: Effort) -> Ends:
    """What a piece can do in a solution whose ACTION5s lead through these states."""
    last = turns[-1]
    selected = last.selected == piece
    # Only an action clears a level, so without an ACTION5 there has to be a push.
    ends = reach.ends(effort, last.opened, selected, must_move=selected and len(turns) == 1)
    gets_a_turn = any(turn.selected == piece for turn in turns)
    return ends if gets_a_turn else ends.staying_put()


def _moves(reaches: Sequence[Reach], visits: Sequence[int], turns: Sequence[State]) -> tuple[Move, ...]:
    """Each piece makes all its moves in its first turn."""
    to_make = {piece: reach.moves_to(visits[piece]) for piece, reach in enumerate(reaches)}
    moves: list[Move] = []
    for number, turn in enumerate(turns):
        if number > 0:
            moves.append(Move(ACT))
        moves += to_make.pop(turn.selected, [])
    return tuple(moves)
