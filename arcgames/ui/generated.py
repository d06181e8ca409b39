"""The board of a Daily or an Endless: the one already played, or else a new one."""

from functools import lru_cache

from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.source import Daily, Endless
from arcgames.plays.saves.library import Library
from arcgames.progress.puzzles import Tries, difficulty_on


def stored_pack(library: Library, tries: Tries) -> Pack | None:
    """A board stays what it was when it was first played, though a later generator would make another."""
    return next(filter(None, map(library.pack_of, tries.plays)), None)


def new_pack(source: Daily | Endless) -> Pack:
    """Slow: it is for a job that solves."""
    if isinstance(source, Daily):
        day = source.day
        level = _level(source.game, int(f"{day:%Y%m%d}"), difficulty_on(day))
        return Pack(source, f"Daily {source.game}, {day.day} {day:%b}", (level,))
    return Pack(source, f"Endless {source.game}", (_level(source.game, source.seed or 0, source.difficulty),))


@lru_cache(32)
def _level(game: str, seed: int, difficulty: int) -> Level:
    from arcgames.workbench.generating import invent_level

    return invent_level(game, seed, difficulty)
