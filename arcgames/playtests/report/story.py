"""A level's routes in words."""

from collections.abc import Sequence

from arcgames.engine.errors import listed
from arcgames.plays.play import Ending
from arcgames.playtests.report.routes import Routes, Stop, Way, among
from arcgames.playtests.report.sights import Sight

MOST_TOLD = 3  # of the ways or stops in one sentence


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
