"""The game as a tester sees it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing.layout import grid
from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError
from arcgames.plays.play import LevelRun
from arcgames.plays.saves.events import Did
from arcgames.plays.saves.journal import Journal
from arcgames.playtests.testers import Playtests
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.blind import BlindScreen
from arcgames.ui.screens.playtest.rating import Rating
from arcgames.ui.screens.playtest.thanks import Thanks

if TYPE_CHECKING:
    from arcgames.ui.app import App


class BlindPlay(BlindScreen):
    """A tester can pause, and is asked about each level."""

    def __init__(self, app: "App", journal: Journal, playtests: Playtests) -> None:
        super().__init__(app, journal)
        self.playtests = playtests
        self.stage.after_cleared = self._ask_about

    def closed(self) -> None:
        """However it ends, the file to send is up to date. The last screen tries again, and says if it cannot."""
        self.journal.close()
        with suppress(InputError):
            self.playtests.write_to_send(self.journal)

    def back(self) -> None:
        choices = [("Go on", None), ("Stop for now", self._end), ("Give up", self._ask_to_give_up)]
        text = "The clock is stopped. If you stop for now, the same name brings you back to this point."
        self.ask("Paused", text, choices)

    def _ask_to_give_up(self) -> None:
        text = "This ends your play. Where people give up is just what the designer needs to know."
        self.ask("Give up?", text, [("Keep playing", None), ("Give up", self._give_up)])

    def _give_up(self) -> None:
        self.journal.record(Did.GIVE_UP)
        self.app.push(Rating(self.app, self.journal, self.line.position.level, cleared=False, then=self._end))

    def _ask_about(self, run: LevelRun) -> None:
        then = self._end if self.stage.over is Status.WIN else None
        self.app.push(Rating(self.app, self.journal, run.level, cleared=True, then=then))

    def _end(self) -> None:
        self.app.pop()
        self.app.push(Thanks(self.app, self.journal, self.playtests))

    def draw_ways_out(self, ui: Ui, row: FRect) -> None:
        pause, give_up = grid(row, 2, 1, 6)
        ui.button("Pause", pause, self.back, "Esc")
        ui.button("Give up", give_up, self._ask_to_give_up)
