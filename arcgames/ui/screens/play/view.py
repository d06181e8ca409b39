"""How the play screen looks."""

from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import around_frame, grid, take_bottom, take_left, take_top
from arcgames.drawing.painter import LINE_HEIGHT
from arcgames.drawing.theme import Colour
from arcgames.engine.actions import Status
from arcgames.engine.canvas import FRAME
from arcgames.engine.errors import count
from arcgames.plays.score import is_scored
from arcgames.ui.dialogs import draw_problems
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.panel import draw_board, draw_budget, draw_controls
from arcgames.ui.screens.play.goals import draw_goals, draw_moment
from arcgames.ui.screens.play.helping import draw_hint

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

_OFFICIAL = ({Intent.RESET: "Restart"},)
_WITH_HELP = (
    {Intent.UNDO: "Undo", Intent.REDO: "Redo", Intent.RESET: "Restart"},
    {Intent.HINT: "Hint", Intent.SHOW_ME: "Show me", Intent.LENS: "Lens"},
    {Intent.GUIDE: "Rules", Intent.NOTEBOOK: "Notebook"},
)
_LINKS = {Intent.SKIP_LEVEL: "Skip it", Intent.SCREENSHOT: "Screenshot", Intent.GIF: "Save GIF", Intent.EDIT: "Edit"}


def draw_play(ui: Ui, screen: "PlayScreen") -> Board:
    stage, commands = screen.stage, screen.commands()
    room, (head, body, foot) = around_frame(ui.area)
    board = draw_board(ui, room, screen.steering)
    screen.helping.draw_marks(board)
    _names(ui, screen, head)
    _links(ui, screen, take_bottom(foot, 24, 6), commands)
    if screen.moment:
        draw_moment(ui, screen, screen.moment, body, foot)
    else:
        draw_budget(ui, head, stage, board)
        _buttons(ui, screen, foot, commands)
        stray = stage.stray if screen.has_help else None
        if stray:
            board.point_beyond(stray.at, stray.way)
        draw_controls(ui, foot, screen.steering, stray.words if stray else "")
        _body(ui, screen, body, commands)
    if screen.files.problems:
        draw_problems(ui, screen.files.problems, board.area)
    elif stage.over is Status.GAME_OVER:
        board.tint(FRAME.points(), theme.BAD, 50)
    return board


def _names(ui: Ui, screen: "PlayScreen", panel: FRect) -> None:
    at, level, pack = screen.stage.showing, screen.stage.level, screen.line.pack
    row = take_top(panel, 34, 10)
    ui.button(screen.sitting.back_label, take_left(row, 112, 6), screen.back, "Esc")
    if screen.app.folder.cannot_save and screen.kept:
        ui.chip("Not saved", row, theme.BAD)
    elif screen.kept and is_scored(pack):
        helped = screen.journal.play.header.practice
        ui.chip("With help" if helped else "Official rules", row, theme.GOLD if helped else theme.LINK)
    ui.text(pack.title, take_top(panel, 34, 0), theme.HEADING if len(pack.title) < 19 else theme.LARGE)
    names = [f"Level {at.level + 1} of {len(pack.levels)}"] if len(pack.levels) > 1 else []
    names += [level.title] if level.title not in ("", pack.title) else []
    ui.text(" · ".join(names), take_top(panel, 22, 8), colour=theme.MUTED)


def _body(ui: Ui, screen: "PlayScreen", room: FRect, commands: dict[Intent, Act]) -> None:
    """The most pressing card comes first, and the others get what room is left."""
    stage, helping = screen.stage, screen.helping
    if helping.counsel.text:
        draw_hint(ui, room, helping)
    elif stage.over is Status.GAME_OVER:
        text = f"No {stage.game.budget_unit}s left."
        if not screen.restart_is_free:
            text += " The actions that you have spent still count. Once it is cleared, Retry counts from 0."
        _note(ui, room, "Ran out", text, theme.BAD, ("Try again", screen.reset))
    elif screen.files.old_moves:
        offer = f"Replay {count(len(screen.files.old_moves), 'move')}", commands[Intent.CONFIRM]
        _note(ui, room, "The file changed", "Try your moves on the new version?", theme.LINK, offer)
    if screen.notebook.is_open and room.h > 110:
        return screen.notebook.draw(ui, room, at_rest=not stage.animating)
    if helping.lens and room.h > 50:
        take_top(room, ui.paragraph(stage.game.explainer.lens_key, room, 13, theme.LINK))
    if room.h > 100:
        draw_goals(ui, screen, room)


def _buttons(ui: Ui, screen: "PlayScreen", panel: FRect, commands: dict[Intent, Act]) -> None:
    untouched = not screen.line.moves if screen.restart_is_free else screen.stage.untouched
    lit = {Intent.LENS: screen.helping.lens, Intent.NOTEBOOK: screen.notebook.is_open}
    for names in reversed(_WITH_HELP if screen.has_help else _OFFICIAL):
        offered = [intent for intent in names if intent in commands or intent is not Intent.NOTEBOOK]
        for intent, place in zip(offered, grid(take_bottom(panel, 32, 5), len(offered), 1, 5)):
            label = "Rules (spoilers)" if intent is Intent.GUIDE else names[intent]
            enabled = intent in commands and not (intent is Intent.RESET and untouched)
            act, key = commands.get(intent, screen.reset), screen.app.keymap.label(intent)
            ui.button(label, place, act, key, on=lit.get(intent, False), enabled=enabled, name=names[intent])


def _links(ui: Ui, screen: "PlayScreen", row: FRect, commands: dict[Intent, Act]) -> None:
    if screen.kept:
        ui.link("Settings", row, screen.app.go.settings)
    for intent, label in _LINKS.items():
        if intent in commands:
            ui.link(label, row, commands[intent])


def _note(ui: Ui, room: FRect, title: str, text: str, colour: Colour, offer: tuple[str, Act] | None = None) -> None:
    lines = len(ui.wrap(text, room.w - 24, theme.SMALL))
    card = ui.card(take_top(room, min(room.h, 42 + lines * theme.SMALL * LINE_HEIGHT + (38 if offer else 0))), 12, 9)
    ui.text(title, take_top(card, 22, 1), theme.LARGE, colour)
    if offer:
        ui.button(offer[0], take_bottom(card, 32, 4), offer[1], "Enter", primary=True)
    ui.paragraph(text, card, theme.SMALL)
