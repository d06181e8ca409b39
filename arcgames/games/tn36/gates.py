"""Lower bounds on the flips still to come, on a level with save squares.

Draw a line round some of the squares that runs start from. Any solution that starts inside has a run that
crosses the line, to a save square outside or to the target. Whatever runs come first, the switches must get
from where they are now to one of the programs that do.
"""

from typing import NamedTuple

import numpy as np

from arcgames.engine.search import Effort
from arcgames.games.tn36.flips import FAR, Crossing, flips_to_effect
from arcgames.games.tn36.tables import LOOKS, NEVER, Array, Tables

MOST_GATES = 4
_ROOM = 10_000_000


class Gate(NamedTuple):
    inside: Array  # [block]: whether a run from there has yet to pass this gate
    crossing: Crossing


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
    lines = [(FAR, useful, saves, goal)]  # round them all: the last run, from a save square
    while (outside := saves & ~inside).any():
        flips = _flips_to_end_on(tables, inside)
        effort.tick(100 + tables.size // 2)
        if (easiest := int(flips[outside | goal].min())) < FAR:
            lines.append((easiest, inside, inside, outside | goal))
        inside = inside | (useful & (place == place[outside][flips[outside].argmin()]))
    lines.sort(key=lambda line: -line[0])
    return [
        Gate(inside, Crossing(tables, starts, ends, _ROOM, effort)) for _, inside, starts, ends in lines[:MOST_GATES]
    ]


def _flips_to_end_on(tables: Tables, starts: Array) -> Array:
    """[block]: the fewest switches that must be on for a run from one of the starts to end there."""
    switches_on = flips_to_effect(tables.switches)[:, 0]
    flips = np.where(starts, 0, FAR).astype(np.uint8)
    for after in tables.after:
        blocks = np.flatnonzero(flips < FAR)
        further = np.full_like(flips, FAR)
        np.minimum.at(further, after[blocks].ravel(), (flips[blocks, None] + switches_on).ravel())
        flips = further
    return flips
