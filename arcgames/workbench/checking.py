"""The designer's linter: a level's verdict, then its checks one at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.errors import Progress
from arcgames.engine.level import Level
from arcgames.engine.pack import PACK_FILE, Pack, locate
from arcgames.engine.search import Effort, Exhausted, OutOfMemory
from arcgames.engine.verdict import IMPOSSIBLE, OUT_OF_MEMORY, OUT_OF_TIME, Verdict, judge
from arcgames.engine.workshop import Remark
from arcgames.games import load_pack
from arcgames.workbench.checks import CHECKS
from arcgames.workbench.findings import ALONE, BASELINE_PLACE, Check, Context, Review
from arcgames.workbench.solving import searching

_NO_TIME = Remark("out of time before every warning was looked for; allow more seconds")
_NO_MEMORY = Remark("out of memory before every warning was looked for")


class Checked(NamedTuple):
    """One level's row of `arcgames check`."""

    level: int
    title: str
    shortest: int | None
    budget: int
    slack: int | None
    errors: list[str]
    warnings: list[str]
    unneeded: list[str]
    shortest_taught: int | None
    luck: float | None
    intended: int | None  # the solution's count
    skips: list[str]
    solution: str
    hint: str
    notes: str
    author: str
    par: int | None


def reviews(
    level: Level,
    effort: Effort,
    verdict: Verdict | None = None,
    context: Context = ALONE,
    checks: Sequence[Check] = CHECKS,
) -> Iterator[Review]:
    """The review as it grows: the verdict, then each finding. No work is done until the next is asked for."""
    found = _of_verdict(level, verdict or judge(level, effort))._replace(pending=len(checks))
    yield found
    for check in checks:
        effort.best = None
        try:
            for found in check(level, context, found, effort):  # noqa: B020
                yield found
        except Exhausted as error:
            remark = _NO_MEMORY if isinstance(error, OutOfMemory) else _NO_TIME
            if remark not in found.warnings and found.verdict.kind is not OUT_OF_TIME:
                found = found.warned(remark)
            found = found._replace(unfinished=(*found.unfinished, check))
        found = found._replace(pending=found.pending - 1)
        yield found


def _of_verdict(level: Level, verdict: Verdict) -> Review:
    found = Review(verdict, [], [])
    if level.game.workshop.solved_at_start(level.puzzle):
        return found.failed(Remark("it is already solved at the start; move something out of place"))
    if verdict.kind is OUT_OF_TIME:
        remedy = "simplify the level" if verdict.limit == OUT_OF_MEMORY else "allow more seconds, or simplify the level"
        remark = Remark(f"{verdict}; {remedy}")
        return found.warned(remark) if verdict.moves else found.failed(remark)
    if verdict.kind is IMPOSSIBLE and verdict.needs:
        return found.failed(Remark(f"over budget: {verdict.reason}; raise the budget", ("budget",)))
    if verdict.kind is IMPOSSIBLE:
        return found.failed(Remark(f"unsolvable: {verdict.reason}"))
    return found


def check_pack(pack: Pack, seconds: float, progress: Progress | None = None) -> Iterator[Checked]:
    for index, level in enumerate(pack.levels):
        effort = searching(f"level {index + 1}", seconds, progress)
        *_, found = reviews(level, effort, context=Context(pack.levels[:index], index == 0, level.human))
        shortest, budget = found.verdict.needs, level.start.left
        yield Checked(
            level=index + 1,
            title=level.title,
            shortest=shortest,
            budget=budget,
            slack=None if shortest is None else budget - shortest,
            errors=_placed(pack, index, found.errors),
            warnings=_placed(pack, index, found.warnings),
            unneeded=[part.label for part in found.unneeded],
            shortest_taught=len(found.taught.route) if found.taught and found.taught.route else None,
            luck=found.luck.share if found.luck else None,
            intended=len(found.intended) if found.intended else None,
            skips=found.bypass.skips if found.bypass else [],
            **{key: level.data[key] for key in ("solution", "hint", "notes", "author", "par")},
        )


def _placed(pack: Pack, index: int, remarks: list[Remark]) -> list[str]:
    """Each remark after its file and line."""
    if not remarks or not pack.files:
        return [remark.text for remark in remarks]
    file = pack.files[index]
    document = documents.load(file)
    placed = []
    for remark in remarks:
        if remark.where == BASELINE_PLACE:
            placed.append(f"{_listing_place(pack, index)}: level {index + 1}: {remark.text}")
        else:
            placed.append(f"{file}:{document.line(remark.where)}: {remark.text}")
    return placed


def _listing_place(pack: Pack, index: int) -> str:
    path = locate(pack.address)
    if pack.zipped:
        return str(path)
    listing = path / PACK_FILE if path.is_dir() else path
    return f"{listing}:{documents.load(listing).line(('levels', index, 'human'))}"


def check(source: str | Path, seconds: float = 60) -> list[Checked]:
    """Validate, solve and review each level. Raises InputError if a file is not valid."""
    return list(check_pack(load_pack(source), seconds))
