"""The playtest report as typed rows, for the command line, the files that it writes and the window."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import attrgetter
from statistics import median_high
from typing import NamedTuple

from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import refuse, suggest
from arcgames.engine.explainer import Mark
from arcgames.engine.level import Level
from arcgames.engine.state import State
from arcgames.plays.identity import LevelKey, key_of
from arcgames.plays.play import Kind
from arcgames.plays.saves.log import stored_level
from arcgames.plays.score import shortest_count
from arcgames.playtests.report.figures import FEW, Figures, Moment, Spread, moment_of, spread_of
from arcgames.playtests.report.gathering import Gathered
from arcgames.playtests.report.sights import Sight, Tester
from arcgames.playtests.report.sorting import Slot, settle_testers, sort_into_slots

MOST_BOARDS = 12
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


class Exhibit(NamedTuple):
    """A position that people gave up on, or something that they tried."""

    level: Level
    state: State
    moments: list[Moment]  # one for each play
    times: int  # in all
    words: str = ""  # what was tried
    result: str = ""  # what came of it

    def picture(self) -> Canvas:
        return self.level.game.draw(self.level.puzzle, self.state)

    def marks(self) -> list[Mark]:
        """The lens: in tn36, the path that the program takes and where the block ends."""
        return self.level.game.explainer.lens(self.level.puzzle, self.state)


@dataclass
class LevelRow(Figures):
    """One version of one level."""

    measured: Figures  # the runs that its medians and its baseline rest on
    slot: Slot
    key: LevelKey
    version: int | None  # from 1, oldest first. None if only one was played
    human: int | None
    shortest: int | None
    present: bool  # it is in a pack that was named, as that pack is now
    easier: bool = False  # than the level before it

    @property
    def pack(self) -> str:
        return self.slot.group.title

    @property
    def number(self) -> int:
        return self.slot.number

    @property
    def title(self) -> str:
        return self.key.title

    @property
    def level(self) -> Level:
        return stored_level(self.sights[-1].level_text)

    @property
    def label(self) -> str:
        label = f"{self.number} v{self.version}" if self.version else str(self.number)
        return f"was {label}" if self.slot.stray else label

    @cached_property
    def clears(self) -> list[Moment]:
        """Those that the medians and the baseline rest on."""
        return self.measured.cleared_unaided

    @property
    def actions(self) -> Spread | None:
        return spread_of([clear.actions for clear in self.clears])

    @property
    def seconds(self) -> Spread | None:
        return spread_of([clear.seconds for clear in self.clears if clear.seconds is not None])

    @property
    def gave_up_after(self) -> Spread | None:
        """In actions."""
        return spread_of([moment.actions for moment in self.gave_up])

    @property
    def baseline(self) -> int | None:
        """The upper median: the third of four or five."""
        return median_high(clear.actions for clear in self.clears) if self.clears else None

    @property
    def few(self) -> bool:
        """Whether its medians rest on too few plays to lean on."""
        return len(self.clears) < FEW

    @cached_property
    def given_up_on(self) -> list[Exhibit]:
        """The commonest first. Boards that differ only in their budget are one."""
        alike: dict[State, list[Sight]] = {}
        for sight in self.sights:
            if sight.gave_up:
                alike.setdefault(sight.state.with_left(0), []).append(sight)
        groups = sorted(alike.values(), key=len, reverse=True)[:MOST_BOARDS]
        return [Exhibit(self.level, group[0].state, list(map(moment_of, group)), len(group)) for group in groups]

    @property
    def tried(self) -> list[Exhibit]:
        """What was most often put to the test, as the game's explainer sees it. Empty for a game with no such thing."""
        times = Counter[State](filter(None, map(attrgetter("experiment"), self.outcomes())))
        moments: dict[State, list[Moment]] = {state: [] for state, _ in times.most_common(MOST_BOARDS)}
        for sight in self.sights:
            first_at: dict[State, int] = {}
            for actions, each in enumerate(sight.outcomes, 1):
                if each and each.experiment and each.experiment in moments:
                    first_at.setdefault(each.experiment, actions)
            for state, actions in first_at.items():
                moments[state].append(moment_of(sight, actions))
        if not moments:
            return []
        describe, puzzle = self.level.game.explainer.describe_experiment, self.level.puzzle
        return [Exhibit(self.level, state, at, times[state], *describe(puzzle, state)) for state, at in moments.items()]


@dataclass
class TesterRow(Figures):
    """One person, or one recording that names nobody."""

    tester: Tester

    @property
    def total_seconds(self) -> float | None:
        timed = [sight.run.seconds for sight in self.sights if sight.run.seconds is not None]
        return sum(timed) if timed else None

    @property
    def latest(self) -> Sight:
        """The run that tells how far the tester has got."""
        return self.sights[-1]


def plays_in(sights: Iterable[Sight]) -> int:
    """A full reset in a recording starts another play."""
    return len({(sight.header.id, sight.run.game) for sight in sights})


class Report:
    """Many plays, summed up. Another choice of who counts reads no file again."""

    def __init__(self, gathered: Gathered, first_only: bool = False, include: Iterable[str] = ()) -> None:
        self.gathered, self.first_only = gathered, first_only
        self.include = frozenset(map(_includable, [include] if isinstance(include, str) else include))
        self.packs, self.skipped = gathered.packs, gathered.skipped
        slots, judged = sort_into_slots(gathered, "unclear" in self.include)
        self.notes = [*judged, *settle_testers(slots, gathered.ours), *gathered.notes]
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

        by_tester: dict[Tester, list[Sight]] = {}
        for sight in sorted((sight for row in self.levels for sight in row.sights), key=lambda sight: sight.date):
            by_tester.setdefault(sight.tester, []).append(sight)
        self.testers = [TesterRow(sights, tester) for tester, sights in by_tester.items()]  # by when they first played
        self.plays = plays_in(chain(*by_tester.values()))
        self.left_out = Counter(
            filter(
                None,
                (
                    self._left_out_as(sight)
                    for sight in chain(*by_tester.values())
                    if sight.cleared and not sight.helped
                ),
            )
        )
        if self.left_out:
            kinds = ", ".join(f"{clears:,} {kind}" for kind, clears in self.left_out.items())
            self.notes.insert(0, f"Only testers' first sight is measured. Clears left out unless included: {kinds}.")

    def _left_out_as(self, sight: Sight) -> str:
        """What would have to be included for it to be measured."""
        kind = sight.tester.kind
        if kind is not Kind.TESTER and kind not in self.include:
            return kind.value
        return "" if sight.first or "repeat" in self.include else "repeat"

    def _rows(self, slot: Slot, versions: dict[str, list[Sight]]) -> Iterator[LevelRow]:
        pack = slot.group.pack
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
            measured = Figures([sight for sight in sights if not self._left_out_as(sight)])
            if sights:
                version = number if len(versions) > 1 else None
                shortest = latest.shortest or shortest_count(
                    now if now and present else stored_level(latest.level_text)
                )
                yield LevelRow(sights, measured, slot, key, version, human, shortest, present)


def _includable(word: str) -> str:
    plain = word.strip().lower().removesuffix("s")
    if plain not in INCLUDABLE:
        raise refuse(f"a report cannot include {word!r:.40}", suggest(plain, INCLUDABLE))
    return plain


def _is_easier(row: LevelRow, before: Sequence[LevelRow]) -> bool:
    """No larger a share gave up, and it was cleared sooner: by time if both were timed, or else by actions."""
    if not before:
        return False
    played_beside = row.sights[-1].pack.fingerprints
    other = next((each for each in before if each.key.fingerprint in played_beside), before[-1])
    ours, theirs = (row.seconds, other.seconds) if row.seconds and other.seconds else (row.actions, other.actions)
    if ours is None or theirs is None or ours.median >= theirs.median:
        return False
    return len(row.measured.gave_up) * len(other.clears) <= len(other.measured.gave_up) * len(row.clears)
