"""A visitor's turn at a game."""

from math import ceil, inf
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_left, take_top
from arcgames.engine.actions import Status
from arcgames.engine.errors import duration
from arcgames.plays.play import LevelRun
from arcgames.plays.saves.events import Did
from arcgames.plays.saves.journal import Journal
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.blind import BlindScreen

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

LAST_SECONDS = 15  # of the turn or of idling, in which the visitor is warned


class VisitorsTurn(BlindScreen):
    """Blind play until the levels are cleared or the time is up."""

    button_height = 48

    def __init__(self, booth: "Booth", journal: Journal) -> None:
        super().__init__(booth.app, journal)
        self.booth = booth
        self.stage.after_cleared = self._after_cleared
        self.allowed = 60 * (booth.plan.turn.minutes or inf)
        self.began = self.app.clock()
        self.next_second = self.began

    @property
    def seconds_left(self) -> float:
        return max(0, self.began + self.allowed - self.app.clock())

    def closed(self) -> None:
        self.journal.close()
        if self.journal.file and self.journal.history.blank:
            self.journal.file.discard()

    def due(self) -> float:
        return min(self.stage.due(), self.next_second)

    def tick(self) -> bool:
        self.next_second = self.began + round(self.app.clock() - self.began) + 1
        self.stage.tick()
        # A winning move that was made in time is seen to its end.
        if self.app.screen is self and not self.seconds_left and not self.stage.clearing:
            self._end()
        return True

    def back(self) -> None:
        if self.journal.history.blank:
            return self.booth.offer_games()
        self.ask("Finish now?", "You will see how you did.", [("Keep playing", None), ("Finish", self._give_up)])

    def _give_up(self) -> None:
        self.journal.record(Did.GIVE_UP)
        self._end()

    def _after_cleared(self, _: LevelRun) -> None:
        if self.stage.over is Status.WIN:
            self._end()

    def _end(self) -> None:
        if self.journal.history.blank:
            self.booth.rest()
        else:
            self.app.router.last_input = self.app.clock()  # the result gets its whole time
            self.booth.show_result(self.journal.play)

    def draw_ways_out(self, ui: Ui, row: FRect) -> None:
        ui.button("Back" if self.journal.history.blank else "Finish", row, self.back, "Esc")

    def draw_clock(self, ui: Ui, panel: FRect) -> None:
        if self.allowed < inf:
            left = ceil(round(self.seconds_left, 3))
            colour = theme.BAD if left <= LAST_SECONDS else theme.GOLD
            row, clock = take_top(panel, 54, 2), duration(left)
            ui.text(clock, take_left(row, ui.width("0" * len(clock), theme.HUGE)), theme.HUGE, colour)
            ui.text("to go", row.move(0, 11), colour=theme.MUTED)
            ui.meter(take_top(panel, 4, 16), left / self.allowed, colour)
        app = self.app
        if app.when_idle and (left := ceil(app.router.last_input + app.when_idle[0] - app.clock())) <= LAST_SECONDS:
            card = take_top(panel, 76)
            ui.box(card, theme.ACCENT, 12)
            ui.titled("Still there?", f"Make a move within {left} s to keep playing.", inset(card, 14), theme.TEXT)
