"""The checks that follow the verdict. Each takes the review so far, and yields it with each thing that it adds."""

from collections.abc import Iterator, Sequence

from arcgames.engine.errors import InputError, count, listed
from arcgames.engine.level import Level
from arcgames.engine.routes import Route, intended_route
from arcgames.engine.search import Effort
from arcgames.engine.taught import lessons_shown, solver_with
from arcgames.engine.verdict import IMPOSSIBLE, solver_for
from arcgames.engine.workshop import Lessons, Remark
from arcgames.workbench.findings import BASELINE_PLACE, Check, Context, Review, Taught
from arcgames.workbench.luck import ATTEMPTS, BAR, Luck, measure_luck, percent
from arcgames.workbench.needs import NEEDS
from arcgames.workbench.routes import find_bypass

_SECRET_SAVES = 2  # actions. An instruction that was never shown and saves more is worth a warning


def check_baseline(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    baseline, shortest = context.baseline, found.verdict.needs
    if level.measured and not level.human:
        text = f"this version has no human baseline, as {level.measured[1]} was measured on an earlier one; "
        text += "playtest it again, or remove 'measured on' to keep that number"
        yield found.warned(Remark(text, BASELINE_PLACE))
    if baseline and shortest and baseline < shortest:
        text = f"the baseline of {baseline} is below the shortest count, {shortest}; raise it, or remove it"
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
