"""What a player has earned on a level: a star for clearing it, one for par, and one for the shortest count."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.pack import bundled_names
from arcgames.games import load_pack
from arcgames.plays.play import Help, LevelRun
from arcgames.plays.saves.file_names import shelved
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.summary import Summary

MOST_STARS = 3
_SPOILING = {Help.HINT, Help.SHOW_ME, Help.UNRECORDED}


class Par(NamedTuple):
    """The count that earns the second star."""

    actions: int
    estimated: bool


class Record(NamedTuple):
    """A level that the player has cleared."""

    # For each human baseline that it has had at a clear in Classic, the fewest actions.
    bests: Mapping[int | None, int] = {}

    @property
    def best(self) -> int | None:
        """None if it was cleared only in Practice."""
        return min(self.bests.values(), default=None)

    def joined(self, other: "Record") -> "Record":
        return Record({**self.bests, **{human: min(n, self.bests.get(human, n)) for human, n in other.bests.items()}})


@cache
def _par_ratio(game: AnyGame) -> float | None:
    """How many times the shortest count people take on the game's official levels: the median."""
    if game.name not in bundled_names():
        return None
    return median(
        level.human / level.shortest for level in load_pack(game.name).levels if level.human and level.shortest
    )


def par_of(level: Level, shortest: int | None, human: int | None) -> Par | None:
    if human:
        return Par(human, estimated=False)
    ratio = _par_ratio(level.game)
    return Par(round(shortest * ratio), estimated=True) if shortest and ratio else None


def stars_of(record: Record | None, level: Level, shortest: int | None) -> int:
    """A clear that was within par when it was made keeps that star, whatever the baseline has become."""
    if record is None or record.best is None:
        return 0 if record is None else 1
    if shortest and record.best <= shortest:
        return 3
    for human, actions in [*record.bests.items(), (level.human, record.best)]:
        if (par := par_of(level, shortest, human)) and actions <= par.actions:
            return 2
    return 1


def earned_by(run: LevelRun, practice: bool, from_own_game: bool) -> Record | None:
    """What clearing the level earns. In Practice undo, the lens and the guide are fine, and moves that were taken
    over must be from the player's own Classic game.
    """
    if not practice:
        return Record({run.human: run.actions})
    spoiled = run.help & _SPOILING or (Help.TAKEN_OVER in run.help and not from_own_game)
    return None if spoiled else Record()


def records_of(plays: Sequence[Summary], counts: Callable[[LevelRun], bool] = lambda _: True) -> dict[str, Record]:
    """By level fingerprint."""
    classic = {play.header.id for play in plays if not play.practice}
    records: dict[str, Record] = {}
    for play in plays:
        for run in filter(counts, play.clears):
            if (record := earned_by(run, play.practice, play.header.continues in classic)) is not None:
                before = records.get(run.fingerprint)
                records[run.fingerprint] = record if before is None else before.joined(record)
    return records


def own_records(library: Library) -> dict[str, Record]:
    """A file that was put in the folder under another name may be anyone's."""
    return records_of([play for play in library.plays() if shelved(play.name).tag])
