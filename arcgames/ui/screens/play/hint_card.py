"""The card that holds a hint: its words, and a button for each rung of the ladder."""

from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.drawing.painter import LINE_HEIGHT
from arcgames.engine.errors import count
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.play.helping import Helping

_PADDING, _ROW, _GAP = 8, 26, 6


def draw_hint(ui: Ui, room: FRect, helping: Helping) -> None:
    """Takes what it needs off the top of the room. In a tight room the words get smaller before any is cut."""
    counsel = helping.counsel
    around = 2 * _PADDING + _ROW + _GAP + (32 + _GAP if counsel.undos else 0)
    for size in (theme.SMALL + 1, theme.SMALL, theme.SMALL - 1, theme.SMALL - 2):
        height = around + len(ui.wrap(counsel.text, room.w - 2 * _PADDING - 8, size)) * size * LINE_HEIGHT
        if height <= room.h:
            break
    card = ui.card(take_top(room, min(room.h, height)), _PADDING)
    row = take_top(card, _ROW, _GAP)
    ui.button("×", take_right(row, _ROW, 4), helping.coach.put_away, name="Hide the hint")
    if counsel.rung:
        for rung, place in zip(counsel.rungs, grid(row, len(counsel.rungs), 1, 4)):
            name = f"Hint: {rung.value}"
            ui.plate(name, place, partial(helping.hint, rung), theme.ACCENT if rung is counsel.rung else theme.BUTTON)
            ui.text(rung.value, place, theme.SMALL, align="center")
    else:
        ui.text("Hint", row.move(4, 0), colour=theme.GOLD)
    if counsel.undos:
        label = f"Go back {count(counsel.undos, 'action')}"
        ui.button(label, take_bottom(card, 32, _GAP), partial(helping.stage.undo, counsel.undos), "Enter", primary=True)
    ui.paragraph(counsel.text, card.inflate(-8, 0), size)
