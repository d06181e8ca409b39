"""The moment of clearing a level: its stars land one by one."""

from math import inf, pi, sin
from typing import TYPE_CHECKING

from arcgames.records.plays.events import Help
from arcgames.records.plays.journal import Journal
from arcgames.records.plays.library import Library
from arcgames.records.plays.stars import Record, counts_in_practice
from arcgames.ui.kit.sound import Cue
from arcgames.ui.playing.stage import Clearance

if TYPE_CHECKING:
    from arcgames.ui.app import App

_FIRST, _APART, _FALL = 0.3, 0.22, 0.2  # seconds
_FRAME = 1 / 60
_CUES = (Cue.FIRST_STAR, Cue.SECOND_STAR, Cue.THIRD_STAR)


def _earned(library: Library, journal: Journal, clearance: Clearance) -> Record | None:
    if not journal.file:
        return None
    if not journal.practice:
        return Record(clearance.actions)
    had = journal.play.visit(clearance.place).help
    from_own_game = Help.TAKEN_OVER in had and library.has_game(journal.play.heading.continues)
    return Record() if counts_in_practice(had, from_own_game) else None


class Moment:
    """Lasts until the player presses on."""

    def __init__(self, app: "App", journal: Journal, clearance: Clearance) -> None:
        self.app, self.clearance = app, clearance
        self.earned = _earned(app.library, journal, clearance)
        self.before = app.counts.record(clearance.level)
        self.began = self._drawn = app.clock()
        self._sounded = 0
        if self.earned:
            app.counts.cleared(clearance.level, self.earned)

    @property
    def stars(self) -> int:
        """Those that this clear earns. They can grow, if the shortest count is still being proved."""
        return self.app.counts.stars_for(self.clearance.level, self.earned)

    def size(self, star: int) -> float:
        """From 0, through a little too large, to 1."""
        if self.app.settings.reduced_motion:
            return 1
        fallen = max(0, min(1, (self.app.clock() - self.began - _FIRST - star * _APART) / _FALL))
        return fallen + 0.6 * sin(fallen * pi) * fallen

    def due(self) -> float:
        over = self._drawn > self.began + _FIRST + self.stars * _APART
        return inf if over else self._drawn + _FRAME

    def tick(self) -> bool:
        if self.app.clock() < self.due():
            return False
        self._drawn = self.app.clock()
        if self._sounded < self.stars and self._drawn >= self.began + _FIRST + self._sounded * _APART:
            self.app.sound.play(_CUES[self._sounded])
            self._sounded += 1
        return True
