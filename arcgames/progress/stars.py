"""What a player has earned on a level: a star for clearing it, one for par, and one for the shortest count."""

from collections.abc import Iterable
from functools import cache
from statistics import median
from typing import NamedTuple

from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.pack import bundled_names
from arcgames.games import load_pack
from arcgames.plays.saves.events import Help
from arcgames.plays.saves.summary import Summary

MOST_STARS = 3
_SPOILING = {Help.HINT, Help.SHOW_ME, Help.UNRECORDED}


class Par(NamedTuple):
    """The count that earns the second star."""

    actions: int
    estimated: bool


class Record(NamedTuple):
    """A level that the player has cleared."""

    best: int | None = None  # None if it was cleared only in Practice

    def joined(self, other: "Record") -> "Record":
        return Record(min(filter(None, (self.best, other.best)), default=None))


@cache
def _par_ratio(game: AnyGame) -> float | None:
    """How many times the shortest count people take on the game's official levels: the median."""
    if game.name not in bundled_names():
        return None
    return median(
        level.human / level.shortest for level in load_pack(game.name).levels if level.human and level.shortest
    )


def par_of(level: Level, shortest: int | None) -> Par | None:
    if level.human:
        return Par(level.human, estimated=False)
    ratio = _par_ratio(level.game)
    return Par(round(shortest * ratio), estimated=True) if shortest and ratio else None


def stars_of(record: Record | None, par: Par | None, shortest: int | None) -> int:
    if record is None:
        return 0
    if record.best and shortest and record.best <= shortest:
        return 3
    return 2 if record.best and par and record.best <= par.actions else 1


def counts_in_practice(help_had: frozenset[Help], from_own_game: bool) -> bool:
    """Undo, the lens and the guide are fine. Moves that were taken over must be from the player's own Classic game."""
    return not help_had & _SPOILING and (from_own_game or Help.TAKEN_OVER not in help_had)


def records_of(plays: Iterable[Summary]) -> dict[str, Record]:
    """By level fingerprint."""
    plays = list(plays)
    classic = {play.heading.id for play in plays if not play.practice}
    records: dict[str, Record] = {}
    for play in plays:
        for clear in play.standing.clears:
            if play.practice and not counts_in_practice(clear.help, play.heading.continues in classic):
                continue
            record, key = Record(None if play.practice else clear.actions), play.fingerprints[clear.level]
            records[key] = record.joined(records.get(key, record))
    return records
