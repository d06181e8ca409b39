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
from arcgames.ui.dialogs import draw_problems
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.panel import draw_board, draw_budget, draw_controls
from arcgames.ui.screens.play.goals import draw_goals, draw_moment
from arcgames.ui.screens.play.hint_card import draw_hint

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

# From the top, and each line a row. A button that is not on offer leaves its room to the others in its row.
_BUTTONS = (
    {Intent.UNDO: "Undo", Intent.REDO: "Redo"},
    {Intent.HINT: "Hint", Intent.SHOW_ME: "Show me", Intent.PRACTISE: "Go on in Practice: undo and hints"},
    {Intent.RESET: "Restart", Intent.LENS: "Lens"},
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
        draw_moment(ui, screen, screen.moment, body)
        if screen.journal.practice:
            ui.button("Undo", take_bottom(foot, 32), stage.undo, screen.app.keymap.label(Intent.UNDO))
    else:
        _counts(ui, screen, head, board)
        _buttons(ui, screen, foot, commands)
        draw_controls(ui, foot, screen.steering)
        _body(ui, screen, body, commands)
    if screen.files.problems:
        draw_problems(ui, screen.files.problems, board.area)
    elif stage.over is Status.GAME_OVER:
        board.tint(FRAME.points(), theme.BAD, 50)
    return board


def _names(ui: Ui, screen: "PlayScreen", panel: FRect) -> None:
    at, level, pack = screen.stage.showing, screen.stage.level, screen.line.pack
    row = take_top(panel, 34, 10)
    ui.button(screen.back_label, take_left(row, 112, 6), screen.back, "Esc")
    if screen.app.folder.cannot_save and screen.journal.file:
        ui.chip("Not saved", row, theme.BAD)
    elif screen.journal.practice:
        ui.chip("Practice", row, theme.GOLD)
    else:
        ui.chip("Retry" if screen.restart_is_free else "Classic", row, theme.LINK)
    ui.text(pack.title, take_top(panel, 34, 0), theme.HEADING if len(pack.title) < 19 else theme.LARGE)
    names = [f"Level {at.level + 1} of {len(pack.levels)}"] if len(pack.levels) > 1 else []
    names += [level.title] if level.title not in ("", pack.title) else []
    ui.text(" · ".join(names), take_top(panel, 22, 8), colour=theme.MUTED)


def _counts(ui: Ui, screen: "PlayScreen", panel: FRect, board: Board) -> None:
    draw_budget(ui, panel, screen.stage, board)
    row = take_top(panel, 22, 10)
    ui.text(f"{count(screen.stage.showing.actions, 'action')} so far", row, 18)
    if screen.journal.file and (best := screen.app.counts.best(screen.stage.level)):
        ui.text(f"Your best {best}", row, theme.SMALL, theme.MUTED, "midright")


def _body(ui: Ui, screen: "PlayScreen", room: FRect, commands: dict[Intent, Act]) -> None:
    if screen.helping.counsel.text:
        draw_hint(ui, room, screen.helping)
    elif screen.stage.over is Status.GAME_OVER:
        text = f"No {screen.stage.game.budget_unit}s left."
        if not screen.restart_is_free:
            text += " The actions that you have spent still count. Once it is cleared, Retry counts from 0."
        _note(ui, room, "Game over", text, theme.BAD, ("Try again", screen.reset))
    elif screen.files.old_moves:
        offer = f"Replay {count(len(screen.files.old_moves), 'move')}", commands[Intent.CONFIRM]
        _note(ui, room, "The file changed", "Try your moves on the new version?", theme.LINK, offer)
    else:
        draw_goals(ui, screen, room)


def _buttons(ui: Ui, screen: "PlayScreen", panel: FRect, commands: dict[Intent, Act]) -> None:
    untouched = not screen.line.moves if screen.restart_is_free else screen.stage.untouched
    idle = {Intent.UNDO: not screen.line.moves, Intent.REDO: not screen.line.undone, Intent.RESET: untouched}
    star_at_stake = screen.would_earn() is not None and not screen.app.counts.record(screen.stage.level)
    for names in reversed(_BUTTONS):
        offered = [intent for intent in names if intent in commands]
        for intent, place in zip(offered, grid(take_bottom(panel, 32, 6), len(offered), 1, 6) if offered else ()):
            label = names[intent]
            if intent is Intent.RESET and not untouched:
                label = _restart_label(screen, short=len(offered) > 1)
            elif intent is Intent.HINT and star_at_stake:
                label = "Hint (no star)"
            elif intent is Intent.GUIDE:
                label = "Rules (spoilers)"
            on, key = intent is Intent.LENS and screen.helping.lens, screen.app.keymap.label(intent)
            ui.button(label, place, commands[intent], key, on=on, enabled=not idle.get(intent), name=names[intent])


def _restart_label(screen: "PlayScreen", short: bool) -> str:
    if screen.restart_is_free:
        return "Restart, and count from 0"
    return "Restart (+1)" if short else "Restart (adds 1 to your actions)"


def _links(ui: Ui, screen: "PlayScreen", row: FRect, commands: dict[Intent, Act]) -> None:
    if screen.journal.file:
        ui.link("Settings", row, screen.app.go.settings)
    for intent, label in _LINKS.items():
        if intent in commands:
            ui.link(label, row, commands[intent])


def _note(ui: Ui, room: FRect, title: str, text: str, colour: Colour, offer: tuple[str, Act] | None = None) -> None:
    lines = len(ui.wrap(text, room.w - 24, theme.SMALL))
    card = take_top(room, min(room.h, 42 + lines * theme.SMALL * LINE_HEIGHT + (38 if offer else 0)))
    ui.box(card, theme.CARD)
    card = card.inflate(-24, -18)
    ui.text(title, take_top(card, 22, 1), theme.LARGE, colour)
    if offer:
        ui.button(offer[0], take_bottom(card, 32, 4), offer[1], "Enter", primary=True)
    ui.paragraph(text, card, theme.SMALL)
