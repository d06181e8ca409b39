"""The fewest steps that clear a re86 level.

Pieces never block each other, so each is searched alone. They meet only in the dots that they cover or spoil,
and in the number of ACTION5s, which settles who may move, who ends with the marker and whether Xs are open.

1. `tables` puts the rules for one piece into arrays.
2. `reach` finds the piece's ends: each different thing that it can do to the dots, and the fewest steps to it.
3. `combine` picks an end for every piece. That is tried for each number of ACTION5s, and the cheapest wins.

For example, a selected red line lies under a blue X, and there are two red dots:

    piece   end               steps   covers   spoils
    X       where it is       0       -        dot 2
    X       one step up       1       -        -
    line    two steps left    2       both     -

With no ACTION5 the X cannot move, and spoils dot 2. With one, the answer is left, left, ACTION5, up: 4 steps.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from arcgames.engine import palette
from arcgames.engine.actions import ACT, Move
from arcgames.engine.errors import count
from arcgames.engine.search import Effort, Proof
from arcgames.engine.workshop import Remark
from arcgames.games.re86 import rules
from arcgames.games.re86.combine import NEVER, Combination
from arcgames.games.re86.level import Dot, Puzzle
from arcgames.games.re86.reach import Ends, Reach
from arcgames.games.re86.rules import STRIDE, State
from arcgames.games.re86.shapes import pixels
from arcgames.games.re86.tables import Scenery, Table, has_bit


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
        _, left, top = self._puzzle.outlines[piece]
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
