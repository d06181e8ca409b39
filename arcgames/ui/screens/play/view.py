"""How the play screen looks."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP, Move, Status
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.engine.source import Endless
from arcgames.ui.dialogs import draw_problems
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.layout import beside_frame, centred, grid, inset, take_bottom, take_left, take_top
from arcgames.ui.kit.painter import LINE_HEIGHT
from arcgames.ui.kit.theme import Colour
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screens.settings import SettingsScreen

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

_LABELS = {
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "show": "Show me",
    "lens": "Lens",
    "guide": "Rules",
    "screenshot": "Screenshot",
    "gif": "Save GIF",
    "edit": "Edit",
    "practise": "Practise it",
    "skip": "Skip it",
}


class Clearance(NamedTuple):
    number: int
    level: Level
    actions: int
    earlier_best: int | None
    shown: bool  # by "Show me"


def draw_play(ui: Ui, screen: "PlayScreen") -> Board:
    room, panel = beside_frame(ui.area)
    board = Board(ui, room).show(screen.reel.canvas, screen.app.settings)
    hint, marks, back = screen.coach.says(screen.play)
    level = screen.level
    if not screen.reel.running:
        if screen.lens:
            board.marks(level.game.explainer.lens(level.puzzle, screen.showing.state))
        board.marks(marks, theme.GOLD)
    spots = level.game.hotspots(level.puzzle)
    if screen.cursor is not None and screen.cursor < len(spots) and not screen.over:
        board.ring(spots[screen.cursor], theme.GOOD)
    _standing(ui, screen, panel, board)
    _buttons(ui, screen, panel)
    _controls(ui, screen, panel)
    offer: tuple[str, Act] | None
    if hint:
        offer = (f"Go back {count(back, 'action')}", partial(screen.undo, back)) if back else None
        _note(ui, panel, "Hint", hint, theme.GOLD, offer)
    elif screen.old_moves:
        offer = f"Replay {count(len(screen.old_moves), 'move')}", screen.replay_old_moves
        _note(ui, panel, "The file changed", "Try your moves on the new version?", theme.LINK, offer)
    elif screen.clearance and (screen.reel.holding or not screen.reel.cleared or not screen.reel.running):
        _note(ui, panel, *_clearance_text(screen, screen.clearance), theme.GOOD)
    if screen.files.problems:
        draw_problems(ui, screen.files.problems, board.area)
    elif screen.over:
        _ending(ui, screen, board.area)
    return board


def _standing(ui: Ui, screen: "PlayScreen", panel: FRect, board: Board) -> None:
    app, at, level, pack = screen.app, screen.showing, screen.level, screen.play.pack
    row = take_top(panel, 34, 10)
    ui.button(screen.back_label, take_left(row, 112, 6), screen.back, "Esc")
    if screen.journal.file:
        ui.button("Settings", take_left(row, 84), partial(app.push, SettingsScreen(app)))
    if app.folder.cannot_save and screen.journal.file:
        ui.chip("Not saved", row, theme.BAD)
    else:
        ui.chip(*(("Practice", row, theme.GOLD) if screen.journal.practice else ("Classic", row, theme.LINK)))
    ui.text(pack.title, take_top(panel, 34, 0), theme.HEADING if len(pack.title) < 19 else theme.LARGE)
    names = [f"Level {at.level + 1} of {len(pack.levels)}"] if len(pack.levels) > 1 else []
    names += [level.title] if level.title not in ("", pack.title) else []
    ui.text(" · ".join(names) or level.game.name, take_top(panel, 22, 6), colour=theme.MUTED)
    left = at.state.left
    low = left <= level.start.left // 6
    row = take_top(panel, 54, 2)
    ui.text(str(left), take_left(row, ui.width(str(left), theme.HUGE)), theme.HUGE, theme.BAD if low else theme.TEXT)
    ui.text(f"{level.game.budget_unit}{'s' * (left != 1)} left", row.move(0, 11), colour=theme.MUTED)
    if app.settings["coordinates"] and (pixel := board.pixel_at(ui.pointer)):
        ui.text(f"x {pixel[0]}, y {pixel[1]}", row.move(0, 11), theme.SMALL, theme.LINK, "midright")
    ui.meter(take_top(panel, 4, 12), left / level.start.left, theme.BAD if low else theme.LINK)
    actions, baseline, best = grid(take_top(panel, 44, 12), 3)
    ui.figure("Actions", at.actions, actions)
    if level.human:
        ui.figure("Human", level.human, baseline)
    else:
        ui.figure("Shortest", app.counts.shortest(level), baseline)
    if screen.journal.file:
        winning = screen.clearance if screen.reel.cleared and screen.reel.running and not screen.reel.holding else None
        ui.figure("Your best", winning.earlier_best if winning else app.counts.best(level), best)


def _buttons(ui: Ui, screen: "PlayScreen", panel: FRect) -> None:
    app, commands = screen.app, screen.commands()
    buttons: list[tuple[str, str, Act]] = [("Restart", "reset", screen.reset)]
    buttons += [(label, intent, commands[intent]) for intent, label in _LABELS.items() if intent in commands]
    if screen.journal.practice:
        buttons.insert(5, buttons.pop(0))  # so that Undo and Redo share a row
    rows = (len(buttons) + 1) // 2
    idle = {"undo": not screen.play.moves, "redo": not screen.play.undone}
    places = grid(take_bottom(panel, rows * 38 - 6, 12), 2, rows, 6)
    for (label, intent, act), place in zip(buttons, places):
        on = intent == "lens" and screen.lens
        ui.button(label, place, act, app.keymap.label(intent), on=on, enabled=not idle.get(intent))


def _controls(ui: Ui, screen: "PlayScreen", panel: FRect) -> None:
    gamepad = screen.app.router.gamepad_in_use
    if screen.clicks:
        text = "Click the board, or use arrows and Enter.\nSpace skips an animation."
        if gamepad:
            text = "The D-pad moves and A presses.\nX restarts. Start reaches the buttons."
        ui.paragraph(text, take_bottom(panel, 38, 10), theme.SMALL, theme.MUTED)
        return
    room = take_bottom(panel, 74, 12)
    pad = grid(take_left(room, room.w / 2 - 3, 6), 3, 2, 4)
    for action, arrow, place in ((UP, "↑", pad[1]), (LEFT, "←", pad[3]), (DOWN, "↓", pad[4]), (RIGHT, "→", pad[5])):
        if action in screen.game.actions:
            ui.button(arrow, place, partial(screen.offer, Move(action)))
    keys = (
        "D-pad moves"
        if gamepad
        else f"Arrows or {''.join(map(screen.app.keymap.label, ('up', 'left', 'down', 'right')))}"
    )
    ui.text(keys, take_top(room, 35, 4), theme.SMALL, theme.MUTED, "center")
    if ACT in screen.game.actions:
        ui.button("Action", room, partial(screen.offer, Move(ACT)), "A" if gamepad else "Space")


def _clearance_text(screen: "PlayScreen", cleared: Clearance) -> tuple[str, str]:
    number, level, actions, earlier, shown = cleared
    if shown:
        return f"Level {number} was shown", "Undo takes it all back, to try it yourself."
    shortest = screen.app.counts.shortest(level)
    facts = [f"{name} {n}" for name, n in (("Human", level.human), ("Shortest", shortest), ("Your best", earlier)) if n]
    praise = ["★ As short as it can be."] if actions == shortest else []
    if not screen.journal.practice and earlier and actions < earlier:
        praise.append("A new best!")
    return f"Level {number} cleared in {actions}", "\n".join(filter(None, (" · ".join(facts), " ".join(praise))))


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
    won = screen.over is Status.WIN
    if won:
        title, text = "You won!", f"Cleared in {count(screen.showing.actions, 'action')}."
        if screen.journal.play.was_shown(screen.showing.level):
            title, text = "That is the solution", "Show me played it. Now try it yourself."
        endless = isinstance(screen.play.pack.source, Endless)
        label, press = "Next level" if endless else "Play again", "Enter"
    else:
        title, text = "Game over", f"No {screen.game.budget_unit}s left. Press {key('reset')} to try this level again."
        label, press = "Try again", key("reset")
    card = centred(frame, 440, 168)
    ui.box(inset(card, -1.5), theme.GOOD if won else theme.BAD, 13)
    ui.box(card, theme.CARD, 12)
    card = inset(card, 20)
    ui.text(title, take_top(card, 36, 4), theme.HEADING, theme.GOOD if won else theme.BAD, "center")
    ui.text(text, take_top(card, 24), colour=theme.MUTED, align="center")
    first, second = grid(take_bottom(card, 40), 2)
    ui.button(label, first, screen.go_on, press, primary=True)
    if screen.journal.practice and not won:
        ui.button("Undo", second, screen.undo, key("undo"), name="Undo the last")
    else:
        ui.button(screen.back_label, second, screen.back, "Esc", name="Leave")
