"""A pack's difficulty curve."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_top
from arcgames.ui.kit.widgets import Ui

Counts = Sequence[int | None]
_MOST_LABELS = 20


def draw_curve(ui: Ui, card: FRect, shortest: Counts, baselines: Counts, current: int) -> None:
    """Actions against levels, from zero."""
    room = ui.card(card, 10)
    legend = take_left(room, 130)
    ui.text("Difficulty curve", take_top(legend, 22, 2))
    series = [("Shortest", shortest, theme.GOOD)]
    if any(baselines):
        series.append(("Human baseline", baselines, theme.LINK))
    most = max([1, *filter(None, (*shortest, *baselines))])
    labelled = len(shortest) <= _MOST_LABELS
    numbers = grid(take_bottom(room, 14, 4), len(shortest), 1, 0)
    take_top(room, 16, 0)  # for the count over the highest point
    for index, place in enumerate(numbers):
        if labelled or index == current:
            colour = theme.TEXT if index == current else theme.FAINT
            ui.text(str(index + 1), place.inflate(30, 0), 12, colour, "center")
    for name, counts, colour in series:
        ui.text(name, take_top(legend, 18, 0), 13, colour)
        known = [(place.centerx, room.bottom - room.h * n / most, n) for place, n in zip(numbers, counts) if n]
        points = [(x * ui.unit, y * ui.unit) for x, y, _ in known]
        if len(points) > 1:
            pygame.draw.aalines(ui.surface, colour, False, points)
        for x, y, actions in known:
            ui.box(FRect(x - 3, y - 3, 6, 6), colour, 3)
            if labelled:
                ui.text(str(actions), FRect(x - 30, y - 18, 60, 14), 12, colour, "center")
