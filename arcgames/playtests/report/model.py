"""The playtest report as typed rows, for the command line, the files that it writes and the window."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from arcgames.engine.canvas import Canvas
from arcgames.engine.explainer import Mark
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.state import State
from arcgames.plays.formats.recording import Progress
from arcgames.plays.formats.which_pack import shortest_count
from arcgames.playtests.report.figures import FEW, Figures, Moment, moment_of
from arcgames.playtests.report.gathering import Gathered, Sight, Sources, Tester, gather
from arcgames.playtests.report.stays import Ending

MOST_BOARDS = 12


class Board(NamedTuple):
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

    pack: str  # its title
    number: int
    version: int | None  # from 1, oldest first. None if only one was played
    level: Level
    shortest: int | None
    present: bool  # it is in a pack that was named, as that pack is now
    easier: bool = False  # than the level before it

    @property
    def title(self) -> str:
        return self.level.title

    @property
    def label(self) -> str:
        return f"{self.number} v{self.version}" if self.version else str(self.number)

    @property
    def few(self) -> bool:
        """Whether its medians rest on too few plays to lean on."""
        return len(self.cleared) < FEW

    @cached_property
    def given_up_on(self) -> list[Board]:
        """The commonest first. Boards that differ only in their budget are one."""
        alike: dict[State, list[Sight]] = {}
        for sight in self.sights:
            if sight.stay.ending in (Ending.GAVE_UP, Ending.STOPPED):
                alike.setdefault(sight.stay.state.with_left(0), []).append(sight)
        groups = sorted(alike.values(), key=len, reverse=True)[:MOST_BOARDS]
        return [Board(self.level, group[0].stay.state, list(map(moment_of, group)), len(group)) for group in groups]

    @cached_property
    def tried(self) -> list[Board]:
        """What was most often put to the test, as the game's explainer sees it. Empty for a game with no such thing."""
        times = Counter[State](filter(None, map(attrgetter("experiment"), self.outcomes())))
        moments: dict[State, list[Moment]] = {state: [] for state, _ in times.most_common(MOST_BOARDS)}
        for sight in self.sights if moments else ():
            first_at: dict[State, int] = {}
            for actions, each in enumerate(sight.stay.outcomes, 1):
                if each and each.experiment and each.experiment in moments:
                    first_at.setdefault(each.experiment, actions)
            for state, actions in first_at.items():
                moments[state].append(moment_of(sight, actions))
        describe, puzzle = self.level.game.explainer.describe_experiment, self.level.puzzle
        return [Board(self.level, state, at, times[state], *describe(puzzle, state)) for state, at in moments.items()]


@dataclass
class TesterRow(Figures):
    """One person, or one recording that names nobody."""

    name: str
    owner: bool

    @property
    def plays(self) -> int:
        return len({sight.stay.origin.identity.id for sight in self.sights})

    @property
    def total_seconds(self) -> float | None:
        timed = [sight.stay.seconds for sight in self.sights if sight.stay.seconds is not None]
        return sum(timed) if timed else None

    @property
    def latest(self) -> Sight:
        """The stay that tells how far the tester has got: see its `stay.ending`, and `moment_of` it."""
        return self.sights[-1]


@dataclass
class Report:
    """Many plays, summed up."""

    levels: list[LevelRow]  # by pack and level; a level's versions stand together, oldest first
    testers: list[TesterRow]  # in the order in which they first played
    plays: int
    first_only: bool
    gathered: Gathered

    @property
    def packs(self) -> list[Pack]:
        """Those among the sources."""
        return self.gathered.packs

    @property
    def skipped(self) -> list[str]:
        return self.gathered.skipped

    @property
    def notes(self) -> list[str]:
        return self.gathered.notes

    def switched(self, first_only: bool) -> "Report":
        """The same plays with the switch set so. No file is read again."""
        return _report(self.gathered, first_only)


def build_report(
    sources: Sources,
    first_only: bool = False,
    progress: Progress | None = None,
    resets: str | None = None,
    pack: Pack | None = None,
) -> Report:
    """From plays, folders, zips and packs. A pack stands for the owner's and the testers' plays of it.

    `pack` is what was played where a file does not say, and brings no plays with it.
    Raises InputError if a pack cannot be read. To cancel it, raise from `progress`.
    """
    return _report(gather(sources, resets, progress, pack), first_only)


def _report(gathered: Gathered, first_only: bool) -> Report:
    present = {fingerprint for pack in gathered.packs for fingerprint in pack.fingerprints}
    levels: list[LevelRow] = []
    for (pack, index), group in groupby(gathered.versions, lambda version: (version.pack_title, version.index)):
        versions = list(group)
        before = [row for row in levels if (row.pack, row.number) == (pack, index)]
        for number, version in enumerate(versions, 1):
            level, numbered = version.level, number if len(versions) > 1 else None
            if sights := [sight for sight in version.sights if sight.first or not first_only]:
                is_present = level.fingerprint in present
                row = LevelRow(sights, pack, index + 1, numbered, level, shortest_count(level), is_present)
                row.easier = bool(before) and _is_easier(row, _played_beside(row, before))
                levels.append(row)
    by_tester: dict[Tester, list[Sight]] = {}
    for sight in sorted((sight for row in levels for sight in row.sights), key=lambda sight: sight.stay.date):
        by_tester.setdefault(sight.tester, []).append(sight)
    testers = [TesterRow(sights, tester.name, tester.owner) for tester, sights in by_tester.items()]
    plays = sum(tester.plays for tester in testers) if first_only else gathered.plays
    return Report(levels, testers, plays, first_only, gathered)


def _played_beside(row: LevelRow, versions: list[LevelRow]) -> LevelRow:
    """Of another level's versions, the one that was in the pack when this row's level was last played."""
    pack = row.sights[-1].stay.origin.pack
    assert pack
    return next((other for other in versions if other.level.fingerprint in pack.fingerprints), versions[-1])


def _is_easier(row: LevelRow, other: LevelRow) -> bool:
    """No larger a share gave up, and it was cleared sooner: by time if both were timed, or else by actions."""
    ours, theirs = (row.seconds, other.seconds) if row.seconds and other.seconds else (row.actions, other.actions)
    if ours is None or theirs is None:
        return False
    return ours.median < theirs.median and len(row.gave_up) * len(other.cleared) <= len(other.gave_up) * len(
        row.cleared
    )
