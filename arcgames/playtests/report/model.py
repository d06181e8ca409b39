"""The playtest report as typed rows, for the command line, the files that it writes and the window."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import comb

from arcgames.engine.errors import refuse, suggest
from arcgames.engine.level import Level
from arcgames.engine.pack import bundled_names
from arcgames.games import bundled_pack
from arcgames.plays.identity import key_of
from arcgames.plays.play import Kind
from arcgames.plays.saves.log import stored_level
from arcgames.plays.score import shortest_count
from arcgames.playtests.report.choices import Choice, Verb
from arcgames.playtests.report.gathering import Gathered, PackGroup, Slot, group_of, sort_into_slots
from arcgames.playtests.report.people import settle_testers
from arcgames.playtests.report.routes import Routes, reference_for, routes_of, tells_of_route
from arcgames.playtests.report.rows import Figures, LevelRow, TesterRow, plays_in
from arcgames.playtests.report.sights import Sight, Tester

CHANCE = 0.05
# What the designer may let into the medians and baselines, besides testers' first sight of a level.
INCLUDABLE = {
    "visitor": "Booth visitors",
    "owner": "Your own plays, and others that were not blind",
    "agent": "Agents",
    "unknown": "Recordings that do not say who played",
    "solver": "Solutions",
    "repeat": "Second sights of a level",
    "unclear": "Plays that may be of another pack",
}


class Report:
    """Many plays, summed up. Another choice of who counts reads no file again."""

    def __init__(self, gathered: Gathered, first_only: bool = False, include: Iterable[str] = ()) -> None:
        self.gathered, self.first_only = gathered, first_only
        self.asked = frozenset(map(_includable, [include] if isinstance(include, str) else include))
        self.packs, self.skipped = gathered.packs, gathered.skipped
        slots, judged = sort_into_slots(gathered, lambda group: "unclear" in self._included(group))
        self.groups = list(dict.fromkeys([*map(group_of, self.packs), *(slot.group for slot in slots.values())]))
        self.include = self.asked.union(*map(self._included, self.groups))
        about_people, chosen = settle_testers(slots, gathered.ours, gathered.choices)
        inclusions = {each for group in self.groups for each in self._inclusions(group)}
        self.choices = [each for each in gathered.choices if each in about_people or each in inclusions]
        if inclusions:
            whom = ", ".join(sorted({each.whom for each in inclusions}))
            chosen.append(f"Included, as you chose in the window: {whom}.")
        self.notes = [*judged, *chosen, *gathered.notes]
        versions: dict[Slot, dict[str, list[Sight]]] = {}
        for sight in filter(slots.__contains__, gathered.sights):
            versions.setdefault(slots[sight], {}).setdefault(sight.run.fingerprint, []).append(sight)

        self.levels: list[LevelRow] = []  # by pack and level; a level's versions stand together, oldest first
        rows_of: dict[Slot, list[LevelRow]] = {}
        for slot in sorted(versions, key=lambda slot: (slot.group.title, bool(slot.stray), slot.number)):
            rows_of[slot] = list(self._rows(slot, versions[slot]))
            self.levels += rows_of[slot]
            for row in rows_of[slot] if not slot.stray else ():
                row.easier = _is_easier(row, rows_of.get(Slot(slot.group, slot.number - 1), []))
        for row in self.levels:
            row.routes = _routes_on(row)

        by_tester: dict[Tester, list[Sight]] = {}
        for sight in sorted((sight for row in self.levels for sight in row.sights), key=lambda sight: sight.date):
            by_tester.setdefault(sight.tester, []).append(sight)
        self.testers = [TesterRow(sights, tester) for tester, sights in by_tester.items()]  # by when they first played
        self.plays = plays_in(chain(*by_tester.values()))
        self.left_out = Counter[str]()  # unaided clears, by what would have to be included
        for row in self.levels:
            included = self._included(row.slot.group)
            clears = (sight for sight in row.sights if sight.unaided)
            self.left_out.update(filter(None, (_left_out_as(sight, included) for sight in clears)))
        if self.left_out:
            kinds = ", ".join(f"{clears:,} {kind}" for kind, clears in self.left_out.items())
            self.notes.insert(0, f"Only testers' first sight is measured. Clears left out unless included: {kinds}.")

    def _inclusions(self, group: PackGroup) -> list[Choice]:
        return [each for each in self.gathered.choices if each.verb is Verb.INCLUDE and group.is_among(each.packs)]

    def _included(self, group: PackGroup) -> frozenset[str]:
        return self.asked.union(each.whom for each in self._inclusions(group))

    def _rows(self, slot: Slot, versions: dict[str, list[Sight]]) -> Iterator[LevelRow]:
        pack, included = slot.group.pack, self._included(slot.group)
        now = pack.levels[slot.number - 1] if pack and not slot.stray else None
        for number, (fingerprint, sights) in enumerate(versions.items(), 1):
            present = now is not None and now.fingerprint == fingerprint
            latest = sights[-1]
            key = key_of(now) if now and present else latest.pack.levels[latest.run.level]
            humans = [sight.run.human for sight in sights]  # the latest baseline holds
            if now and now.measured and now.measured[0] == fingerprint:
                humans.append(now.measured[1])
            human = now.human if now and present else next(filter(None, reversed(humans)), None)
            if self.first_only:
                sights = [sight for sight in sights if sight.first and not sight.tester.is_ours]
            measured = Figures([sight for sight in sights if not _left_out_as(sight, included)])
            if sights:
                version = number if len(versions) > 1 else None
                shortest = latest.shortest or shortest_count(
                    now if now and present else stored_level(latest.level_text)
                )
                yield LevelRow(sights, measured, slot, key, version, human, shortest, present, now or _bundled(slot))


def _routes_on(row: LevelRow) -> Routes | None:
    sights = [*row.leads, *filter(tells_of_route, row.agents.sights)]
    # Years of Dailies are thousands of levels, each cleared once. Solving all of those would take minutes.
    if not sights or (len(sights) == 1 and sights[0].cleared and not row.now):
        return None
    reference = reference_for(row.level, row.now)
    return routes_of(row.level, reference, sights) if reference else None


def _bundled(slot: Slot) -> Level | None:
    """A bundled pack's solutions are at hand even if it was not named."""
    outline = slot.group.outline
    if slot.stray or not outline.id or outline.id not in bundled_names():
        return None
    levels = bundled_pack(outline.id).levels
    return levels[slot.number - 1] if slot.number <= len(levels) else None


def _includable(word: str) -> str:
    plain = word.strip().lower().removesuffix("s")
    if plain not in INCLUDABLE:
        raise refuse(f"a report cannot include {word!r:.40}", suggest(plain, INCLUDABLE))
    return plain


def _left_out_as(sight: Sight, included: frozenset[str]) -> str:
    """What would have to be included for it to be measured."""
    if sight.kind is not Kind.TESTER and sight.kind not in included:
        return sight.kind.value
    return "" if sight.first or "repeat" in included else "repeat"


def _is_easier(row: LevelRow, before: Sequence[LevelRow]) -> bool:
    """No larger a share failed, and more plays cleared it sooner than the one before than chance would explain.

    Each play is compared with itself, as those who get as far as a later level are the better players.
    """
    if not before:
        return False
    played_beside = row.sights[-1].pack.fingerprints
    other = next((each for each in before if each.key.fingerprint in played_beside), before[-1])
    earlier = {(sight.header.id, sight.run.game): sight.run for sight in other.measured.sights if sight.unaided}
    sooner = pairs = 0
    for sight in row.measured.sights:
        if sight.unaided and (then := earlier.get((sight.header.id, sight.run.game))):
            now, pairs = sight.run, pairs + 1
            sooner += now.seconds < then.seconds if now.seconds and then.seconds else now.actions < then.actions
    by_chance = sum(comb(pairs, more) for more in range(sooner, pairs + 1)) / 2**pairs  # the sign test
    return by_chance <= CHANCE and _failures(row) * len(other.clears) <= _failures(other) * len(row.clears)


def _failures(row: LevelRow) -> int:
    return sum(tells_of_route(sight) and not sight.cleared for sight in row.measured.sights)
