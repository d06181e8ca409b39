"""A play in progress: each thing that the player does is timed, logged and saved."""

import os
import time
import uuid
from collections.abc import Callable

from msgspec import structs

from arcgames.engine.actions import Move
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN
from arcgames.engine.source import Alone
from arcgames.plays.identity import identified
from arcgames.plays.play import Header, Maker
from arcgames.plays.saves.history import CameBack, Did, Event, Moved, Rated
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.save_file import SaveFile

Clock = Callable[[], float]  # seconds that never jump


def new_log(pack: Pack, header: Header, first_level: int = 0) -> Log:
    """The header says whose play it is, and gets the play's id and its time here."""
    now = round(time.time(), 3)
    header = structs.replace(header, id=str(uuid.uuid4()), started=now, utc_offset=time.localtime(now).tm_gmtoff)
    return Log.begin(header, identified(pack), first_level)


class Journal:
    """One sitting at a play. Without a file nothing is kept: that is a demo's visitor, or a trial in the editor."""

    def __init__(self, log: Log, clock: Clock = time.monotonic, file: SaveFile | None = None) -> None:
        self.log, self.clock, self.file = log, clock, file
        self.history, self.play, self.line = log.history, log.play, log.history.line
        self._sitting = os.urandom(4).hex()
        self._last = self._now()
        self._moved = False
        self._add(self._coming_back())

    def _coming_back(self) -> CameBack:
        now = round(time.time(), 3)
        return CameBack(now, self._sitting, time.localtime(now).tm_gmtoff)

    def _now(self) -> int:
        return round(self.clock() * 1000)

    def _add(self, event: Event) -> bool:
        now = self._now()
        if not self.log.add(event, now - self._last):
            return False
        self._last = now
        return True

    def record(self, event: Event) -> bool:
        """Returns whether the event changed anything."""
        if not isinstance(event, Rated):  # that is said away from the board
            self.come_back()
        happened = self._add(event)
        if happened and self.file:
            self._moved = True
            self.file.save()
        return happened

    def move(self, move: Move, by: Maker = Maker.PLAYER) -> bool:
        return self.record(Moved(move, by))

    def skip(self) -> None:
        """Give up on the level and go on to the next. On the last, that ends the play."""
        if not self.record(Did.SKIP):
            self.record(Did.GIVE_UP)

    @property
    def can_undo(self) -> bool:
        """Undo stays within its level."""
        return self.line.position.actions > 0 and self.line.position.status is not WIN

    def undo(self) -> bool:
        return self.can_undo and self.record(Did.UNDO)

    def redo(self) -> bool:
        return self.record(Did.REDO)

    def leave(self) -> None:
        """The level is out of view, so time on it stops."""
        if self.history.present:
            self._note_presence(Did.LEAVE)

    def come_back(self) -> None:
        if not self.history.present:
            self._note_presence(self._coming_back())

    def set_present(self, present: bool) -> None:
        if present:
            self.come_back()
        else:
            self.leave()

    def _note_presence(self, event: Event) -> None:
        self._add(event)
        if self.file:
            # If another copy of the program has taken the play over, this alone is no reason to split it in two.
            self.file.save(worth_a_new_file=False)

    def close(self) -> None:
        self.leave()
        if self.file and isinstance(self.line.pack.source, Alone) and self.history.blank:
            self.file.discard()
        elif self.file and self._moved:
            self.file.move_to_front()
