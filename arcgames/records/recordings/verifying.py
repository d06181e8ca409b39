"""Checking a recording against the rules."""

from pathlib import Path

from arcgames.engine.document import Data
from arcgames.records.recordings.following import Follower
from arcgames.records.recordings.recording import Progress


def verify(path: str | Path, resets: str | None = None, progress: Progress | None = None) -> Data:
    """`state` and `levels_completed` are where the file ends; `level_actions` and `score` are its best play's."""
    follower = Follower(Path(path), resets, progress)
    for _ in follower:
        if follower.mismatch:
            break
    score, level_actions = follower.best()
    return {
        "game": follower.origin.game_id.partition("-")[0],
        "state": follower.last.status.name if follower.last.status_known else None,
        "levels_completed": follower.last.levels_completed,
        "level_actions": level_actions,
        "score": score,
        "verified": follower.verified,
        "mismatch": bool(follower.mismatch),
        "practice": follower.origin.practice,
        "ambiguous": follower.ambiguous,
        "notes": follower.notes(),
        "file": str(path),
    }
