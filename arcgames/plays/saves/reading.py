"""Opening a saved play of any released format."""

from arcgames.engine.archive import File
from arcgames.plays.saves.checksums import format_of_save, unseal
from arcgames.plays.saves.format1 import converted
from arcgames.plays.saves.history import Watcher
from arcgames.plays.saves.log import LogReader


def reader_of(stored: bytes, path: File, watcher: Watcher | None = None) -> LogReader:
    """Raises Damaged."""
    if format_of_save(stored, path) == 1:
        stored = converted(stored, path).lines.file()
    return LogReader(unseal(stored, path), path, watcher)
