"""A solver's answer for a level, replayed on the rules before anyone hears it."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from arcgames.engine.actions import Move
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.engine.routes import until_cleared
from arcgames.engine.search import Effort, Exhausted, OutOfMemory, Solver
from arcgames.engine.state import State


class VerdictKind(Enum):
    """How a search ended. The values are what `solve --json` prints."""

    SHORTEST = "shortest"
    IMPOSSIBLE = "impossible"
    OUT_OF_TIME = "out of time"


SHORTEST, IMPOSSIBLE, OUT_OF_TIME = VerdictKind
OUT_OF_MEMORY = "out of memory"  # the reason of an unproved verdict that more time would not change


class Verdict(NamedTuple):
    """What is known of a level's shortest solution."""

    kind: VerdictKind
    moves: tuple[Move, ...] = ()  # they clear the level within its budget, or there are none
    reason: str = ""
    needs: int | None = None  # the proved shortest count, even where that is over the budget

    @property
    def limit(self) -> str:
        """What stopped a search that ended unproved."""
        return self.reason or OUT_OF_TIME.value

    def __str__(self) -> str:
        if self.kind is SHORTEST:
            return f"{count(len(self.moves), 'action')}, proved shortest"
        if self.kind is IMPOSSIBLE:
            return f"impossible: {self.reason}"
        found = f"best found {len(self.moves)}, unproved" if self.moves else "nothing found"
        return f"{self.limit}: {found}"


@lru_cache(1)
def solver_for(level: Level) -> Solver[State]:
    """Kept, because a solver's tables make the next question about the level quick."""
    return level.game.workshop.solver(level.puzzle)


def judge(level: Level, effort: Effort, state: State | None = None, solver: Solver[State] | None = None) -> Verdict:
    """The fewest actions that clear the level without a RESET, from its start or from a state."""
    state = level.start if state is None else state
    try:
        moves, reason = (solver or solver_for(level))(state, effort)
    except Exhausted as stop:
        reason = OUT_OF_MEMORY if isinstance(stop, OutOfMemory) else ""
        if effort.best is None or len(effort.best) > state.left:
            return Verdict(OUT_OF_TIME, reason=reason)
        return Verdict(OUT_OF_TIME, _replayed(level, state, effort.best), reason)
    if moves is None:
        return Verdict(IMPOSSIBLE, reason=reason)
    moves = _replayed(level, state, moves)
    if len(moves) > state.left:
        reason = f"it takes {count(len(moves), level.game.budget_unit)} and the budget allows {state.left}"
        return Verdict(IMPOSSIBLE, reason=reason, needs=len(moves))
    return Verdict(SHORTEST, moves, needs=len(moves))


def _replayed(level: Level, state: State, moves: Sequence[Move]) -> tuple[Move, ...]:
    route = until_cleared(level, moves, state)
    if route is None:
        raise AssertionError("the solver's answer does not clear the level")
    return route
