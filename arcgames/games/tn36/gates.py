"""Lower bounds on the flips still to come, on a level with save squares.

Draw a line round some of the squares that runs start from. Any solution that starts inside has a run that
crosses the line, to a save square outside or to the target. Whatever runs come first, the switches must get
from where they are now to one of the programs that do.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from arcgames.engine.search import Effort
from arcgames.games.tn36.flips import FAR, Crossing, FlipCounts, Ways, flips_to_effect, ways_between
from arcgames.games.tn36.tables import LOOKS, LOST, NEVER, Flags, Meanings, Numbers, Tables, effects_in

MOST_GATES = 4
_ROOM = 280_000  # bytes; each gate has up to eight of these
# A block of the wrong colour has an errand: in some run, some column must spell the target's colour. One with the
# wrong notch has another, to spell a turn. Whichever run that is, the column's switches go out of their way for it.
# A column that is blank now and must be "right" in the last run takes 1 flip, but 11 if it is purple on the way.
PAINT, TURN = 1, 2  # a set of errands is the sum of its members
_SETS = np.arange(PAINT + TURN + 1)


class _Line(NamedTuple):
    """A possible gate: a run from one of `starts` to one of `ends` crosses it."""

    hardness: int  # the fewest switches that must be on
    inside: Flags
    starts: Flags
    ends: Flags


class Gate:
    """A line that solutions must cross, and the flips that crossing it takes."""

    def __init__(self, tables: Tables, line: _Line) -> None:
        self.inside = line.inside  # [block]: whether a run from there has yet to pass this gate
        self._ways = ways_between(tables, line.starts, line.ends)
        self._errands = errands_of(tables)
        self._tables = tables
        self._last_run = line.ends.sum() == 1
        self._crossings: dict[int, Crossing] = {}

    def flips(self, programs: Numbers, blocks: Numbers, effort: Effort) -> Numbers:
        """For each program, a lower bound on the flips that cross the line and give its block the target's look."""
        flips = np.zeros(len(programs), np.int16)
        errands = self._errands[blocks]
        for these in np.flatnonzero(np.bincount(errands)).tolist():
            if these not in self._crossings:
                ways = with_errands(self._ways, these, self._tables, self._last_run)
                self._crossings[these] = Crossing(ways, _ROOM, effort)
            alike = np.flatnonzero(errands == these)
            flips[alike] = self._crossings[these].flips(programs[alike], effort)
        return flips


def find_gates(tables: Tables, effort: Effort) -> list[Gate]:
    """The lines that are hardest to cross, hardest first. They are found by always taking the easiest way out."""
    useful = tables.starts & (tables.runs < NEVER)
    saves = useful & tables.saved
    if not saves.any():
        return []
    place = np.arange(tables.size) // LOOKS
    goal = tables.only(tables.target)
    # Starts that no run can end on lie inside every line.
    inside = useful & (~saves | (place == tables.number(tables.puzzle.block) // LOOKS))
    lines = [_Line(FAR, useful, saves, goal)]  # round them all: the last run, from a save square
    while (outside := saves & ~inside).any():
        flips = _flips_to_end_on(tables, inside)
        effort.tick(100 + tables.size // 2)
        if (easiest := int(flips[outside | goal].min())) < FAR:
            lines.append(_Line(easiest, inside, inside, outside | goal))
        nearest = place[outside][flips[outside].argmin()]
        inside = inside | (useful & (place == nearest))
    lines.sort(key=lambda line: -line.hardness)
    return [Gate(tables, line) for line in lines[:MOST_GATES]]


def _flips_to_end_on(tables: Tables, starts: Flags) -> FlipCounts:
    """[block]: the fewest switches that must be on for a run from one of the starts to end there."""
    switches_on = flips_to_effect(tables.meanings)[:, 0]
    flips = np.where(starts, 0, FAR).astype(np.uint8)
    for after in tables.after:
        blocks = np.flatnonzero(flips < FAR)
        further = np.full_like(flips, FAR)
        np.minimum.at(further, after[blocks].ravel(), (flips[blocks, None] + switches_on).ravel())
        flips = further
    return flips


def errands_of(tables: Tables) -> Numbers:
    """[block]: the errands that stand between its look and the target's."""
    notch, colour = np.divmod(np.arange(tables.size) % LOOKS, 2)
    target_notch, target_colour = divmod(tables.target % LOOKS, 2)
    errands: Numbers = PAINT * (colour != target_colour) + TURN * (notch != target_notch)
    return errands


def with_errands(ways: Ways, errands: int, tables: Tables, last_run: bool) -> Ways:
    """The same ways, where the columns must also share out these errands.

    A block becomes its place and the errands left, and a choice becomes an effect and the errands done.
    """
    sets = len(_SETS)
    left, done = _SETS[:, None], _SETS
    after = []
    for blocks in ways.after:
        places = blocks[::LOOKS] // LOOKS
        # Indexed by [place, left, effect, done].
        numbers = places[:, None, :, None] * sets + (left ^ done)[:, None]
        possible = (left & done == done)[:, None]
        after.append(np.where(possible, numbers, LOST).reshape(len(places) * sets, -1))
    some_left = [_SETS & errands == _SETS] * (len(after) - 1)
    layers = [
        np.outer(layer.reshape(-1, LOOKS).any(axis=1), may_be_left).ravel()
        for layer, may_be_left in zip(ways.layers, [errands == _SETS, *some_left, _SETS == 0])
    ]
    flips = _flips_with_errands(tables.meanings, tables.puzzle.target.colour, last_run)
    return Ways(ways.switches, layers, after, flips)


@lru_cache(16)
def _flips_with_errands(meanings: Meanings, colour: int, last_run: bool) -> FlipCounts:
    """[effect and errands, code]: the fewest flips that spell them all. After the last run it is too late for one."""
    codes = np.arange(len(meanings))
    apart = np.bitwise_count(codes[:, None] ^ codes)
    paints, turns = [each.colour == colour for each in meanings], [each.turn != 0 for each in meanings]

    def flips_through(stops: tuple[list[bool], ...]) -> FlipCounts:
        flips = np.zeros(len(codes), np.uint8)
        for stop in reversed(stops):
            flips = (apart + flips)[:, stop].min(axis=1, initial=FAR)
        return flips

    rows = []
    for effect in effects_in(meanings):
        spelt = [each is effect for each in meanings]
        for errands in ([], [paints], [turns], [paints, turns]):
            orders = (order for order in permutations([*errands, spelt]) if order[-1] is spelt or not last_run)
            rows.append(np.min([flips_through(order) for order in orders], axis=0))
    return np.array(rows)
