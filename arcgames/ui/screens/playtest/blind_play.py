"""The game as a tester sees it."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import InputError
from arcgames.records.plays.events import Did
from arcgames.records.plays.journal import Journal
from arcgames.records.plays.playtests import Playtests
from arcgames.ui.dialogs import Choices, Dialog
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.layout import beside_frame, grid, take_bottom, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.panel import draw_board, draw_budget, draw_controls
from arcgames.ui.playing.stage import Clearance, Stage
from arcgames.ui.playing.steering import Steering
from arcgames.ui.screen import Screen
from arcgames.ui.screens.playtest.rating import Rating
from arcgames.ui.screens.playtest.thanks import Thanks

if TYPE_CHECKING:
    from arcgames.ui.app import App


class BlindPlay(Screen):
    """Classic with nothing but the board, the budget, the level's number and the controls."""

    has_board = True
    offers_help = False

    def __init__(self, app: "App", journal: Journal, playtests: Playtests) -> None:
        super().__init__(app)
        self.journal, self.line, self.playtests = journal, journal.line, playtests
        self.stage = Stage(app, journal)
        self.stage.after_cleared = self._ask_about
        self.steering = Steering(self.stage)
        self.board: Board | None = None

    def in_view(self, now: bool) -> None:
        self.journal.set_present(now and not self.journal.play.gave_up)

    def closed(self) -> None:
        """However it ends, the file to send is up to date. The last screen tries again, and says if it cannot."""
        self.journal.close()
        with suppress(InputError):
            self.playtests.write_to_send(self.journal)

    def due(self) -> float:
        return self.stage.due()

    def tick(self) -> bool:
        return self.stage.tick()

    def press(self, point: Point, button: int) -> None:
        self.steering.press(self.board, point, button)

    def intent(self, intent: Intent, repeat: bool) -> None:
        if intent is Intent.RESET or (intent is Intent.CONFIRM and self.stage.over):
            self.stage.offer(Move(RESET))
        else:
            self.steering.take(intent, repeat)

    def back(self) -> None:
        choices = [("Go on", None), ("Stop for now", self._end), ("Give up", self._ask_to_give_up)]
        text = "The clock is stopped. If you stop for now, the same name brings you back to this point."
        self._ask("Paused", text, choices)

    def _ask_to_give_up(self) -> None:
        text = "This ends your play. Where people give up is just what the designer needs to know."
        self._ask("Give up?", text, [("Keep playing", None), ("Give up", self._give_up)])

    def _ask(self, title: str, text: str, choices: Choices) -> None:
        if not self.stage.clearing:  # the question about the cleared level comes first
            self.app.push(Dialog(self.app, title, text, choices))

    def _give_up(self) -> None:
        self.journal.record(Did.GIVE_UP)
        self.app.push(Rating(self.app, self.journal, self.line.position.level, cleared=False, then=self._end))

    def _ask_about(self, clearance: Clearance) -> None:
        then = self._end if self.stage.over is Status.WIN else None
        self.app.push(Rating(self.app, self.journal, clearance.place, cleared=True, then=then))

    def _end(self) -> None:
        self.app.pop()
        self.app.push(Thanks(self.app, self.journal, self.playtests))

    def draw(self, ui: Ui) -> None:
        if self.app.screen is not self:
            return  # with the clock stopped, the board is not there to be studied
        stage, key = self.stage, self.app.keymap.label(Intent.RESET)
        room, panel = beside_frame(ui.area)
        self.board = draw_board(ui, room, self.steering)
        title = f"Level {stage.showing.level + 1} of {len(self.line.pack.levels)}"
        ui.text(title, take_top(panel, 44, 12), theme.HEADING)
        draw_budget(ui, panel, stage, self.board)

        restart = partial(stage.offer, Move(RESET))
        pause, give_up = grid(take_bottom(panel, 34, 6), 2, 1, 6)
        ui.button("Pause", pause, self.back, "Esc")
        ui.button("Give up", give_up, self._ask_to_give_up)
        lost = stage.over is Status.GAME_OVER
        ui.button("Restart the level", take_bottom(panel, 34, 14), restart, key, primary=lost)
        draw_controls(ui, panel, self.steering)
        if lost:
            text = f"No {stage.game.budget_unit}s left. Press {key} to try this level again."
            ui.paragraph(text, panel.move(0, 8), theme.LARGE, theme.BAD)
        elif stage.holding:
            ui.text("✓ Cleared", take_top(panel, 44), theme.HEADING, theme.GOOD)
        elif self.app.folder.cannot_save:
            ui.text("Not saved yet: the disk refuses.", take_top(panel, 24), colour=theme.BAD)
