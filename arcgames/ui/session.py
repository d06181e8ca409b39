"""A play in the window: each change is saved as it is made."""

from arcgames.engine.actions import Move
from arcgames.engine.canvas import Canvas
from arcgames.engine.playthrough import Playthrough
from arcgames.records.saves import REDO, UNDO, Journal


class Session:
    def __init__(self, play: Playthrough, practice: bool, journal: Journal | None = None) -> None:
        """Without a journal nothing is kept: that is a booth's visitor, or a trial in the editor."""
        self.play, self.practice, self.journal = play, practice, journal

    @classmethod
    def kept(cls, journal: Journal) -> "Session":
        return cls(journal.play, journal.practice, journal)

    def move(self, move: Move) -> list[Canvas]:
        frames: list[Canvas] = []
        self.play.play(move, frames)
        self._record(move, bool(frames))
        return frames

    def undo(self) -> bool:
        return self._record(UNDO, self.practice and self.play.undo())

    def redo(self) -> bool:
        return self._record(REDO, self.practice and self.play.redo())

    def _record(self, event: Move | str, happened: bool) -> bool:
        if happened and self.journal:
            self.journal.record(event)
        return happened

    def close(self) -> None:
        if self.journal:
            self.journal.close()
