"""The names of saved plays, which say which is the later.

A name starts with a turn number, one more than any in the folder when the play was last taken up. So the order
depends on neither the clock nor file dates, and the play to resume is found without opening the others.
"""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.source import Alone, Bundled, Daily, Endless, OnDisk, Source
from arcgames.plays.saves.checksums import SUFFIX

# Format 1 put the date where the turn is. Those files count as older than any with a turn.
_NAME = re.compile(r"(?:(\d{9,15})|\d{8}-\d{6}-\d{6})-([0-9a-f]{8})-(?:play|classic|practice)-")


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
