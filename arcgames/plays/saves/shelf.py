"""A folder of saved plays, summed up in an index that spares lists and records from replaying them."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock
from typing import TypeVar

import msgspec
from msgspec import Struct

from arcgames import __version__
from arcgames.engine.actions import Move, State, Status
from arcgames.engine.files import free_name, replacing
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN
from arcgames.engine.source import Source, read_source, source_words
from arcgames.plays.identity import PackOutline, key_of, outline_of, same_levels
from arcgames.plays.play import Ending, Header, Kind, LevelRun
from arcgames.plays.saves.checksums import SUFFIX, Damaged, read_file
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.reading import reader_of
from arcgames.plays.saves.save_file import SaveFile, Shelved, listing, shelved
from arcgames.plays.score import official_score
from arcgames.storage.folder import DataFolder

_VERSION = f"3 {__version__}"  # an index by any other is built again, in case a rule has changed
T = TypeVar("T")


class Summary(Struct, gc=False):
    """One saved play."""

    name: str  # of its file, on its shelf
    header: Header
    origin: list[str]  # the pack's source, in a log's words
    game: str
    pack: PackOutline
    latest: LevelRun
    status: Status
    clears: list[LevelRun]  # all that were ever made, also if an undo or an edit has taken them off the line
    shown: bool  # "Show me" got it past a level
    has_moves: bool
    began_with_help: bool
    earlier: list[int]  # the level of each run that an edit cut short
    score: float | None
    patterns: frozenset[int]  # seen at work, for the notebook
    stamp: tuple[int, int] = (0, 0)  # the file's size and date, as it was read

    @property
    def source(self) -> Source:
        return read_source(self.origin)

    @property
    def won(self) -> bool:
        return self.status is WIN

    def level_in(self, pack: Pack) -> int:
        """The index, in the pack as it is now, of the level that the play is on."""
        now_at = same_levels(self.pack.levels, list(map(key_of, pack.levels)))
        return now_at.get(self.latest.level, min(self.latest.level, len(pack.levels) - 1))


def summary_of(stored: bytes, path: Path) -> Summary:
    """Raises Damaged."""
    patterns: set[int] = set()

    def watch(level: Level, state: State, move: Move) -> None:
        if move.action in level.game.actions:
            patterns.update(level.game.explainer.patterns_seen(level.puzzle, state, move))

    reader = reader_of(stored, path, watch)
    deque(reader.steps(), maxlen=0)
    history, play, pack = reader.history, reader.history.play, reader.history.line.pack
    return Summary(
        name=path.name,
        header=play.header,
        origin=source_words(pack.source),
        game=pack.game.name,
        pack=outline_of(pack),
        latest=play.runs[-1],
        status=play.latest.status,
        clears=history.clears,
        shown=any(run.ending is Ending.SHOWN for run in play.runs),
        has_moves=any(run.actions for run in play.runs) or bool(history.line.undone),
        began_with_help=history.began_with_help,
        earlier=[part.runs[0].level for part in play.earlier],
        score=official_score(play),
        patterns=frozenset(patterns),
    )


def read_index(path: Path) -> dict[str, Summary]:
    """By file name. The plays are the only truth, so an index that cannot be read is just empty."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        version, summaries = msgspec.msgpack.decode(path.read_bytes(), type=tuple[str, list[Summary]])
        if version == _VERSION:
            return {summary.name: summary for summary in summaries}
    return {}


def write_index(path: Path, summaries: list[Summary]) -> None:
    with suppress(OSError, UnicodeError):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            file.write(msgspec.msgpack.encode((_VERSION, summaries)))


class Shelf:
    """Several threads may read it at once."""

    def __init__(self, folder: DataFolder, path: Path) -> None:
        self.folder, self.path = folder, path
        self._index_path = folder.path / "index" / f"{path.name}.index"
        self._lock = Lock()
        self._index: dict[str, Summary] | None = None
        self._outdated = False  # whether the stored index is
        self._unreadable: set[tuple[str, tuple[int, int]]] = set()  # each is told of once

    def unsaved(self) -> dict[str, SaveFile]:
        """The plays that the disk has refused so far, by the name that each will have."""
        owed = list(self.folder.owed)
        return {key.path.name: key for key in owed if isinstance(key, SaveFile) and key.shelf == self.path}

    def files(self) -> list[Shelved]:
        """The last played first."""
        unsaved = self.unsaved()
        hidden = {path.name for file in unsaved.values() for path in (file.path, *file.superseded)}
        return [*map(shelved, reversed(unsaved)), *(file for file in listing(self.path) if file.name not in hidden)]

    def all_plays(self) -> list[Summary]:
        plays = list(self.summaries(self.files()))
        if self._outdated:
            self._outdated = False
            write_index(self._index_path, plays)
        return plays

    def summaries(self, files: Iterable[Shelved]) -> Iterator[Summary]:
        """A file is replayed only when its turn comes, and only if the index does not have it as it is."""
        with self._lock:
            index = self._index = read_index(self._index_path) if self._index is None else self._index
        unsaved, prefix = self.unsaved(), f"{self.path}{os.sep}"
        for _, name, _ in files:
            try:
                status = None if name in unsaved else os.stat(prefix + name)
            except OSError:
                continue
            stamp = (status.st_size, status.st_mtime_ns) if status else (len(unsaved[name].log.lines.body), 0)
            if name in index and index[name].stamp == stamp:
                yield index[name]
            elif (name, stamp) not in self._unreadable:
                if summary := self._summary(name):
                    summary.stamp, index[name], self._outdated = stamp, summary, True
                    yield summary
                else:
                    self._unreadable.add((name, stamp))

    def read_log(self, name: str) -> tuple[bytes, Log]:
        """Raises Damaged or OSError."""
        return self._read(name, lambda stored, path: (stored, reader_of(stored, path).whole()))

    def _summary(self, name: str) -> Summary | None:
        try:
            return self._read(name, summary_of)
        except (Damaged, FileNotFoundError):
            pass
        except OSError as error:
            self.folder.notices.append(f"Cannot read the saved play {self.path / name} ({error.strerror}).")
        return None

    def _read(self, name: str, read: Callable[[bytes, Path], T]) -> T:
        """A damaged file is set aside, and what is sound of it is put in its place."""
        path, unsaved = self.path / name, self.unsaved().get(name)
        try:
            return read(unsaved.log.lines.file() if unsaved else read_file(path), path)
        except Damaged as damage:
            if damage.newer:
                self.folder.leave_alone("A saved play")
            if damage.newer or not self.folder.set_aside(path, f"A saved play {damage.cause}"):
                raise
            recovered = read(damage.sound_part, path)
            self.folder.store(path, damage.sound_part)
            self.folder.notices.append("The play was recovered up to the damage.")
            return recovered


def take_back_plays(folder: DataFolder) -> None:
    """An older arcgames sets aside the plays that it cannot read. Each that we can goes back to its shelf."""
    for path in sorted(folder.aside.glob(f"*{SUFFIX}")):
        with suppress(Damaged, OSError):
            header = reader_of(read_file(path), path).whole().play.header
            day = folder.booth / f"{date.fromtimestamp(header.started)}"
            shelves = {Kind.TESTER: folder.playtests, Kind.VISITOR: day}
            shelf = shelves.get(header.kind, folder.plays)
            shelf.mkdir(parents=True, exist_ok=True)
            path.rename(free_name(shelf, path.stem, SUFFIX))
