"""Notices when files change, also when an editor saves by renaming."""

from collections.abc import Iterable
from math import inf
from pathlib import Path

INTERVAL = 0.1


def _signature(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


class Watch:
    """Polls some files."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self.seen = {path: _signature(path) for path in paths}
        self.due = 0 if self.seen else inf

    def changed(self, now: float, paths: Iterable[Path]) -> bool:
        """Looks only at the files that matter at present."""
        if now < self.due:
            return False
        self.due = now + INTERVAL
        fresh = {path: _signature(path) for path in paths}
        changed = any(self.seen.get(path) != signature for path, signature in fresh.items())
        self.seen |= fresh
        return changed
