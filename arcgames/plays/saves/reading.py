"""Opening a saved play of any released format."""

from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.errors import file_error
from arcgames.plays.saves import format1, log
from arcgames.plays.saves.checksums import format_of, read_file, unseal
from arcgames.plays.saves.history import Play
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.summary import Summary


def summary_of(stored: bytes, path: Path) -> Summary:
    """Raises Damaged."""
    if format_of(stored, path) == 1:
        return format1.summarise(stored, path)
    return log.summarise(unseal(stored, path), path)


def log_of(stored: bytes, path: Path) -> Log:
    """Raises Damaged."""
    if format_of(stored, path) == 1:
        return format1.migrate(stored, path)
    return log.read_log(unseal(stored, path), path)


def read_play(path: File) -> Play:
    """Raises InputError."""
    try:
        return log_of(read_file(path), Path(str(path))).play
    except OSError as error:
        raise file_error(error, "read", path) from None
