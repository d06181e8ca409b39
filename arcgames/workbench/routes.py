"""A level's intended route: reading it, writing it, and what a shorter route does otherwise."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, Problem, Where, count, refuse
from arcgames.engine.level import Level
from arcgames.engine.workshop import Use

Route = tuple[Move, ...]


class Bypass(NamedTuple):
    """A shorter route that misses the idea of the intended one."""

    intended: Route
    shorter: Route
    skips: list[str]  # each follows "the shorter route", as "never touches the red pad" does
    things: list[Where]


def intended_route(level: Level) -> Route | None:
    """The moves of the level's solution, if it has one. Raises InputError if it is misspelt or no longer works."""
    if not level.data["solution"]:
        return None
    try:
        moves = level.game.workshop.read_solution(level.puzzle, level.data["solution"])
    except InputError as error:
        cause, remedy, *_ = error.problems[0]
        raise InputError(Problem(f"the solution cannot be read: {cause}", remedy)) from None
    route = until_cleared(level, moves)
    if route is None:
        raise refuse("the solution does not clear the level", "correct it, or clear the level in the editor")
    if len(route) > level.start.left:
        cause = f"the solution takes {count(len(route), level.game.budget_unit)}, over the budget of {level.start.left}"
        raise refuse(cause, "shorten it, or raise the budget")
    return route


def with_solution(level: Level, moves: Sequence[Move]) -> Data:
    """The level's data with these moves, from the last RESET on, as its solution. No moves remove it."""
    start = max((number for number, move in enumerate(moves, 1) if move.action is RESET), default=0)
    return level.data | {"solution": level.game.workshop.write_solution(level.puzzle, moves[start:])}


def until_cleared(level: Level, moves: Sequence[Move]) -> Route | None:
    state = level.start.with_left(len(moves))
    for number, move in enumerate(moves, 1):
        state = level.game.step(level.puzzle, state, move)
        if state.cleared:
            return tuple(moves[:number])
    return None


def find_bypass(level: Level, intended: Route, other: Route) -> Bypass | None:
    """None if the other route is no shorter, or is the same idea with fewer wasted moves."""
    if not 0 < len(other) < len(intended):
        return None
    meant, done = _uses(level, intended), _uses(level, other)
    new = {key: use for key, use in done.items() if use.if_added and key not in meant}
    added = [use for use in new.values() if use.within not in new]
    skipped = {key: use for key, use in meant.items() if use.if_skipped and key not in done}
    named = [use for use in skipped.values() if use.within not in skipped]
    if not added and not named:
        return None
    skips = [*(use.if_added for use in added), *(use.if_skipped for use in named)]
    things = [thing for use in (*added, *named) for thing in use.things]
    return Bypass(intended, other, list(dict.fromkeys(skips)), list(dict.fromkeys(things)))


def name_of(level: Level, thing: Where) -> str:
    """As in "the red pad at the left", for one of a use's things. Empty if it belongs to no part."""
    return next((part.name for part in level.game.workshop.parts(level.data) if thing in part.things), "")


def _uses(level: Level, route: Route) -> dict[Hashable, Use]:
    """One for each key: one with something to say, if there is such."""
    found: dict[Hashable, Use] = {}
    for use in level.game.workshop.uses(level.puzzle, route):
        if use.if_skipped or use.key not in found:
            found[use.key] = use
    return found
