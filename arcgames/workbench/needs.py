"""The checks that take things out of a level, to see what it needs."""

from collections.abc import Iterator, Sequence

from arcgames.engine.errors import InputError, Where, count, listed
from arcgames.engine.level import Level
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.verdict import Route, until_cleared
from arcgames.engine.workshop import Lessons, Mechanic, Part, Remark
from arcgames.workbench.findings import Context, Review


def check_decoys(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    route = found.intended or found.verdict.moves
    used = _things_used(level, route)
    for part in level.game.workshop.parts(level.data):
        changed = _without(level, [part]) if part.decoy and route else None
        if changed is None or until_cleared(changed, route):
            continue
        if found.intended and used.intersection(part.things):
            why = "the solution needs it"
        elif not _route_within(changed, level.start.left, effort):
            why = "the level cannot be cleared without it"
        else:
            continue
        text = f"{part.name} is marked as a decoy, but {why}; take the mark off"
        found = found.warned(Remark(text, part.where, part.things))
        yield found


def check_unneeded(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    if not found.is_proved(level):
        return
    shortest, idea = len(found.verdict.moves), _things_of_idea(level, found)
    spare: list[Part] = []  # each can go alone with no change to the counts
    stopped = None
    for part in level.game.workshop.parts(level.data):
        changed = None if part.decoy else _without(level, [part])
        if changed is None:
            continue
        try:
            route = _unless_longer(changed, [part], found.verdict.moves, effort)
            if len(route) == shortest and _taught_alike(changed, [part], found, effort):
                spare.append(part)
        except Exhausted as error:  # it may be memory that ran out, and the next search may need less
            stopped = error
            continue
        if idea.intersection(part.things):
            continue
        if part in spare:
            found = found._replace(unneeded=(*found.unneeded, part))
            text = f"it takes the same {count(shortest, 'action')} without {part.name}"
        elif route and _only_passed(part, found.verdict.moves, route):
            text = f"{part.name} only adds {count(shortest - len(route), 'action')} to get past it"
        else:
            continue
        how = "as a decoy" if context.editing else f"with '{part.marking}'"
        found = found.warned(Remark(f"{text}; remove it, or mark it {how}", part.where, part.things))
        yield found
    if stopped:
        raise stopped
    # What the idea uses comes last, so that it is the one of its twins that has to stay.
    spare.sort(key=lambda part: part not in found.unneeded)
    for twins in _twins(level, spare, found, effort) if found.unneeded else ():
        found = _told_once(found, twins)
        yield found


def _twins(level: Level, spare: list[Part], found: Review, effort: Effort) -> Iterator[list[Part]]:
    """The groups of which any one can go, but not all."""

    def can_go(parts: list[Part]) -> bool:
        return len(parts) < 2 or _counts_alike(_without(level, parts), parts, found, effort)

    while not can_go(spare):
        group = spare
        for part in reversed(spare):
            if not can_go(fewer := [other for other in group if other != part]):
                group = fewer
        yield group
        spare = [part for part in spare if part not in group]


def _told_once(found: Review, twins: list[Part]) -> Review:
    """With one remark in place of those on each of the twins."""
    loose = [part for part in twins if part in found.unneeded]
    if not loose:
        return found
    names, every = listed([part.name for part in twins], "or"), "both" if len(twins) == 2 else "all of them"
    text = f"it takes the same {count(len(found.verdict.moves), 'action')} without {names}, but not without {every}"
    kept = listed([part.name for part in twins if part not in loose]) or "one"
    text += f"; keep {kept}, and remove {'the other' if len(twins) == 2 else 'another'} or mark it as a decoy"
    others = [each for each in found.warnings if not any(each.things is part.things for part in loose)]
    things = [thing for part in twins for thing in part.things]
    return found._replace(warnings=[*others, Remark(text, loose[0].where, things)])


def _only_passed(part: Part, shortest: Route, without: Route) -> bool:
    """Whether all that taking the part out saves is the actions that pass over it."""
    other_moves = [sum(move.action is not part.passed_by for move in route) for route in (shortest, without)]
    return len(without) < len(shortest) and other_moves[0] == other_moves[1]


def check_mechanics(level: Level, context: Context, found: Review, effort: Effort) -> Iterator[Review]:
    if not found.is_proved(level):
        return
    workshop, idea = level.game.workshop, _things_of_idea(level, found)
    decoys = [part for part in workshop.parts(level.data) if part.decoy]
    accounted_for = {thing for part in (*found.unneeded, *decoys) for thing in part.things}
    for mechanic in workshop.mechanics(level.data):
        changed = _without(level, [mechanic])
        if changed is None or accounted_for.issuperset(mechanic.things):
            continue
        if mechanic.obstacle and idea.isdisjoint(mechanic.things) and _counts_alike(changed, (), found, effort):
            text = f"it takes the same {count(len(found.verdict.moves), 'action')} without {mechanic.name}"
        elif not mechanic.obstacle and (route := _route_within(changed, level.start.left, effort)):
            text = f"it can be cleared without {mechanic.name}, in {count(len(route), 'action')}"
        else:
            continue
        found = found.warned(Remark(text, mechanic.where, mechanic.things))
        yield found


def _things_of_idea(level: Level, found: Review) -> set[Where]:
    """What the solution uses. With none, it is the route that the level's lessons lead to."""
    return _things_used(level, found.intended or (found.taught and found.taught.route) or ())


def _things_used(level: Level, route: Route) -> set[Where]:
    return {thing for use in level.game.workshop.uses(level.puzzle, route) for thing in use.things}


def _counts_alike(changed: Level | None, gone: Sequence[Part], found: Review, effort: Effort) -> bool:
    shortest = found.verdict.moves
    if changed is None or len(_unless_longer(changed, gone, shortest, effort)) != len(shortest):
        return False
    return _taught_alike(changed, gone, found, effort)


def _taught_alike(changed: Level, gone: Sequence[Part], found: Review, effort: Effort) -> bool:
    """For a level with the same shortest count: whether it is the same too for a player who knows no secret."""
    if not (found.taught and (route := found.taught.route)):
        return True
    if len(route) == len(found.verdict.moves) and until_cleared(changed, route):
        return True
    return len(_unless_longer(changed, gone, route, effort, found.taught.lessons)) == len(route)


def _unless_longer(
    changed: Level, gone: Sequence[Part], best: Route, effort: Effort, lessons: Lessons | None = None
) -> Route:
    """The best route now that these parts are gone, unless it is longer than the best was."""
    if gone and all(part.only_helps for part in gone) and until_cleared(changed, best):
        return best
    return _route_within(changed, len(best), effort, lessons)


def _route_within(level: Level, most: int, effort: Effort, lessons: Lessons | None = None) -> Route:
    effort.best = None
    return level.game.workshop.route_within(level.puzzle, most, effort, lessons) or ()


def _without(level: Level, parts: Sequence[Part | Mechanic]) -> Level | None:
    things = {thing for part in parts for thing in part.things}
    try:
        return level.edited(level.game.workshop.without(level.data, things))
    except InputError:
        return None


NEEDS = check_decoys, check_unneeded, check_mechanics
