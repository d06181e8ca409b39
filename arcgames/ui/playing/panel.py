"""The parts of a side panel that any way of playing has: the budget and the controls."""

from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_left, take_top
from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP, Move
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playing.stage import Stage
from arcgames.ui.playing.steering import Steering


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
