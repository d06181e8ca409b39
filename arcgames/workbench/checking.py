"""The designer's linter: a level's verdict, then its checks one at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.errors import InputError, Progress, count, listed
from arcgames.engine.level import Level
from arcgames.engine.pack import PACK_FILE, Pack, locate
from arcgames.engine.search import Effort, Exhausted, OutOfMemory
from arcgames.engine.verdict import (
    IMPOSSIBLE,
    OUT_OF_MEMORY,
    OUT_OF_TIME,
    Route,
    Verdict,
    intended_route,
    judge,
    lessons_shown,
    solver_for,
    solver_with,
)
from arcgames.engine.workshop import Lessons, Remark
from arcgames.games import load_pack
from arcgames.workbench.findings import ALONE, BASELINE_PLACE, Check, Context, Review, Taught, find_bypass
from arcgames.workbench.luck import ATTEMPTS, BAR, Luck, measure_luck, percent
from arcgames.workbench.needs import NEEDS
from arcgames.workbench.solving import searching

_SECRET_SAVES = 2  # actions. An instruction that was never shown and saves more is worth a warning
_NO_TIME = Remark("out of time before every warning was looked for; allow more seconds")
_NO_MEMORY = Remark("out of memory before every warning was looked for")


def check_baseline(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    baseline, shortest = context.baseline, found.verdict.needs
    if level.measured and not level.human:
        text = f"this version has no human baseline, as {level.measured[1]} was measured on an earlier one; "
        text += "playtest it again, or remove 'measured on' to keep that number"
        yield found.warned(Remark(text, BASELINE_PLACE))
    if baseline and shortest and baseline < shortest:
        text = f"the human baseline of {baseline} is below the shortest count, {shortest}; raise it, or remove it"
        remark = Remark(text, BASELINE_PLACE)
        yield found.failed(remark) if context.editing else found.warned(remark)


def check_route(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    try:
        intended = intended_route(level)
    except InputError as error:
        yield found.failed(Remark(str(error), ("solution",)))
        return
    found = found._replace(intended=intended)
    if intended and found.taught and (unshown := _unshown(level, intended, found.taught.lessons)):
        text = f"the solution uses {listed(unshown)}, which nothing has shown; add a demo, or solve it another way"
        found = found.warned(Remark(text, ("solution",)))
    shorter = found.fair_route if found.taught and found.taught.secret else found.verdict.moves
    if intended and (bypass := find_bypass(level, intended, shorter)):
        lengths = f"{count(len(bypass.shorter), 'action')}, against the solution's {len(intended)}"
        remark = Remark(f"a shorter route ({lengths}) {listed(bypass.skips)}", ("solution",), bypass.things)
        found = found._replace(bypass=bypass).warned(remark)
    yield found


def check_remarks(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    yield found.warned(*level.game.workshop.remarks(level.puzzle, solver_for(level), effort))


def check_taught(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    lessons, shortest = lessons_shown([*context.earlier, level]), found.verdict.moves
    if lessons is None or not found.is_proved(level):
        return
    unshown = level.game.workshop.unshown(level.puzzle, shortest, lessons)
    route = solver_with(level, lessons)(level.start, effort).moves if unshown else shortest
    if route is None:
        otherwise = "it cannot be cleared with what is shown"
    elif len(route) > level.start.left:
        otherwise = f"it takes {count(len(route), 'action')} with what is shown, which is over the budget"
    elif len(route) > len(shortest) + _SECRET_SAVES and any(pattern.new for pattern in unshown):
        otherwise = f"it takes {count(len(route), 'action')} with what is shown"
    else:
        yield found._replace(taught=Taught(route, lessons, secret=len(route) > len(shortest)))
        return
    text = f"the shortest route uses {listed(_unshown(level, shortest, lessons))}, which no demo has shown"
    yield found._replace(taught=Taught(route, lessons)).warned(Remark(f"{text}; {otherwise}"))


def _unshown(level: Level, route: Route, lessons: Lessons) -> list[str]:
    return list(dict.fromkeys(pattern.name for pattern in level.game.workshop.unshown(level.puzzle, route, lessons)))


def check_par(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    par, budget, fewest = level.par, level.start.left, len(found.fair_route)
    if par and par > budget:
        yield found.failed(Remark(f"the par of {par} is over the budget of {budget}; lower it", ("par",)))
    elif par and found.verdict.needs and par < fewest:
        least = "the shortest count" if fewest == found.verdict.needs else "the fewest actions with what is shown"
        yield found.failed(Remark(f"the par of {par} is below {least}, {fewest}; raise it", ("par",)))


def check_luck(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    if found.verdict.kind is IMPOSSIBLE:
        yield found._replace(luck=Luck(0, ATTEMPTS))  # no attempt can clear it
        return
    luck = measure_luck(level, effort)
    found = found._replace(luck=luck)
    if luck.over_bar and not context.first:
        rate = f"random play clears it in {percent(luck.share)} of attempts, and the bar is 1 in {BAR:,}"
        found = found.warned(Remark(f"{rate}; make it longer, or lower the budget"))
    yield found


# In the order in which they are asked. The slowest come last.
CHECKS: Sequence[Check] = (check_baseline, check_remarks, check_taught, check_route, check_par, check_luck, *NEEDS)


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
