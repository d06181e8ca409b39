"""The moment of clearing a level: its stars land one by one."""

from dataclasses import replace
from functools import partial
from math import inf, pi, sin

from arcgames.plays.play import LevelRun, Play
from arcgames.plays.saves.journal import Journal
from arcgames.progress.stars import Goals, earned_by
from arcgames.ui.app import App
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.sound import Cue

_FIRST, _APART, _FALL = 0.3, 0.22, 0.2  # seconds
_FRAME = 1 / 60
_CUES = (Cue.FIRST_STAR, Cue.SECOND_STAR, Cue.THIRD_STAR)


class Moment:
    """Lasts until the player presses on."""

    def __init__(self, app: App, journal: Journal, run: LevelRun, kept: bool) -> None:
        self.app, self.run, self.play, self.pack = app, run, journal.play, journal.line.pack
        self.level = level = self.pack.levels[run.level]
        self.before, self.earned = app.counts.record(level), None
        self.began = self._drawn = app.clock()
        self._sounded = 0
        self.rivals: list[Play] = []
        if kept and run.cleared:
            continues = journal.play.header.continues
            own = continues and any(play.header.id == continues for play in app.library.plays())
            self.earned = earned_by(journal.history.clears[-1], bool(own))
        if self.earned:
            app.counts.cleared(level, self.earned)
        if kept and self.pack.id == self.pack.game.name:
            app.jobs.start(self, self._read_rivals, partial(setattr, self, "rivals"))

    def _read_rivals(self, _: Job) -> list[Play]:
        from arcgames.plays.reading import built_in_plays  # here, to keep the launch quick

        return built_in_plays(self.pack.id)

    @property
    def goals(self) -> Goals:
        return self.app.counts.goals(self.pack, self.run.level)

    @property
    def stars(self) -> int:
        """Those that this clear earns. They can grow, if the fewest actions are still being proved."""
        return self.goals.stars(self.earned)

    def run_of(self, rival: Play) -> LevelRun | None:
        return next((run for run in rival.by_level().values() if run.fingerprint == self.run.fingerprint), None)

    def race(self) -> None:
        from arcgames.exports.talks import Talk

        official = self.rivals[0].pack
        assert official
        number = official.fingerprints.index(self.run.fingerprint) + 1
        self.app.go.watch([replace(self.play, name="You"), *self.rivals], talk=Talk(levels=(number, number)))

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
