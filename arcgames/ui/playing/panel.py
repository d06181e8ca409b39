"""The budget and the controls that any way of playing has, and the blind screen that has no more."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import beside_frame, grid, take_bottom, take_left, take_top
from arcgames.engine.actions import ACT, DOWN, LEFT, RESET, RIGHT, UP, Move, Status
from arcgames.engine.canvas import Point
from arcgames.plays.play import Ending
from arcgames.plays.saves.journal import Journal
from arcgames.ui.app import App
from arcgames.ui.dialogs import Answers
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.stage import Stage, Steering
from arcgames.ui.screen import Screen


def draw_board(ui: Ui, room: FRect, steering: Steering) -> Board:
    stage = steering.stage
    board = Board(ui, room).show(stage.playback.shot.canvas, stage.app.settings)
    if (cursor := steering.cursor) and not stage.over and not stage.lingering:
        board.ring(cursor, theme.GOOD)
    return board


def draw_budget(ui: Ui, panel: FRect, stage: Stage, board: Board) -> None:
    left, whole = stage.showing.state.left, stage.level.start.left
    low = left <= whole // 6
    row = take_top(panel, 54, 6)
    ui.text(str(left), take_left(row, ui.width(str(left), theme.HUGE)), theme.HUGE, theme.BAD if low else theme.TEXT)
    unit = stage.game.budget_unit if left == 1 else f"{stage.game.budget_unit}s"
    ui.text(f"{unit} left", row.move(0, 11), colour=theme.MUTED)
    if stage.app.settings.coordinates and (pixel := board.pixel_at(ui.pointer)):
        ui.text(f"x {pixel[0]}, y {pixel[1]}", row.move(0, 11), theme.SMALL, theme.LINK, "midright")


def draw_controls(ui: Ui, panel: FRect, steering: Steering, news: str = "") -> None:
    stage = steering.stage
    gamepad = stage.app.router.gamepad_in_use
    if steering.clicks:
        text = "Click the board, or use arrows and Enter.\nSpace skips an animation."
        if gamepad:
            text = "The D-pad moves and A presses.\nX restarts. Start reaches the buttons."
        running = stage.animating and not stage.holding
        if running:
            text = f"Running. Clicks do nothing until it ends.\n{'A' if gamepad else 'Space'} skips to the end."
        colour = theme.GOLD if running or news else theme.MUTED
        ui.paragraph(news or text, take_bottom(panel, 38, 10), theme.SMALL, colour)
        return
    room = take_bottom(panel, 74, 12)
    pad = grid(take_left(room, room.w / 2 - 3, 6), 3, 2, 4)
    for action, arrow, place in ((UP, "↑", pad[1]), (LEFT, "←", pad[3]), (DOWN, "↓", pad[4]), (RIGHT, "→", pad[5])):
        if action in stage.game.actions:
            ui.button(arrow, place, partial(stage.offer, Move(action)))
    letters = "".join(map(stage.app.keymap.label, (Intent.UP, Intent.LEFT, Intent.DOWN, Intent.RIGHT)))
    keys = "D-pad moves" if gamepad else f"Arrows or {letters}"
    ui.text(keys, take_top(room, 35, 4), theme.SMALL, theme.MUTED, "center")
    if ACT in stage.game.actions:
        ui.button("Action", room, partial(stage.offer, Move(ACT)), "A" if gamepad else "Space")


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

    def ask(self, title: str, text: str, choices: Answers) -> None:
        if not self.stage.clearing:  # what follows a cleared level comes first
            self.app.ask(title, text, choices)

    def draw(self, ui: Ui) -> None:
        if self.app.screen is not self:
            return  # with the clock stopped, the board is not there to be studied
        stage, key = self.stage, self.app.keymap.label(Intent.RESET)
        room, panel = beside_frame(ui.area)
        self.board = draw_board(ui, room, self.steering)
        title = f"Level {stage.showing.level + 1} of {len(self.line.pack.levels)}"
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
