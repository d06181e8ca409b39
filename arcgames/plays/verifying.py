"""Checking a recording against the rules."""

from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.engine.errors import Progress
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.reading import Purpose, settle_score, stream_play
from arcgames.storage.own_packs import named_packs


def verify(
    path: str | File, resets: str | None = None, progress: Progress | None = None, pack: str | Path | None = None
) -> Data:
    """`state` and `levels_completed` are where the file ends; `level_actions` and `score` are its best play's."""
    file = Path(path) if isinstance(path, str) else path
    play, steps, _ = stream_play(file, Purpose.VERIFYING, resets, progress, named_packs(pack))
    if any(play.mismatch for _ in steps):  # and reads no further
        last_step = play.runs[-1].last
        play.runs = [run for run in play.runs if run.last < last_step or not run.passed]
    clears = settle_score(play) if play.runs else []
    if play.verified and not play.compared:
        play.note("Nothing was compared: it holds no frames, states or result. This is what its actions earn here.")
    return {
        "game": game_id_of(play).partition("-")[0],
        "state": play.latest.status.name if play.latest.status_known else None,
        "levels_completed": play.latest.levels_completed,
        "level_actions": [run.actions for run in clears],
        "score": play.score,
        "verified": play.verified,
        "compared": sorted(play.compared),
        "mismatch": bool(play.mismatch),
        "practice": play.header.practice,
        "ambiguous": bool(play.resets_read_as),
        "notes": play.notes,
        "file": str(path),
    }
