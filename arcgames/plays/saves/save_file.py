"""Keeping a log on disk as it grows.

A file is written only by the process that made it. Resuming makes a new file and then removes the old one, unless that
has grown meanwhile; a process whose file has gone writes it again. So two copies of the program need no lock.
"""

import os
from contextlib import suppress
from pathlib import Path

from arcgames.engine.files import patiently, replacing
from arcgames.plays.saves.checksums import Damaged, read_file
from arcgames.plays.saves.file_names import next_path
from arcgames.plays.saves.log import Log
from arcgames.storage.folder import DataFolder

Superseded = dict[Path, bytes]  # files that a log makes needless, each with what it held when it was read


class SaveFile:
    """One log's file. A failure to write never stops play: the write is owed until the disk allows it."""

    def __init__(self, folder: DataFolder, log: Log, superseded: Superseded, shelf: Path | None = None) -> None:
        self.folder, self.log, self.superseded = folder, log, superseded
        self.shelf = shelf or folder.plays
        self.path = self._next_path()
        self._stored = 0  # how much of the log the file holds

    def _next_path(self) -> Path:
        return next_path(self.shelf, self.log.history.line.pack.source)

    def save(self, worth_a_new_file: bool = True) -> None:
        if self in self.folder.owed or (not self._append() and worth_a_new_file):
            self.folder.owe(self, self._write_whole)

    def _append(self) -> bool:
        """False if the file is not as we left it, or cannot be written."""
        lines = self.log.lines
        seal = lines.seal()
        with suppress(OSError), self.path.open("r+b", buffering=0) as file:
            new = lines.body[self._stored :]
            if file.seek(0, os.SEEK_END) == len(seal) + self._stored and file.write(new) == len(new):
                file.seek(0)
                file.write(seal)
                self._stored = len(lines.body)
                return True
        return False

    def _write_whole(self) -> None:
        self.shelf.mkdir(parents=True, exist_ok=True)
        self.move_to_front()
        with replacing(self.path) as file:
            file.write(self.log.lines.file())
        self._stored = len(self.log.lines.body)
        while self.superseded:
            _retire(*self.superseded.popitem())

    def move_to_front(self) -> None:
        """Make this the latest play."""
        path = self._next_path()
        with suppress(OSError):
            if self.path.exists():
                patiently(lambda: self.path.rename(path))
            self.path = path

    def hand_over(self) -> Superseded:
        """Give up the writing to another SaveFile that holds all of this log."""
        self.folder.owed.pop(self, None)
        with suppress(OSError, Damaged):
            return self.superseded | {self.path: read_file(self.path)}
        return self.superseded

    def discard(self) -> None:
        for path, held in self.hand_over().items():
            _retire(path, held)
        self.folder.catch_up()


def _retire(path: Path, held: bytes) -> None:
    """It is renamed first, so that the process that made it cannot add to it between the look and the removal."""
    with suppress(OSError, Damaged):
        claimed = patiently(lambda: path.rename(path.with_stem(f"{path.stem}x")))
        if read_file(claimed) == held:
            patiently(claimed.unlink)
