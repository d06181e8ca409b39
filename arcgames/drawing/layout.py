"""Cutting rectangles into parts. The `take` functions shrink the rectangle that they are given."""

from typing import NamedTuple

from pygame import FRect

from arcgames.drawing.theme import GAP


def take_top(rect: FRect, height: float, gap: float = GAP) -> FRect:
    part = FRect(rect.x, rect.y, rect.w, height)
    rect.y, rect.h = rect.y + height + gap, rect.h - height - gap
    return part


def take_bottom(rect: FRect, height: float, gap: float = GAP) -> FRect:
    rect.h -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.w, height)


def take_left(rect: FRect, width: float, gap: float = GAP) -> FRect:
    part = FRect(rect.x, rect.y, width, rect.h)
    rect.x, rect.w = rect.x + width + gap, rect.w - width - gap
    return part


def take_right(rect: FRect, width: float, gap: float = GAP) -> FRect:
    rect.w -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.h)


def grid(rect: FRect, across: int, down: int = 1, gap: float = GAP) -> list[FRect]:
    w, h = (rect.w - gap * (across - 1)) / across, (rect.h - gap * (down - 1)) / down
    return [FRect(rect.x + x * (w + gap), rect.y + y * (h + gap), w, h) for y in range(down) for x in range(across)]


def inset(rect: FRect, by: float) -> FRect:
    return rect.inflate(-2 * by, -2 * by)


def centred(rect: FRect, width: float, height: float) -> FRect:
    return FRect(rect.centerx - width / 2, rect.centery - height / 2, width, height)


def beside_frame(area: FRect, below: float = 0) -> tuple[FRect, FRect]:
    """Room for a frame as large as will fit with `below` to spare under it, and a panel to its right."""
    panel_w, margin, gap = 304, 12, 24
    side = min(area.h - 2 * margin - below, area.w - panel_w - gap - 2 * margin)
    both = centred(area, side + gap + panel_w, side + below)
    panel = take_right(both, panel_w, gap)
    return both, centred(panel, panel_w, area.h - 40 if area.h < 760 else 720)


class Panel(NamedTuple):
    """What goes with a frame. Beside it, the three are one rectangle, which each takes its share of."""

    head: FRect
    body: FRect
    foot: FRect


def around_frame(area: FRect) -> tuple[FRect, Panel]:
    """Room for a frame as large as will fit, with its panel beside it or, in a tall window, under it."""
    room, beside = beside_frame(area)
    margin, gap, panel_h = 12, 20, 340
    side = min(area.w - 2 * margin, area.h - panel_h - gap - 2 * margin)
    if side <= room.w:
        return room, Panel(beside, beside, beside)
    both = centred(area, area.w - 2 * margin, side + gap + panel_h)
    columns = grid(take_bottom(both, panel_h, gap), 3, 1, gap)
    return both, Panel(*columns)
