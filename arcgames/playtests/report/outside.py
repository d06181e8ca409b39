"""Plays from outside that the designer has opened, such as agents'. They are kept for their pack's report."""

import gzip
import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec
from msgspec import Struct

from arcgames.engine.archive import MIB, File, Member, size_of
from arcgames.engine.errors import InputError, printable
from arcgames.engine.files import creating
from arcgames.engine.pack import Pack, restore_pack
from arcgames.games import GAMES
from arcgames.plays.identity import Outline, identified, outline_of
from arcgames.plays.play import Kind, Play
from arcgames.plays.reading import Purpose, stream_play
from arcgames.storage.folder import DataFolder

FORMAT = 1
LARGEST_COPY = 16 * MIB  # of a larger file only the place is kept


class _Note(Struct):
    """Where a play is, and what it was said to be of."""

    format: int
    pack: str  # its snapshot, as the file may not hold or even name its levels
    path: str  # from the data folder, for a copy
    member: str = ""
    size: int = 0

    def __post_init__(self) -> None:
        _restored(self.pack)  # so that damage to the levels is noticed with any other


class Kept(NamedTuple):
    """One of them."""

    note: Path
    file: File
    pack: Pack
    outline: Outline

    def forget(self) -> None:
        """A copy of ours goes too; the designer's own file never does."""
        with suppress(OSError):
            self.note.unlink()
            if isinstance(self.file, Path) and self.file.parent == self.note.with_suffix(""):
                self.file.unlink()
                self.file.parent.rmdir()


def _shelf(folder: DataFolder) -> Path:
    return folder.path / "outside"


def keep_outside(folder: DataFolder, file: File, packs: Sequence[Pack]) -> Play | None:
    """Returns the play's opening, or None if it was not kept. Raises InputError if it cannot be read."""
    play = stream_play(file, Purpose.COUNTING, packs=packs).play
    is_ours = play.header.kind is Kind.SOLVER or (play.header.person and play.header.person == folder.owner)
    if not (play.pack and play.same_rules and play.file) or is_ours:
        return None
    file = play.file
    source = Path(os.path.realpath(file if isinstance(file, Path) else file.archive))
    if source.is_relative_to(_shelf(folder)) or source.is_relative_to(folder.plays):
        return None
    try:
        _store(folder, file, source, play.pack)
    except (OSError, InputError):  # which must not keep anyone from watching it
        folder.notices.append(f"{printable(file.name)} could not be kept in {folder.path} for its pack's report.")
        return None
    return play


def _store(folder: DataFolder, file: File, source: Path, pack: Pack) -> None:
    note = _Note(FORMAT, json.dumps(identified(pack).snapshot()), str(source))
    if size_of(file) > LARGEST_COPY:
        if isinstance(file, Member):
            note.member, note.size = str(file.inner), file.size
        name = _hash(f"{source} {note.member}".encode(errors="replace"))
    else:
        copy = _copy(file, _shelf(folder), source.stat().st_mtime)
        name, note.path = copy.parent.name, copy.relative_to(folder.path).as_posix()
    with creating(_shelf(folder) / f"{name}.entry", overwrite=True) as output:
        output.write(json.dumps(msgspec.to_builtins(note)).encode())


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _copy(file: File, shelf: Path, written: float) -> Path:
    """Once, however often it comes. It keeps its name, which may be all that says whose it is and of what game."""
    with file.open("rb") as source:
        content = source.read()
    name = re.sub(r"[^\w.\- ]", "_", file.name.removesuffix(".gz"))[-100:].lstrip(". ")
    path = shelf / _hash(content) / f"{name}.gz"
    if earlier := next(path.parent.glob("*.gz"), None):
        return earlier
    with creating(path, overwrite=True) as output:
        output.write(content if content.startswith(b"\x1f\x8b") else gzip.compress(content, 3))
    os.utime(path, (written, written))  # a play with no times goes by this
    return path


def kept_outside(folder: DataFolder) -> Iterator[Kept]:
    """One that cannot be read is told of in the folder's notices."""
    for path in sorted(_shelf(folder).glob("*.entry")):
        if note := folder.read_record(path, _Note, FORMAT, "The note of a kept recording"):
            place = folder.path / note.path
            file = Member(place, PurePosixPath(note.member), note.size) if note.member else place
            yield Kept(path, file, *_restored(note.pack))


@lru_cache(16)
def _restored(snapshot: str) -> tuple[Pack, Outline]:
    pack = restore_pack(json.loads(snapshot), GAMES)
    return pack, outline_of(pack)
