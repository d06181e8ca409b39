"""Stars in play: what a level asks for, and the moment at which a clear's stars land."""

from dataclasses import replace
from functools import partial
from math import inf, pi, sin
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.plays.play import Help, LevelRun, Play
from arcgames.plays.saves.journal import Journal
from arcgames.progress.stars import HINTS, MOST_STARS, Goals, earned_by
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.sound import Cue
from arcgames.ui.kit.widgets import Ui, draw_star

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

_FIRST, _APART, _FALL = 0.3, 0.22, 0.2  # seconds
_FRAME = 1 / 60
_CUES = (Cue.FIRST_STAR, Cue.SECOND_STAR, Cue.THIRD_STAR)
_ROW, _HEAD = 44, 34


class ClearMoment:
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


def draw_goals(ui: Ui, screen: "PlayScreen", room: FRect) -> None:
    counts, stage = screen.app.counts, screen.stage
    at, level = stage.showing, stage.level
    goals, record = counts.goals(screen.line.pack, at.level), counts.record(level) if screen.kept else None
    card = ui.card(take_top(room, min(room.h, _HEAD + MOST_STARS * _ROW + 16)), 12, 8)
    row = take_top(card, min(_HEAD, card.h / 4), 0)
    ui.text(f"{count(at.actions, 'action')} so far", row, 18)
    if record and record.best:
        ui.text(f"Your best {record.best}", row, theme.SMALL, theme.MUTED, "midright")
    hinted = bool(screen.journal.play.by_level()[at.level].help & (HINTS | {Help.TAKEN_OVER}))
    par = "The designer's count" if level.par else "The human baseline" if level.human else "An estimate"
    rows = (
        ("Clear it", "In any number of tries", None),
        ("Par", par, goals.par),
        ("Fewest", "With what you have been shown", goals.fewest),
    )
    for number, ((name, meaning, actions), row) in enumerate(zip(rows, grid(card, 1, MOST_STARS, 0))):
        row = centred(row, row.w, min(row.h, 36))
        draw_star(ui, take_left(row, 20, 10), 20, number < goals.stars(record))
        if number:
            # The action that is under way may yet clear the level.
            missed = hinted or (actions is not None and at.actions + (not stage.animating) > actions)
            colour = theme.FAINT if missed else theme.TEXT
            ui.text(str(actions or "–"), take_right(row, 44, 0), theme.LARGE, colour, "midright")
        if row.h < 32:
            ui.text(name, row, 15)
        else:
            ui.text(name, take_top(row, row.h * 0.52, 0), 15)
            line = "Not after a hint, but on a retry" if hinted and number else meaning
            ui.text(line, row, 13, theme.MUTED, "topleft")


def _verdict(moment: ClearMoment) -> str:
    run, before = moment.run, moment.before
    if run.shown:
        return "That earns no star. You can retry it whenever you like."
    if moment.earned is None:
        return "You took over from another play, so it earns no star."
    if moment.earned.best is None:
        return "With help it earns one star. Retry it for the others."
    if moment.goals.by_a_secret(moment.earned):
        return "◆ You found a secret: that is fewer than anything shown allows."
    if moment.stars == MOST_STARS:
        return "As few as it takes."
    if before and before.best:
        return f"A new best! It was {before.best}." if run.actions < before.best else f"Your best is {before.best}."
    return "Within par." if moment.stars == 2 else "Now that you know how, Retry for more stars."


def draw_moment(ui: Ui, screen: "PlayScreen", moment: ClearMoment, room: FRect, beside: FRect) -> None:
    app, run, goals = screen.app, moment.run, moment.goals
    card = ui.card(take_top(room, min(room.h, 316)), 14, radius=12)
    title, colour = ("That is the solution", theme.TEXT) if run.shown else ("Cleared!", theme.GOOD)
    ui.text(title, take_top(card, 34, 2), theme.HEADING, colour, "center")
    if screen.kept:
        for number, place in enumerate(grid(centred(take_top(card, 56, 6), 192, 56), MOST_STARS, 1, 0)):
            draw_star(ui, place, 54, earned=False)
            if number < moment.stars and (size := moment.size(number)):
                draw_star(ui, place, 54 * size, earned=True)
    figures = (("Actions" if run.shown else "You", run.actions), ("Par", goals.written_par), ("Fewest", goals.fewest))
    for (caption, actions), place in zip(figures, grid(take_top(card, 48, 6), len(figures), 1, 0)):
        ui.text(str(actions or "–"), take_top(place, 30, 0), theme.HEADING, align="center")
        ui.text(caption, place, 13, theme.MUTED, "center")
    ui.button("Retry", take_bottom(card, 34, 6), screen.retry, app.keymap.label(Intent.RESET))
    ui.button(screen.onward().label, take_bottom(card, 40, 6), screen.press_on, "Enter", primary=True, name="Next")
    for line in ui.wrap(_verdict(moment), card.w, theme.SMALL)[:2] if screen.kept else ():
        ui.text(line, take_top(card, 19, 0), theme.SMALL, theme.MUTED, "center")
    if any(map(moment.run_of, moment.rivals)):
        _draw_rivals(ui, moment, beside)


def _draw_rivals(ui: Ui, moment: ClearMoment, room: FRect) -> None:
    card = ui.card(take_top(room, min(room.h, 52 + 50 * len(moment.rivals))), 12, 8, radius=12)
    ui.button("Race the AIs on this level", take_bottom(card, 32, 4), moment.race, name="Race")
    for rival, place in zip(moment.rivals, grid(card, 1, len(moment.rivals), 0)):
        run, row = moment.run_of(rival), take_top(place, 20, 0)
        result = (
            "never got here" if run is None else count(run.actions, "action") if run.cleared else "did not clear it"
        )
        ui.text(rival.name, row, 15)
        ui.text(result, row, 15, theme.TEXT if run and run.cleared else theme.MUTED, "midright")
        ui.paragraph(rival.header.credit, place, 10, theme.MUTED)
