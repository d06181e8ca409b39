"""What a pack has shown a player so far, and the fewest actions that need nothing else."""

from collections.abc import Sequence
from functools import lru_cache

from arcgames.engine.level import Level
from arcgames.engine.search import Effort, Solver
from arcgames.engine.state import State
from arcgames.engine.verdict import SHORTEST, Verdict, judge, solver_for
from arcgames.engine.workshop import Lessons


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
