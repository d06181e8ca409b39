"""Checking a recording against the rules."""

from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.plays.formats.known_packs import named_packs
from arcgames.plays.formats.recorded_play import RecordedPlay
from arcgames.plays.formats.recording import Progress


def verify(
    path: str | File, resets: str | None = None, progress: Progress | None = None, pack: str | Path | None = None
) -> Data:
    """`state` and `levels_completed` are where the file ends; `level_actions` and `score` are its best play's."""
    recorded = RecordedPlay(Path(path) if isinstance(path, str) else path, resets, progress, packs=named_packs(pack))
    for step in recorded:
        last = step
        if recorded.findings.mismatch:
            break
    score, level_actions = recorded.best()
    return {
        "game": recorded.origin.game_id.partition("-")[0],
        "state": last.status.name if last.status_known else None,
        "levels_completed": last.levels_completed,
        "level_actions": level_actions,
        "score": score,
        "verified": recorded.verified,
        "mismatch": bool(recorded.findings.mismatch),
        "practice": recorded.origin.practice,
        "ambiguous": recorded.findings.ambiguous,
        "notes": recorded.notes(),
        "file": str(path),
    }
