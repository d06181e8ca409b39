"""Keeping testers' and agents' plays for their pack's report, apart from the owner's plays and records."""

import gzip
import hashlib
import json
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec
from msgspec import Struct

from arcgames.engine.archive import MIB, File, Member, size_of
from arcgames.engine.errors import InputError, file_error, printable
from arcgames.engine.files import creating, safe_name
from arcgames.engine.level import new_id
from arcgames.engine.pack import Pack, restore_pack
from arcgames.engine.source import Loose
from arcgames.games import GAMES
from arcgames.plays.identity import ONE_PACK, Match, PackOutline, identified, outline_of, same_pack
from arcgames.plays.opening import is_save
from arcgames.plays.play import Ending, Header, Kind, Play
from arcgames.plays.reading import Purpose, stream_play
from arcgames.plays.saves.checksums import SUFFIX, SealedLines, read_file, unseal
from arcgames.plays.saves.journal import Clock, Journal, new_log
from arcgames.plays.saves.library import Library, furthest
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.shelf import Shelf, Summary, summary_of
from arcgames.storage.folder import DataFolder

NOTE_FORMAT = 1
LARGEST_COPY = 16 * MIB  # of a larger file only the place is kept


def plain_name(name: str) -> str:
    """A name as it is compared: "Ada" and " ada" are the same."""
    return " ".join(name.casefold().split())


def blind_log(pack: Pack, header: Header) -> Log:
    return new_log(_pathless(pack), header)


def _pathless(pack: Pack) -> Pack:
    """A log is sent to someone else, who has no business with our paths."""
    return replace(identified(pack), source=Loose())


class Playtests:
    """Blind plays made on this computer, where one name is one person."""

    def __init__(self, folder: DataFolder, clock: Clock = time.monotonic) -> None:
        self.folder = folder
        self.library = Library(folder, clock, folder.playtests)

    def plays_by(self, name: str) -> list[Summary]:
        """The latest first."""
        return [play for play in self.library.plays() if plain_name(play.header.player) == plain_name(name)]

    def unfinished(self, pack: Pack, name: str) -> Summary | None:
        outline, plays = outline_of(pack), []
        for play in self.plays_by(name):
            match = same_pack(play.pack, outline)
            # Only the designer's computer can tell whether two places are two packs, so here they are.
            if match is Match.SAME or (match is Match.ALIKE and not (play.pack.place and outline.place)):
                plays.append(play)
        latest = furthest(plays)
        return latest if latest and not latest.won and latest.latest.ending is not Ending.GAVE_UP else None

    def open(self, pack: Pack, name: str) -> Journal:
        """Go on with this tester's unfinished play, or start one."""
        unfinished = self.unfinished(pack, name)
        return (unfinished and self.library.resume(unfinished, _pathless(pack))) or self.start(pack, name)

    def start(self, pack: Pack, name: str) -> Journal:
        outline, before = outline_of(pack), self.plays_by(name)
        # One who played this pack before there were ids is still known by their name alone.
        known = [play for play in before if same_pack(play.pack, outline) in ONE_PACK]
        known += [play for play in before if play.header.person]
        person = known[0].header.person if known else new_id()
        return self.library.keep(blind_log(pack, Header(kind=Kind.TESTER, person=person, player=name)))

    def write_to_send(self, journal: Journal) -> Path:
        """One file for each play, which a later state of that play replaces. Raises InputError."""
        header = journal.play.header
        name = f"{safe_name(journal.line.pack.title)}-{safe_name(header.player)}-{safe_name(header.id)[:6]}{SUFFIX}"
        path = self.folder.outbox / name
        with creating(path, overwrite=True) as file:
            file.write(journal.log.lines.file())
        return path


def receive(folder: DataFolder, file: File) -> Summary | None:
    """Keep a blind play that was sent back. None if it is a play of another kind. Raises InputError."""
    if not is_save(file):
        return None
    try:
        stored = read_file(file)
    except OSError as error:
        raise file_error(error, "read", file) from None
    play = summary_of(stored, Path(str(file)))
    if play.header.kind is Kind.OWNER:
        return None
    stored = SealedLines(unseal(stored, file)).file()
    play.name = f"{hashlib.sha256(stored).hexdigest()[:20]}{SUFFIX}"  # so that it is kept once, however often it comes
    if not os.path.exists(folder.returned / play.name):
        with creating(folder.returned / play.name, overwrite=True) as output:
            output.write(stored)
    return play


def all_shelves(folder: DataFolder) -> list[Shelf]:
    """The owner's plays, the testers', and those of each day at a booth."""
    paths = [folder.plays, folder.playtests, folder.returned, *folder.booth.glob("????-??-??")]
    return [Shelf(folder, path) for path in paths]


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
    outline: PackOutline

    def forget(self) -> None:
        """A copy of ours goes too; the designer's own file never does."""
        with suppress(OSError):
            self.note.unlink()
            if isinstance(self.file, Path) and self.file.parent == self.note.with_suffix(""):
                self.file.unlink()
                self.file.parent.rmdir()


def _outside_shelf(folder: DataFolder) -> Path:
    return folder.path / "outside"


def keep_outside(folder: DataFolder, file: File, packs: Sequence[Pack]) -> Play | None:
    """Returns the play's opening, or None if it was not kept. Raises InputError if it cannot be read."""
    play = stream_play(file, Purpose.COUNTING, packs=packs).play
    is_ours = play.header.kind is Kind.SOLVER or (play.header.person and play.header.person == folder.owner)
    if not (play.pack and play.same_rules and play.file) or is_ours:
        return None
    file = play.file
    source = Path(os.path.realpath(file if isinstance(file, Path) else file.archive))
    if source.is_relative_to(_outside_shelf(folder)) or source.is_relative_to(folder.plays):
        return None
    try:
        _store(folder, file, source, play.pack)
    except (OSError, InputError):  # which must not keep anyone from watching it
        folder.notices.append(f"{printable(file.name)} could not be kept in {folder.path} for its pack's report.")
        return None
    return play


def _store(folder: DataFolder, file: File, source: Path, pack: Pack) -> None:
    note = _Note(NOTE_FORMAT, json.dumps(identified(pack).snapshot()), str(source))
    if size_of(file) > LARGEST_COPY:
        if isinstance(file, Member):
            note.member, note.size = str(file.inner), file.size
        name = _hash(f"{source} {note.member}".encode(errors="replace"))
    else:
        copy = _copy(file, _outside_shelf(folder), source.stat().st_mtime)
        name, note.path = copy.parent.name, copy.relative_to(folder.path).as_posix()
    with creating(_outside_shelf(folder) / f"{name}.entry", overwrite=True) as output:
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
    for path in sorted(_outside_shelf(folder).glob("*.entry")):
        if note := folder.read_record(path, _Note, NOTE_FORMAT, "The note of a kept recording"):
            place = folder.path / note.path
            file = Member(place, PurePosixPath(note.member), note.size) if note.member else place
            yield Kept(path, file, *_restored(note.pack))


@lru_cache(16)
def _restored(snapshot: str) -> tuple[Pack, PackOutline]:
    pack = restore_pack(json.loads(snapshot), GAMES)
    return pack, outline_of(pack)
