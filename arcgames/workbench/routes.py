"""A level's intended route: writing it, and what a shorter route does otherwise."""

from collections.abc import Sequence
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.level import Level
from arcgames.engine.routes import Route, uses_by_key


class Bypass(NamedTuple):
    """A shorter route that misses the idea of the intended one."""

    intended: Route
    shorter: Route
    skips: list[str]  # each follows "the shorter route", as "never touches the red pad" does
    things: list[Where]


def with_solution(level: Level, moves: Sequence[Move]) -> Data:
    """The level's data with these moves, from the last RESET on, as its solution. No moves remove it."""
    start = max((number for number, move in enumerate(moves, 1) if move.action is RESET), default=0)
    return level.data | {"solution": level.game.workshop.write_solution(level.puzzle, moves[start:])}


def find_bypass(level: Level, intended: Route, other: Route) -> Bypass | None:
    """None if the other route is no shorter, or is the same idea with fewer wasted moves."""
    if not 0 < len(other) < len(intended):
        return None
    meant, done = uses_by_key(level, intended), uses_by_key(level, other)
    new = {key: use for key, use in done.items() if use.if_added and key not in meant}
    added = [use for use in new.values() if use.within not in new]
    skipped = {key: use for key, use in meant.items() if use.if_skipped and key not in done}
    named = [use for use in skipped.values() if use.within not in skipped]
    if not added and not named:
        return None
    skips = [*(use.if_added for use in added), *(use.if_skipped for use in named)]
    things = [thing for use in (*added, *named) for thing in use.things]
    return Bypass(intended, other, list(dict.fromkeys(skips)), list(dict.fromkeys(things)))
