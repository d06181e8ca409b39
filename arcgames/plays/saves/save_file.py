"""Keeping a log on disk as it grows.

A file is written only by the process that made it. Resuming makes a new file and then removes the old one, unless that
has grown meanwhile; a process whose file has gone writes it again. So two copies of the program need no lock.
"""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.files import patiently, replacing
from arcgames.engine.source import Alone, Bundled, Daily, Endless, OnDisk, Source
from arcgames.plays.saves.checksums import SUFFIX, Damaged, read_file
from arcgames.plays.saves.log import Log
from arcgames.storage.folder import DataFolder

# A name starts with a turn number, one more than any in the folder when the play was last taken up. So the order
# depends on neither the clock nor file dates, and the play to resume is found without opening the others.
# Format 1 put the date where the turn is. Those files count as older than any with a turn.
_NAME = re.compile(r"(?:(\d{9,15})|\d{8}-\d{6}-\d{6})-([0-9a-f]{8})-(?:play|classic|practice)-")
Superseded = dict[Path, bytes]  # files that a log makes needless, each with what it held when it was read


class Shelved(NamedTuple):
    """What a file's name says. They sort from the earliest."""

    turn: int
    name: str
    tag: str  # stands for the pack's source, so that few files need opening; empty if the file was given another name


def tag_of(source: Source) -> str:
    """The same as in format 1, so that one search finds the files of both."""
    match source:
        case Bundled(name):
            text = name
        case OnDisk(path):
            text = str(path)
        case Daily(game, day):
            text = f"daily:{game}:{day}"
        case Endless(game, difficulty):
            text = f"endless:{game}:{difficulty}"
        case Alone(pack, index):
            text = f"alone:{tag_of(pack)}:{index}"
        case _:
            text = ""
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:8]


def shelved(name: str) -> Shelved:
    found = _NAME.match(name)
    if not found:
        return Shelved(-1, name, "")
    return Shelved(int(found[1] or 0), name, found[2])


def listing(folder: Path) -> list[Shelved]:
    """The latest first."""
    names = []
    with suppress(OSError):
        names = os.listdir(folder)
    return sorted((shelved(name) for name in names if name.endswith(SUFFIX)), reverse=True)


def next_path(folder: Path, source: Source) -> Path:
    turn = max([0, *(file.turn for file in listing(folder)[:1])]) + 1
    return folder / f"{turn:09}-{tag_of(source)}-play-{os.urandom(3).hex()}{SUFFIX}"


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
