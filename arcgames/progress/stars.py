"""What a player has earned on a level: a star for a clear, one for par, and one for the fewest actions."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.pack import bundled_names
from arcgames.games import load_pack
from arcgames.plays.play import Help, LevelRun
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.save_file import shelved
from arcgames.plays.saves.shelf import Summary

MOST_STARS = 3
HINTS = {Help.HINT, Help.SHOW_ME, Help.UNRECORDED}


class Record(NamedTuple):
    """A level that the player has cleared."""

    # For each par that it has had at a clear without hints, the fewest actions. None stands for an estimate.
    bests: Mapping[int | None, int] = {}

    @property
    def best(self) -> int | None:
        """None if it was cleared only with hints."""
        return min(self.bests.values(), default=None)

    def joined(self, other: "Record") -> "Record":
        return Record({**self.bests, **{par: min(n, self.bests.get(par, n)) for par, n in other.bests.items()}})


@cache
def _par_ratio(game: AnyGame) -> float | None:
    """How many times the shortest count people take on the game's official levels: the median."""
    if game.name not in bundled_names():
        return None
    levels = load_pack(game.name).levels
    return median(level.human / level.shortest for level in levels if level.human and level.shortest)


class Goals(NamedTuple):
    """What a level's stars ask for. A count is None while it is not known."""

    level: Level
    shortest: int | None
    fewest: int | None  # with what the pack has shown

    @property
    def estimate(self) -> int | None:
        ratio = _par_ratio(self.level.game)
        return round(self.shortest * ratio) if self.shortest and ratio else None

    @property
    def par(self) -> int | None:
        return self.level.par or self.level.human or self.estimate

    @property
    def written_par(self) -> str:
        """An estimate is marked as one."""
        return str(self.level.par or self.level.human or (f"~{self.estimate}" if self.estimate else "–"))

    def stars(self, record: Record | None) -> int:
        """A clear that was within par when it was made keeps that star, whatever par has become."""
        if record is None or record.best is None:
            return 0 if record is None else 1
        if record.best <= (self.fewest or 0):
            return 3
        pars = [*record.bests.items(), (self.par, record.best)]
        return 2 if any(actions <= (par or self.estimate or 0) for par, actions in pars) else 1

    def by_a_secret(self, record: Record | None) -> bool:
        return bool(record and record.best and record.best < (self.fewest or 0))


def stored_goals(level: Level) -> Goals:
    return Goals(level, level.shortest, level.taught or level.shortest)


def earned_by(run: LevelRun, from_own_play: bool = False) -> Record | None:
    """What a clear earns. It goes by the moves that stand, so undo costs nothing."""
    if Help.TAKEN_OVER in run.help:
        return Record() if from_own_play else None
    return Record() if run.help & HINTS else Record({run.par or run.human: run.actions})


def records_of(plays: Sequence[Summary], counts: Callable[[LevelRun], bool] = lambda _: True) -> dict[str, Record]:
    """By level fingerprint."""
    own = {play.header.id for play in plays if not play.header.continues}
    records: dict[str, Record] = {}
    for play in plays:
        for run in filter(counts, play.clears):
            if (record := earned_by(run, play.header.continues in own)) is not None:
                before = records.get(run.fingerprint)
                records[run.fingerprint] = record if before is None else before.joined(record)
    return records


def own_records(library: Library) -> dict[str, Record]:
    """A file that was put in the folder under another name may be anyone's."""
    return records_of([play for play in library.plays() if shelved(play.name).tag])
