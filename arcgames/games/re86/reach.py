"""Everywhere that one piece can get to, in every colour, by its shortest way."""

from typing import NamedTuple

import numpy as np

from arcgames.engine.actions import Move
from arcgames.engine.search import Effort, OutOfMemory
from arcgames.games.re86.rules import PUSHES
from arcgames.games.re86.shapes import Outline
from arcgames.games.re86.tables import Bits, Numbers, Table, distinct_rows

MAX_ENDS = 250_000  # for one piece; with eight, about 200 MB
_MOVES = [Move(action) for action in PUSHES]
_UNSEEN = np.iinfo(np.int32).max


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
