"""A level's solution as moves, and what a route makes use of."""

from collections.abc import Hashable, Sequence

from arcgames.engine.actions import Move
from arcgames.engine.errors import InputError, Problem, count, refuse
from arcgames.engine.level import Level
from arcgames.engine.state import State
from arcgames.engine.workshop import Use

Route = tuple[Move, ...]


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


def until_cleared(level: Level, moves: Sequence[Move], state: State | None = None) -> Route | None:
    """The moves up to the one that clears the level, from its start or from a state, whatever the budget."""
    state = (level.start if state is None else state).with_left(len(moves))
    for number, move in enumerate(moves, 1):
        state = level.game.step(level.puzzle, state, move)
        if state.cleared:
            return tuple(moves[:number])
    return None


def uses_by_key(level: Level, route: Route) -> dict[Hashable, Use]:
    """One for each key: one with something to say, if there is such."""
    found: dict[Hashable, Use] = {}
    for use in level.game.workshop.uses(level.puzzle, route):
        if use.if_skipped or use.key not in found:
            found[use.key] = use
    return found
