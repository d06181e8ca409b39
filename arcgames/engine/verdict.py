"""What is known of a level's solutions: the designer's, the solver's, and the shortest with what has been shown."""

from collections.abc import Hashable, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from arcgames.engine.actions import Move, State
from arcgames.engine.errors import InputError, Problem, count, refuse
from arcgames.engine.level import Level
from arcgames.engine.search import Effort, Exhausted, OutOfMemory, Solver
from arcgames.engine.workshop import Lessons, Use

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


def lessons_shown(levels: Sequence[Level]) -> Lessons | None:
    """By the last of a pack's levels so far. None in a game that hides nothing."""
    level = levels[-1]
    shown = [level.game.workshop.lessons(each.puzzle) for each in (*level.earlier, *levels)]
    return None if shown[-1] is None else frozenset().union(*filter(None, shown))


@lru_cache(1)
def solver_with(level: Level, lessons: Lessons | None) -> Solver[State]:
    return solver_for(level) if lessons is None else level.game.workshop.solver(level.puzzle, lessons)


def judge_shown(levels: Sequence[Level], effort: Effort) -> Verdict:
    """The verdict on the last of a pack's levels so far, for a player who keeps to what has been shown."""
    effort.best = None
    return judge(levels[-1], effort, solver=solver_with(levels[-1], lessons_shown(levels)))


def fewest_shown(levels: Sequence[Level], effort: Effort) -> int | None:
    """None if there is no such way within the budget, or the effort ran out. It searches unless the count is stored."""
    if levels[-1].taught:
        return levels[-1].taught
    verdict = judge_shown(levels, effort)
    return verdict.needs if verdict.kind is SHORTEST else None
