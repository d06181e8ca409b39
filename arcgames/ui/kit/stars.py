"""Drawing stars."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from arcgames.drawing import theme
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import Colour

_SMOOTHING = 4


@lru_cache(64)
def _star(side: int, colour: Colour) -> Surface:
    large = Surface((side * _SMOOTHING, side * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    radius = large.width / 2
    middle = Vector2(radius, radius * 1.08)
    corners = [middle + Vector2(0, -radius * (0.48 if i % 2 else 1)).rotate(36 * i) for i in range(10)]
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (side, side))


def draw_star(ui: Painter, place: FRect, side: float, earned: bool) -> None:
    image = _star(ui.px(side), theme.GOLD if earned else theme.LINE)
    ui.surface.blit(image, image.get_rect(center=ui.pixels(place).center))


def draw_stars(ui: Painter, row: FRect, earned: int, side: float = 16) -> None:
    """Three, in the row's middle."""
    for number in range(3):
        draw_star(ui, row.move((number - 1) * side * 1.1, 0), side, number < earned)


def draw_star_count(ui: Painter, row: FRect, earned: int, most: int, size: float = theme.BODY) -> float:
    """At the row's right. Returns the width used."""
    text = f"{earned} of {most}"
    width = ui.width(text, size) + size * 1.4
    ui.text(text, row, size, theme.TEXT if earned else theme.MUTED, "midright")
    draw_star(ui, FRect(row.right - width, row.y, size, row.h), size * 1.1, earned > 0)
    return width
