"""One day at a booth: a folder with its plays, and its leaderboard.

Each entry is a small file of its own, which is on the disk whole before it gets its name. So a crash or a power cut
leaves no half of one, and two booths on one computer never write over each other.
"""

import time
from datetime import date
from pathlib import Path

import msgspec

from arcgames.engine.files import safe_name
from arcgames.engine.level import new_id
from arcgames.engine.pack import Pack
from arcgames.plays.play import Header, Kind, Play
from arcgames.plays.saves.journal import Clock, Journal
from arcgames.plays.saves.library import Library
from arcgames.playtests.testers import blind_log
from arcgames.storage.folder import DataFolder

INITIALS = 3
_SUFFIX = ".entry"


class BoardEntry(msgspec.Struct):
    """A line of the leaderboard."""

    play: str  # the play's id
    name: str
    game: str  # the fingerprint of the pack's first level
    levels: int
    actions: int  # on the levels that were cleared
    seconds: float  # on those too
    started: float
    struck: bool = False
    format: int = 1

    @property
    def merit(self) -> tuple[int, int, float, float]:
        """The best sorts first."""
        return -self.levels, self.actions, self.seconds, self.started


def entry_of(play: Play, name: str = "") -> BoardEntry:
    assert play.pack
    clears = [run for run in play.runs if run.cleared]
    actions, seconds = sum(run.actions for run in clears), round(sum(run.seconds or 0 for run in clears), 3)
    return BoardEntry(
        play.header.id, name, play.pack.fingerprints[0], len(clears), actions, seconds, play.header.started
    )


class BoothDay:
    """Starts visitors' plays, and ranks those that were given initials."""

    def __init__(self, folder: DataFolder, day: date, clock: Clock = time.monotonic) -> None:
        self.folder, self.date = folder, day
        self.path = folder.booth / day.isoformat()
        self._library = Library(folder, clock, self.path)
        self._board = self.path / "leaderboard"
        self.entries = [entry for path in self._board.glob(f"*{_SUFFIX}") if (entry := self._read(path))]

    @property
    def plays(self) -> int:
        return len(self._library.shelf.files())

    def begin(self, pack: Pack) -> Journal:
        """The visitor's name is a number, so that a report never shows what staff have struck."""
        header = Header(kind=Kind.VISITOR, person=new_id(), player=f"Visitor {self.plays + 1}, {self.date}")
        return self._library.keep(blind_log(pack, header))

    def struck_names(self) -> set[str]:
        return {entry.name for entry in self.entries if entry.struck}

    def ranking(self, pack: Pack) -> list[BoardEntry]:
        struck, game = self.struck_names(), pack.fingerprints[0]
        standing = (entry for entry in self.entries if entry.game == game and entry.name not in struck)
        return sorted(standing, key=lambda entry: entry.merit)

    def place_for(self, play: Play) -> int:
        """Where the play would stand, counted from 1."""
        assert play.pack
        merit = entry_of(play).merit
        return 1 + sum(entry.merit < merit for entry in self.ranking(play.pack))

    def enter(self, play: Play, name: str) -> BoardEntry:
        self.entries.append(entry := entry_of(play, name))
        self._save(entry)
        return entry

    def strike(self, name: str, struck: bool = True) -> None:
        """Hide a name on every game's board, or bring it back."""
        for entry in self.entries:
            if entry.name == name:
                entry.struck = struck
                self._save(entry)

    def _save(self, entry: BoardEntry) -> None:
        self.folder.store(self._board / f"{safe_name(entry.play)}{_SUFFIX}", msgspec.json.encode(entry))

    def _read(self, path: Path) -> BoardEntry | None:
        try:
            return msgspec.json.decode(path.read_bytes(), type=BoardEntry)
        except (OSError, ValueError, msgspec.DecodeError):
            self.folder.set_aside(path, "An entry of the leaderboard is damaged")
            return None
