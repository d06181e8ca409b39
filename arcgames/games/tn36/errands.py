"""What a block's look adds to the flips still to come.

A block of the wrong colour has an errand: in some run, some column must spell the target's colour. One with the
wrong notch has another, to spell a turn. Whichever run that is, the column's switches go out of their way for it.
A column that is blank now and must be "right" in the last run takes 1 flip, but 11 if it is purple on the way.
"""

from functools import lru_cache
from itertools import permutations

import numpy as np

from arcgames.games.tn36.flips import FAR, FlipCounts, Ways
from arcgames.games.tn36.tables import LOOKS, LOST, Meanings, Numbers, Tables, effects_in

PAINT, TURN = 1, 2  # a set of errands is the sum of its members
_SETS = np.arange(PAINT + TURN + 1)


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
