"""How the play screen looks."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from arcgames.engine.actions import Status
from arcgames.engine.errors import count
from arcgames.engine.source import Endless
from arcgames.ui.dialogs import draw_problems
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.layout import beside_frame, centred, grid, inset, take_bottom, take_left, take_top
from arcgames.ui.kit.painter import LINE_HEIGHT
from arcgames.ui.kit.theme import Colour
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.panel import draw_board, draw_budget, draw_controls
from arcgames.ui.playing.stage import Clearance
from arcgames.ui.screens.play.hint_card import draw_hint

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

# In the order of the buttons, two to a row.
_LABELS = {
    Intent.UNDO: "Undo",
    Intent.REDO: "Redo",
    Intent.HINT: "Hint",
    Intent.SHOW_ME: "Show me",
    Intent.LENS: "Lens",
    Intent.RESET: "Restart",
    Intent.GUIDE: "Rules",
    Intent.NOTEBOOK: "Notebook",
    Intent.SCREENSHOT: "Screenshot",
    Intent.GIF: "Save GIF",
    Intent.EDIT: "Edit",
    Intent.PRACTISE: "Practise it",
    Intent.SKIP_LEVEL: "Skip it",
}


class Cleared(NamedTuple):
    """What the panel says for a while after a level is cleared."""

    what: Clearance
    earlier_best: int | None


def draw_play(ui: Ui, screen: "PlayScreen") -> Board:
    stage, counsel, commands = screen.stage, screen.helping.counsel, screen.commands()
    room, panel = beside_frame(ui.area)
    board = draw_board(ui, room, screen.steering)
    screen.helping.draw_marks(board)
    _standing(ui, screen, panel, board)
    _buttons(ui, screen, panel, commands)
    draw_controls(ui, panel, screen.steering)

    if counsel.text:
        draw_hint(ui, panel, screen.helping)
    elif screen.files.old_moves:
        offer = f"Replay {count(len(screen.files.old_moves), 'move')}", commands[Intent.CONFIRM]
        _note(ui, panel, "The file changed", "Try your moves on the new version?", theme.LINK, offer)
    elif screen.cleared:
        _note(ui, panel, *_clearance_text(screen, screen.cleared), theme.GOOD)
    if screen.files.problems:
        draw_problems(ui, screen.files.problems, board.area)
    elif stage.over:
        _ending(ui, screen, board.area)
    return board


def _standing(ui: Ui, screen: "PlayScreen", panel: FRect, board: Board) -> None:
    app, at, level, pack = screen.app, screen.stage.showing, screen.stage.level, screen.line.pack
    row = take_top(panel, 34, 10)
    ui.button(screen.back_label, take_left(row, 112, 6), screen.back, "Esc")
    if screen.journal.file:
        ui.button("Settings", take_left(row, 84), app.go.settings)
    if app.folder.cannot_save and screen.journal.file:
        ui.chip("Not saved", row, theme.BAD)
    elif screen.journal.practice:
        ui.chip("Practice", row, theme.GOLD)
    else:
        ui.chip("Classic", row, theme.LINK)
    ui.text(pack.title, take_top(panel, 34, 0), theme.HEADING if len(pack.title) < 19 else theme.LARGE)
    names = [f"Level {at.level + 1} of {len(pack.levels)}"] if len(pack.levels) > 1 else []
    names += [level.title] if level.title not in ("", pack.title) else []
    ui.text(" · ".join(names) or level.game.name, take_top(panel, 22, 6), colour=theme.MUTED)
    draw_budget(ui, panel, screen.stage, board)
    actions, baseline, best = grid(take_top(panel, 44, 12), 3)
    ui.figure("Actions", at.actions, actions)
    if level.human:
        ui.figure("Human", level.human, baseline)
    else:
        ui.figure("Shortest", app.counts.shortest(level), baseline)
    if screen.journal.file:
        ui.figure("Your best", app.counts.best(level), best)


def _buttons(ui: Ui, screen: "PlayScreen", panel: FRect, commands: dict[Intent, Act]) -> None:
    offered = [intent for intent in _LABELS if intent in commands]
    rows = (len(offered) + 1) // 2
    idle = {Intent.UNDO: not screen.line.moves, Intent.REDO: not screen.line.undone}
    for intent, place in zip(offered, grid(take_bottom(panel, rows * 38 - 6, 12), 2, rows, 6)):
        on, key = intent is Intent.LENS and screen.helping.lens, screen.app.keymap.label(intent)
        ui.button(_LABELS[intent], place, commands[intent], key, on=on, enabled=not idle.get(intent))


def _clearance_text(screen: "PlayScreen", cleared: Cleared) -> tuple[str, str]:
    (index, level, actions, shown), earlier = cleared
    if shown:
        return f"Level {index + 1} was shown", "Undo takes it all back, to try it yourself."
    shortest = screen.app.counts.shortest(level)
    facts = [f"{name} {n}" for name, n in (("Human", level.human), ("Shortest", shortest), ("Your best", earlier)) if n]
    praise = ["★ As short as it can be."] if actions == shortest else []
    if not screen.journal.practice and earlier and actions < earlier:
        praise.append("A new best!")
    return f"Level {index + 1} cleared in {actions}", "\n".join(filter(None, (" · ".join(facts), " ".join(praise))))


def _note(ui: Ui, room: FRect, title: str, text: str, colour: Colour, offer: tuple[str, Act] | None = None) -> None:
    lines = len(ui.wrap(text, room.w - 24, theme.SMALL))
    card = take_top(room, min(room.h, 42 + lines * theme.SMALL * LINE_HEIGHT + (38 if offer else 0)))
    ui.box(card, theme.CARD)
    card = card.inflate(-24, -18)
    ui.text(title, take_top(card, 22, 1), colour=colour)
    if offer:
        ui.button(offer[0], take_bottom(card, 32, 4), offer[1], "Enter", primary=True)
    ui.paragraph(text, card, theme.SMALL)


def _ending(ui: Ui, screen: "PlayScreen", frame: FRect) -> None:
    key = screen.app.keymap.label
    won = screen.stage.over is Status.WIN
    if won:
        title, text = "You won!", f"Cleared in {count(screen.stage.showing.actions, 'action')}."
        if screen.journal.play.was_shown(screen.stage.showing.level):
            title, text = "That is the solution", "Show me played it. Now try it yourself."
        endless = isinstance(screen.line.pack.source, Endless)
        label, press = "Next level" if endless else "Play again", "Enter"
    else:
        title, text = (
            "Game over",
            f"No {screen.stage.game.budget_unit}s left. Press {key(Intent.RESET)} to try this level again.",
        )
        label, press = "Try again", key(Intent.RESET)
    card = centred(frame, 440, 168)
    ui.box(inset(card, -1.5), theme.GOOD if won else theme.BAD, 13)
    ui.box(card, theme.CARD, 12)
    card = inset(card, 20)
    ui.text(title, take_top(card, 36, 4), theme.HEADING, theme.GOOD if won else theme.BAD, "center")
    ui.text(text, take_top(card, 24), colour=theme.MUTED, align="center")
    first, second = grid(take_bottom(card, 40), 2)
    ui.button(label, first, screen.go_on, press, primary=True)
    if screen.journal.practice and not won:
        ui.button("Undo", second, screen.stage.undo, key(Intent.UNDO), name="Undo the last")
    else:
        ui.button(screen.back_label, second, screen.back, "Esc", name="Leave")
