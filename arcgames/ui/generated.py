"""The board of a Daily or an Endless: the one already played, or else a new one."""

from functools import partial

from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.source import Daily, Endless
from arcgames.plays.saves.library import Library
from arcgames.progress.puzzles import Tries, difficulty_on
from arcgames.ui.kit.jobs import Job

_MOST_KEPT = 32
_made: dict[tuple[str, int, int], Level] = {}


def stored_pack(library: Library, tries: Tries) -> Pack | None:
    """A board stays what it was when it was first played, though a later generator would make another."""
    return next(filter(None, map(library.pack_of, tries.plays)), None)


def new_pack(source: Daily | Endless, job: Job) -> Pack:
    """Slow: it is for a job that solves, and stops as soon as that is cancelled."""
    if isinstance(source, Daily):
        day = source.day
        # Days in a row have seeds in a row, and so never the same main idea.
        level = _level(source.game, day.toordinal(), difficulty_on(day), job)
        return Pack(source, f"Daily {source.game}, {day.day} {day:%b}", (level,))
    return Pack(source, f"Endless {source.game}", (_level(source.game, source.seed or 0, source.difficulty, job),))


def _level(game: str, seed: int, difficulty: int, job: Job) -> Level:
    from arcgames.workbench.generating import invent_level

    key = game, seed, difficulty
    if key not in _made:
        _made[key] = invent_level(*key, partial(job.progress, ""))
        if len(_made) > _MOST_KEPT:
            del _made[next(iter(_made))]
    return _made[key]
