"""The game as a tester sees it."""

from contextlib import suppress

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom
from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError
from arcgames.plays.play import LevelRun
from arcgames.plays.saves.events import Did
from arcgames.plays.saves.journal import Journal
from arcgames.playtests.testers import Playtests
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.blind import BlindScreen
from arcgames.ui.playing.steering import Steering
from arcgames.ui.screens.playtest.rating import Rating
from arcgames.ui.screens.playtest.thanks import Thanks


class BlindPlay(BlindScreen):
    """A tester can pause or skip a level, and is asked about each level."""

    def __init__(self, app: App, journal: Journal, playtests: Playtests) -> None:
        super().__init__(app, journal)
        self.playtests, self.play = playtests, journal.play
        self.stage.after_cleared = self._ask_about

    def closed(self) -> None:
        """However it ends, the file to send is up to date. The last screen tries again, and says if it cannot."""
        self.journal.close()
        with suppress(InputError):
            self.playtests.write_to_send(self.journal)

    def back(self) -> None:
        choices = [("Go on", None), ("Stop for now", self._end), ("Skip this level", self._ask_to_skip)]
        choices += [("Give up", self._ask_to_give_up)]
        text = "The clock is stopped. If you stop for now, the same name brings you back to this point."
        self.ask("Paused", text, choices)

    @property
    def _place(self) -> int:
        return self.play.place_of(self.line.position.level)

    def _ask_to_skip(self) -> None:
        last = self.line.position.level + 1 == len(self.line.pack.levels)
        text = "It is the last, so this ends your play." if last else "You go on to the next, and cannot come back."
        self.ask("Skip this level?", text, [("Keep playing", None), ("Skip it", self._give_up if last else self._skip)])

    def _skip(self) -> None:
        place = self._place
        self.journal.skip()
        self.stage.press_on()
        self.steering = Steering(self.stage)  # its cursor was on the other board
        self.app.push(Rating(self.app, self.journal, place, f"You skipped level {place + 1}"))

    def _ask_to_give_up(self) -> None:
        text = "This ends your play. Where people give up is just what the designer needs to know."
        self.ask("Give up?", text, [("Keep playing", None), ("Give up", self._give_up)])

    def _give_up(self) -> None:
        self.journal.record(Did.GIVE_UP)
        title = f"You stopped on level {self._place + 1}"
        self.app.push(Rating(self.app, self.journal, self._place, title, then=self._end))

    def _ask_about(self, run: LevelRun) -> None:
        then = self._end if self.stage.over is Status.WIN else None
        place = self.play.place_of(run.level)
        self.app.push(Rating(self.app, self.journal, place, f"Level {place + 1} cleared", theme.GOOD, then))

    def _end(self) -> None:
        self.app.pop()
        self.app.push(Thanks(self.app, self.journal, self.playtests))

    def draw_own(self, ui: Ui, panel: FRect) -> None:
        pause, give_up = grid(take_bottom(panel, self.button_height, 6), 2, 1, 6)
        ui.button("Pause", pause, self.back, "Esc")
        ui.button("Give up", give_up, self._ask_to_give_up)
        ui.button("Skip this level", take_bottom(panel, self.button_height, 6), self._ask_to_skip)
