"""The route that hints follow from a position: one that the player could have thought of, where there is one."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from arcgames.engine.actions import Move, State
from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.search import Effort, Solver
from arcgames.engine.verdict import IMPOSSIBLE, Route, Verdict, judge, lessons_shown, solver_with, until_cleared


class Advice(NamedTuple):
    """What the solver makes of a position."""

    moves: Route = ()
    trouble: str = ""
    back: int = 0  # how many undos lead to the last position that can be cleared


def advise(levels: Sequence[Level], attempt: Sequence[State], effort: Effort) -> Advice:
    """Advice for the last of an attempt's states, on the last of a pack's levels so far."""
    level = levels[-1]

    def verdict(state: State, solver: Solver[State] | None = None) -> Verdict:
        effort.best = None
        if state.left <= 0:
            return Verdict(IMPOSSIBLE, reason="the budget is spent")
        return judge(level, effort, state, solver)

    state = attempt[-1]
    if intended := _rest_of_intended(level, state):
        return Advice(intended)
    if shown := lessons_shown(levels):
        lessons = shown | level.game.explainer.lessons_in_hand(level.puzzle, state)
        if taught := verdict(state, solver_with(level, lessons)).moves:
            return Advice(taught)
    now = verdict(state)
    if now.moves:
        return Advice(now.moves)
    if now.kind != IMPOSSIBLE:
        return Advice(trouble="No solution turned up in time.")
    # Once a level cannot be cleared, no move mends that; so the turning point is found by halving.
    good, bad = -1, len(attempt) - 1
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if verdict(attempt[middle]).moves else (good, middle)
    if good < 0:
        return Advice(trouble=f"This level cannot be cleared: {now.reason}.")
    return Advice(trouble=f"It can no longer be cleared: {now.reason}.", back=len(attempt) - 1 - good)


def kept_route(level: Level, route: Route, made: Move, state: State) -> Route:
    """What is left of a route if the move that led to this state was one of its own out of turn, or did no harm.

    A player who heads for a ghost in an order of their own is then not sent somewhere else.
    """
    if made in route:
        place = route.index(made)
        route = route[:place] + route[place + 1 :]
    return until_cleared(level, route[: state.left], state) or ()


def _rest_of_intended(level: Level, state: State) -> Route:
    """The designer's solution, which their hint is about, if the position lies on it."""
    moves: list[Move] = []
    with suppress(InputError):
        moves = level.game.workshop.read_solution(level.puzzle, level.data["solution"])
    on_route, rest = level.start, []
    for made, move in enumerate(moves[: level.start.left]):
        if on_route.with_left(state.left) == state:
            rest = moves[made:]
        on_route = level.game.step(level.puzzle, on_route, move)
    return until_cleared(level, rest[: state.left], state) or ()
