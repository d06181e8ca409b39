"""The moment of clearing a level: its stars land one by one."""

from math import inf, pi, sin
from typing import TYPE_CHECKING

from arcgames.engine.level import Level
from arcgames.plays.play import LevelRun
from arcgames.progress.stars import Record
from arcgames.ui.kit.sound import Cue

if TYPE_CHECKING:
    from arcgames.ui.app import App

_FIRST, _APART, _FALL = 0.3, 0.22, 0.2  # seconds
_FRAME = 1 / 60
_CUES = (Cue.FIRST_STAR, Cue.SECOND_STAR, Cue.THIRD_STAR)


class Moment:
    """Lasts until the player presses on."""

    def __init__(self, app: "App", run: LevelRun, level: Level, earned: Record | None) -> None:
        self.app, self.run, self.level, self.earned = app, run, level, earned
        self.before = app.counts.record(level)
        self.began = self._drawn = app.clock()
        self._sounded = 0
        if self.earned:
            app.counts.cleared(level, self.earned)

    @property
    def stars(self) -> int:
        """Those that this clear earns. They can grow, if the shortest count is still being proved."""
        return self.app.counts.stars_for(self.level, self.earned)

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
