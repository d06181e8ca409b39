"""A visitor's turn at a game."""

from math import ceil, inf
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_top
from arcgames.engine.actions import Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count, duration
from arcgames.engine.pack import Pack
from arcgames.plays.play import LevelRun
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.journal import Journal
from arcgames.playtests.booth import BoardEntry
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.panel import BlindScreen

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

MAY_HAVE_LEFT = 25  # seconds without a move
LAST_SECONDS = 15  # of the turn or of idling, in which the visitor is warned


class VisitorsTurn(BlindScreen):
    """Blind play until the levels are cleared or the time is up."""

    button_height = 48

    def __init__(self, booth: "Booth", pack: Pack, journal: Journal) -> None:
        super().__init__(booth.app, journal)
        self.booth, self.pack = booth, pack
        self.stage.after_cleared = self._after_cleared
        self.allowed = 60 * (booth.plan.turn.minutes or inf)
        self.began = self.next_second = self.last_move = self.app.clock()
        self.stopped_at: float | None = None
        self.entry: BoardEntry | None = None

    @property
    def seconds_left(self) -> float:
        return max(0, self.began + self.allowed - (self.stopped_at or self.app.clock()))

    def in_view(self, now: bool) -> None:
        """The board is hidden under any other page, so the clock stops."""
        super().in_view(now)
        if now and self.stopped_at:
            self.began, self.last_move = self.began + self.app.clock() - self.stopped_at, self.app.clock()
        self.stopped_at = None if now else self.stopped_at or self.app.clock()

    def _enter(self) -> BoardEntry:
        self.entry = self.entry or self.booth.day.enter(self.journal.play, self.booth.plan.turn)
        return self.entry

    def closed(self) -> None:
        """However the turn ends, its score is on the board."""
        self.journal.close()
        self._enter()
        if self.journal.file and self.journal.history.blank:
            self.journal.file.discard()

    def press(self, point: Point, button: int) -> None:
        if self._is_same_visitor():
            super().press(point, button)

    def intent(self, intent: Intent, repeat: bool) -> None:
        if self._is_same_visitor():
            super().intent(intent, repeat)

    def _is_same_visitor(self) -> bool:
        """After a long pause it asks, or a newcomer would inherit the count."""
        paused, self.last_move = self.app.clock() - self.last_move, self.app.clock()
        if paused < MAY_HAVE_LEFT or self.journal.history.blank:
            return True
        text = f"This turn has {count(self._actions, 'action')} already, and they count."
        self.ask("Is this your turn?", text, [("Yes, go on", None), ("No, start afresh", self.booth.offer_games)])
        return False

    @property
    def _actions(self) -> int:
        return sum(run.actions for run in self.journal.play.runs)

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
            self.booth.show_result(self.pack, self.journal.play, self._enter())

    def _draw_ways_out(self, ui: Ui, row: FRect) -> None:
        if self.journal.history.blank:
            return ui.button("Back", row, self.back, "Esc")
        finish, afresh = grid(row, 2, 1, 6)
        ui.button("Finish", finish, self.back, "Esc")
        ui.button("New player", afresh, self._ask_afresh)

    def _ask_afresh(self) -> None:
        text = "This turn ends, and any level that it cleared stays on the leaderboard."
        self.ask("Start afresh?", text, [("Keep playing", None), ("Start afresh", self.booth.offer_games)])

    def draw_own(self, ui: Ui, panel: FRect) -> None:
        self._draw_ways_out(ui, take_bottom(panel, self.button_height, 6))
        ui.text(f"{count(self._actions, 'action')} in all", take_top(panel, 34, 0), theme.HEADING, theme.GOLD)
        ui.text("Most levels wins, then fewest actions.", take_top(panel, 20, 10), theme.SMALL, theme.MUTED)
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
