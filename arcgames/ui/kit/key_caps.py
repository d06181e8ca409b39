"""A picture of the keys, with the one just pressed lit."""

from collections.abc import Collection

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_left
from arcgames.engine.actions import ACT, CLICK, DOWN, LEFT, RESET, RIGHT, UP, Action, Move
from arcgames.ui.kit.widgets import Ui


def draw_key_caps(ui: Ui, room: FRect, offered: Collection[Action], move: Move | None) -> None:
    room = room.copy()
    caps = []
    if UP in offered:
        pad = grid(take_left(room, room.w / 2), 3, 2, 4)
        caps += [(UP, "↑", pad[1]), (LEFT, "←", pad[3]), (DOWN, "↓", pad[4]), (RIGHT, "→", pad[5])]
    upper, lower = grid(room, 1, 2, 4)
    if move and move.action not in (UP, DOWN, LEFT, RIGHT, ACT, CLICK):
        caps.append((move.action, "Restart" if move.action is RESET else move.action.name, upper))
    if move and move.action is CLICK:
        caps.append((CLICK, f"Click at {move.x}, {move.y}", upper if ACT in offered else lower))
    if ACT in offered:
        caps.append((ACT, "Space", lower))
    for action, label, place in caps:
        lit = move is not None and move.action is action
        ui.box(place, theme.GOLD if lit else theme.CARD, 6)
        ui.text(label, place, 18, theme.BACKGROUND if lit else theme.MUTED, "center")
