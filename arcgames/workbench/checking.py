"""The designer's linter."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.search import Effort, Exhausted, OutOfMemory
from arcgames.engine.verdict import IMPOSSIBLE, OUT_OF_MEMORY, OUT_OF_TIME, Verdict, judge, solver_for
from arcgames.engine.workshop import Mechanic, Remark
from arcgames.games import load_pack
from arcgames.workbench.solving import Progress, searching


class Review(NamedTuple):
    """All that `check` found in one level."""

    verdict: Verdict
    errors: list[Remark]
    warnings: list[Remark]


class Checked(NamedTuple):
    """One level's row of `arcgames check`."""

    level: int
    title: str
    shortest: int | None
    budget: int
    slack: int | None
    errors: list[str]
    warnings: list[str]


def review(level: Level, effort: Effort, verdict: Verdict | None = None) -> Review:
    """Everything that `check` has to say of a level, within one effort."""
    verdict = verdict or judge(level, effort)
    errors: list[Remark] = []
    warnings: list[Remark] = []
    if level.game.workshop.solved_at_start(level.puzzle):
        errors.append(Remark("it is already solved at the start; move something out of place"))
    elif verdict.kind is OUT_OF_TIME:
        remedy = "simplify the level" if verdict.limit == OUT_OF_MEMORY else "allow more seconds, or simplify the level"
        remark = Remark(f"{verdict}; {remedy}")
        if verdict.moves:
            warnings.append(remark)
        else:
            errors.append(remark)
    elif verdict.kind is IMPOSSIBLE and verdict.needs:
        errors.append(Remark(f"over budget: {verdict.reason}; raise the budget", ("budget",)))
    elif verdict.kind is IMPOSSIBLE:
        errors.append(Remark(f"unsolvable: {verdict.reason}"))
    try:
        warnings += level.game.workshop.remarks(level.puzzle, solver_for(level), effort)
        if not errors and verdict.needs:
            for mechanic in level.game.workshop.mechanics(level.data):
                if needless := _if_needless(level, mechanic, verdict.needs, effort):
                    warnings.append(needless)
    except OutOfMemory:
        if verdict.kind is not OUT_OF_TIME:
            warnings.append(Remark("out of memory before every warning was looked for"))
    except Exhausted:
        if verdict.kind is not OUT_OF_TIME:
            warnings.append(Remark("out of time before every warning was looked for; allow more seconds"))
    return Review(verdict, errors, warnings)


def _if_needless(level: Level, mechanic: Mechanic, shortest: int, effort: Effort) -> Remark | None:
    try:
        plainer = level.edited(mechanic.without)
    except InputError:
        return None
    effort.best = None
    moves = level.game.workshop.solver(plainer.puzzle)(plainer.start, effort).moves
    if moves and mechanic.obstacle and len(moves) == shortest:
        return Remark(f"it takes the same {shortest} actions without {mechanic.name}", mechanic.where, mechanic.things)
    if moves and not mechanic.obstacle and len(moves) <= level.start.left:
        return Remark(
            f"it can be cleared without {mechanic.name}, in {len(moves)} actions", mechanic.where, mechanic.things
        )
    return None


def check_pack(pack: Pack, seconds: float, progress: Progress | None = None) -> Iterator[Checked]:
    for number, level in enumerate(pack.levels, 1):
        verdict, errors, warnings = review(level, searching(f"level {number}", seconds, progress))
        budget = level.start.left
        slack = None if verdict.needs is None else budget - verdict.needs
        yield Checked(
            number, level.title, verdict.needs, budget, slack, _placed(level, errors), _placed(level, warnings)
        )


def _placed(level: Level, remarks: list[Remark]) -> list[str]:
    if not remarks or level.path is None:
        return [remark.text for remark in remarks]
    document = documents.load(level.path)
    return [f"{level.path}:{document.line(remark.where)}: {remark.text}" for remark in remarks]


def check(source: str | Path, seconds: float = 60) -> list[Checked]:
    """Validate and solve each level. Raises InputError if a file is not valid."""
    return list(check_pack(load_pack(source), seconds))
