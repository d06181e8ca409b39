"""How a level was played, in groups and in words: the clears by their route, and how far the others came."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from arcgames.engine.errors import InputError, listed
from arcgames.engine.level import Level
from arcgames.engine.verdict import Route, intended_route, uses_by_key
from arcgames.engine.workshop import Use
from arcgames.plays.play import Ending, Help
from arcgames.plays.score import shortest_route
from arcgames.playtests.report.sights import Sight

MOST_TOLD = 3  # of the ways or stops in one sentence


class Reference(NamedTuple):
    """What the plays are compared with."""

    route: Route
    is_solution: bool  # or else it is the solver's

    @property
    def name(self) -> str:
        return "your solution" if self.is_solution else "the shortest route"


@dataclass(eq=False)
class Way:
    """The clears that had one idea. With nothing added or skipped, it is the reference's."""

    added: list[Use]
    skipped: list[Use]
    sights: list[Sight] = field(default_factory=list)  # the shortest route first

    @property
    def is_bypass(self) -> bool:
        return bool(self.added or self.skipped)


@dataclass(eq=False)
class Stop:
    """Those who did not clear it, and first missed the same step."""

    step: int | None  # its index. None if they found every one
    missed: Use | None  # that step or, if none of them did even that much, the wider use that it is part of
    sights: list[Sight]


@dataclass
class Routes:
    """Of some runs on one version of a level."""

    reference: Reference
    steps: list[Use]  # the reference's, in order
    ways: list[Way]  # the reference's own first, even if nobody took it, and then the commonest
    stops: list[Stop]  # the commonest first

    def found_in(self, sight: Sight) -> list[bool]:
        """For each step: whether a run that did not clear the level ever took it."""
        return [step.key in sight.feats for step in self.steps]

    def steps_before(self, stop: Stop) -> int:
        return len(self.steps) if stop.step is None else stop.step


def reference_for(level: Level, now: Level | None) -> Reference | None:
    """The solution that the level has now, if it clears this version too. Else the shortest route, if one is found."""
    if now and now.data["solution"] and now.game is level.game:
        with suppress(InputError):
            if route := intended_route(level.edited(level.data | {"solution": now.data["solution"]})):
                return Reference(route, True)
    route = shortest_route(level)
    return Reference(route, False) if route else None


def tells_of_route(sight: Sight) -> bool:
    """Not if the way was given away, nor if the level has only come into view."""
    run = sight.run
    return bool(run.actions or sight.gave_up) and not (run.shown or run.inherited or Help.HINT in run.help)


def routes_of(level: Level, reference: Reference, sights: Sequence[Sight]) -> Routes:
    meant = uses_by_key(level, reference.route)
    steps = {use.key: use for use in level.game.workshop.steps(level.puzzle, reference.route) if use.did}
    wider = {step.within for step in steps.values()}
    routes = Routes(reference, [step for key, step in steps.items() if key not in wider], [], [])
    routes.ways = _ways(level, reference.route, meant, [sight for sight in sights if sight.cleared])

    by_step: dict[int | None, list[Sight]] = {}
    for sight in (each for each in sights if not each.cleared):
        found = routes.found_in(sight)
        by_step.setdefault(None if all(found) else found.index(False), []).append(sight)
    for index, stopped in sorted(by_step.items(), key=lambda item: -len(item[1])):
        missed = None if index is None else routes.steps[index]
        if missed and missed.within in steps and not any(missed.within in sight.feats for sight in stopped):
            missed = steps[missed.within]
        routes.stops.append(Stop(index, missed, stopped))
    return routes


def _ways(level: Level, reference: Route, meant: dict[Hashable, Use], clears: Sequence[Sight]) -> list[Way]:
    """A route that skips what another skips, and adds all that it adds, is that one with detours."""
    by_route: dict[Route, list[Sight]] = {}
    for sight in clears:
        by_route.setdefault(sight.route, []).append(sight)
    differences = []
    for route, sights in by_route.items():
        done = uses_by_key(level, route)
        skipped = {key: use for key, use in meant.items() if use.did and key not in done}
        added = {key: use for key, use in done.items() if use.did and key not in meant}
        if not skipped:  # then, as for `check`, it is another idea only if it saves actions
            added = {key: use for key, use in added.items() if use.if_added and len(route) < len(reference)}
        differences.append((added, skipped, sights))

    own = Way([], [])
    bypasses: dict[frozenset[Hashable], list[tuple[set[Hashable], Way]]] = {}
    for added, skipped, sights in sorted(differences, key=lambda each: (len(each[0]), len(each[2][0].route))):
        alike = bypasses.setdefault(frozenset(skipped), [])
        way = next((way for needs, way in alike if needs <= added.keys()), None) if added or skipped else own
        if way is None:
            alike.append((set(added), way := Way(_widest(added), _widest(skipped))))
        way.sights += sights
    others = [way for alike in bypasses.values() for _, way in alike]
    ways = [own, *sorted(others, key=lambda way: -len(way.sights))]
    for way in ways:
        way.sights.sort(key=lambda sight: len(sight.route))
    return ways


def _widest(uses: dict[Hashable, Use]) -> list[Use]:
    """Those that point at something on the board come first."""
    return sorted((use for use in uses.values() if use.within not in uses), key=lambda use: not use.things)


def among(sights: Iterable[Sight], these: Iterable[Sight]) -> list[Sight]:
    return list(filter(set(these).__contains__, sights))


def way_words(routes: Routes, way: Way) -> str:
    """To follow a name or a number."""
    if not way.is_bypass:
        return f"followed {routes.reference.name}"
    parts = [listed([use.did for use in way.added])] if way.added else []
    if way.skipped:
        parts.append(f"never {listed([use.did for use in way.skipped], 'or')}")
    return ", and ".join(parts)


def _in_short(way: Way) -> str:
    """What most sets a bypass apart."""
    if not way.skipped:
        return f"also {way.added[0].did}"
    skipped = way.skipped[0]
    alike = (use for use in way.added if use.things and use.did.split()[0] == skipped.did.split()[0])
    return f"{other.did} instead" if (other := next(alike, None)) else f"never {skipped.did}"


def stop_words(routes: Routes, stop: Stop) -> str:
    if stop.missed:
        return f"never {stop.missed.did}"
    return f"found every step of {routes.reference.name}, but never the whole" if routes.steps else "found no way"


def story_of(routes: Routes, sights: Sequence[Sight], noun: str = "") -> list[str]:
    """A sentence on those of these runs that cleared the level, and one on the others. `noun` says what they are."""
    told = []
    if cleared := [sight for sight in sights if sight.cleared]:
        told.append(_shares(cleared, noun, "cleared it", _of_clears(routes, cleared), "took {} other routes"))
    if failed := [sight for sight in sights if not sight.cleared]:
        stops = ((len(among(stop.sights, failed)), stop_words(routes, stop)) for stop in routes.stops)
        groups = sorted((each for each in stops if each[0]), key=lambda each: -each[0])
        ended = "gave up" if all(sight.run.ending is Ending.GAVE_UP for sight in failed) else "did not clear it"
        told.append(_shares(failed, noun, ended, groups, "stuck at {} other steps"))
    return told


def _of_clears(routes: Routes, clears: Sequence[Sight]) -> list[tuple[int, str]]:
    """How many took each way: the reference's first, and then the commonest."""
    taken = [(number, way) for way in routes.ways if (number := len(among(way.sights, clears)))]
    taken.sort(key=lambda each: (each[1].is_bypass, -each[0]))
    short = [(number, _in_short(way) if way.is_bypass else way_words(routes, way)) for number, way in taken]
    told = [words for _, words in short[:MOST_TOLD]]
    return short if len(set(told)) == len(told) else [(number, way_words(routes, way)) for number, way in taken]


def _shares(sights: Sequence[Sight], noun: str, ended: str, groups: list[tuple[int, str]], rest: str) -> str:
    """As in "4 of 6 who cleared it did this; 2 did that"."""
    (first, words), *others = groups
    total, nouns = len(sights), f" {noun}s" if noun else ""
    if total == 1:
        return f"The {noun} that {ended} {words}." if noun else f"{sights[0].tester.name}, who {ended}, {words}."
    share = f"{first:,} of {total:,}" if others else "Both" if total == 2 else f"All {total:,}"
    parts = [f"{share}{nouns} {'that' if noun else 'who'} {ended} {words}"]
    told = others if len(groups) <= MOST_TOLD else others[: MOST_TOLD - 2]
    parts += [f"{number:,} {words}" for number, words in told]
    if left := others[len(told) :]:
        parts.append(f"{sum(number for number, _ in left):,} {rest.format(len(left))}")
    return f"{'; '.join(parts)}."
