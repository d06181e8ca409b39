"""The game with no instructions, as a tester or a booth's visitor sees it."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import beside_frame, take_bottom, take_top
from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.plays.play import Ending
from arcgames.plays.saves.journal import Journal
from arcgames.ui.app import App
from arcgames.ui.dialogs import Choices
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.panel import draw_board, draw_budget, draw_controls
from arcgames.ui.playing.stage import Stage
from arcgames.ui.playing.steering import Steering
from arcgames.ui.screen import Screen


class BlindScreen(Screen):
    """Nothing but the board, the budget, the level's number and the controls."""

    has_board = True
    offers_help = False
    button_height = 34

    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app)
        self.journal, self.line = journal, journal.line
        self.stage = Stage(app, journal)
        self.steering = Steering(self.stage)
        self.board: Board | None = None

    @abstractmethod
    def draw_own(self, ui: Ui, panel: FRect) -> None:
        """Takes what room it needs off the panel's top and bottom."""

    def in_view(self, now: bool) -> None:
        self.journal.set_present(now and self.journal.play.runs[-1].ending is not Ending.GAVE_UP)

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

    def ask(self, title: str, text: str, choices: Choices) -> None:
        if not self.stage.clearing:  # what follows a cleared level comes first
            self.app.ask(title, text, choices)

    def draw(self, ui: Ui) -> None:
        if self.app.screen is not self:
            return  # with the clock stopped, the board is not there to be studied
        stage, key = self.stage, self.app.keymap.label(Intent.RESET)
        room, panel = beside_frame(ui.area)
        self.board = draw_board(ui, room, self.steering)
        play = self.journal.play
        title = f"Level {play.place_of(stage.showing.level) + 1} of {len(play.whole_pack.levels)}"
        ui.text(title, take_top(panel, 44, 12), theme.HEADING)
        draw_budget(ui, panel, stage, self.board)
        self.draw_own(ui, panel)

        restart = partial(stage.offer, Move(RESET))
        lost = stage.over is Status.GAME_OVER
        ui.button("Restart the level", take_bottom(panel, self.button_height, 14), restart, key, primary=lost)
        draw_controls(ui, panel, self.steering)
        if lost:
            text = f"No {stage.game.budget_unit}s left. Press {key} to try this level again."
            ui.paragraph(text, panel.move(0, 8), theme.LARGE, theme.BAD)
        elif stage.holding:
            ui.text("✓ Cleared", take_top(panel, 44), theme.HEADING, theme.GOOD)
        elif self.app.folder.cannot_save:
            ui.text("Not saved yet: the disk refuses.", take_top(panel, 24), colour=theme.BAD)
