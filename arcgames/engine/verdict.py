"""A solver's answer for a level, replayed on the rules before anyone hears it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from arcgames.engine.actions import Move
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.engine.search import Effort, Exhausted, Solver

SHORTEST, IMPOSSIBLE, OUT_OF_TIME = "shortest", "impossible", "out of time"


class Verdict(NamedTuple):
    kind: str
    moves: tuple[Move, ...] = ()  # they clear the level within its budget, or there are none
    reason: str = ""
    needs: int | None = None  # the proved shortest count, even where that is over the budget

    def __str__(self) -> str:
        if self.kind == SHORTEST:
            return f"{count(len(self.moves), 'action')}, proved shortest"
        if self.kind == IMPOSSIBLE:
            return f"impossible: {self.reason}"
        return f"out of time: best found {len(self.moves)}, unproved" if self.moves else "out of time: nothing found"


@lru_cache(2)
def solver_for(level: Level) -> Solver:
    """Kept, because a solver's tables make the next question about the level quick."""
    return level.game.solver(level.puzzle)


def judge(level: Level, effort: Effort, state: Any = None) -> Verdict:
    """The fewest actions that clear the level without a RESET, from its start or from a state."""
    state = level.start if state is None else state
    try:
        moves, reason = solver_for(level)(state, effort)
    except Exhausted:
        if effort.best is None or len(effort.best) > state.left:
            return Verdict(OUT_OF_TIME)
        return Verdict(OUT_OF_TIME, _replayed(level, state, effort.best))
    if moves is None:
        return Verdict(IMPOSSIBLE, reason=reason)
    moves = _replayed(level, state, moves)
    if len(moves) > state.left:
        reason = f"it takes {count(len(moves), level.game.budget_unit)} and the budget allows {state.left}"
        return Verdict(IMPOSSIBLE, reason=reason, needs=len(moves))
    return Verdict(SHORTEST, moves, needs=len(moves))


def _replayed(level: Level, state: Any, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves up to the one that clears the level."""
    state = state._replace(left=len(moves))
    for number, move in enumerate(moves, 1):
        state = level.game.step(level.puzzle, state, move)
        if state.cleared:
            return tuple(moves[:number])
    raise AssertionError("the solver's answer does not clear the level")
