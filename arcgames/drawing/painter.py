"""Text and shapes, in units that scale with the window."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from arcgames.drawing import theme
from arcgames.drawing.theme import Colour
from arcgames.engine.assets import typeface
from arcgames.engine.errors import printable

LINE_HEIGHT = 1.35


@lru_cache(16)
def font(pixels: int) -> pygame.font.Font:
    return pygame.font.Font(typeface(), pixels)


def _oversampling(pixels: int) -> int:
    """Small text is drawn large and shrunk: hinting it to whole pixels would space its letters unevenly."""
    return 3 if pixels < 20 else 1


def _measure(text: str, pixels: int) -> int:
    times = _oversampling(pixels)
    return -(-font(pixels * times).size(text)[0] // times)


def _fitting(text: str, pixels: int, width: int) -> int:
    """How many of the text's first characters fit."""
    low, high = 0, min(len(text), width)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if _measure(text[:middle], pixels) <= width else (low, middle - 1)
    return low


@lru_cache(300)
def lettering(text: str, pixels: int, colour: Colour, width: int = 10_000) -> Surface:
    text = printable(text[:400]).replace("\n", " ")
    if _measure(text, pixels) > width:
        text = text[: _fitting(text, pixels, max(0, width - pixels))].rstrip() + "…"
    times = _oversampling(pixels)
    large = font(pixels * times).render(text if _measure(text, pixels) else " ", True, colour)
    return pygame.transform.smoothscale(large, (-(-large.width // times), -(-large.height // times)))


@lru_cache(64)
def _wrapped(text: str, pixels: int, width: int, most: int) -> tuple[str, ...]:
    lines: list[str] = []
    for rest in printable(text[: most * 400]).split("\n"):
        while len(lines) <= most:
            end = max(1, _fitting(rest[:400], pixels, width))
            if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                end = space
            lines.append(rest[:end])
            if not (rest := rest[end:].lstrip()):
                break
    return tuple(lines)


@lru_cache(128)
def _disc(radius: int, colour: Colour) -> Surface:
    large = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


class Painter:
    """Draws on one surface."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        width, height = surface.get_size()
        self.unit = max(0.1, min(width / theme.CANVAS[0], height / theme.CANVAS[1]))
        self.area = FRect(0, 0, width / self.unit, height / self.unit)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.unit), round(rect.top * self.unit)
        return Rect(left, top, round(rect.right * self.unit) - left, round(rect.bottom * self.unit) - top)

    def units(self, rect: Rect) -> FRect:
        return FRect(rect.x / self.unit, rect.y / self.unit, rect.w / self.unit, rect.h / self.unit)

    def page(self, widest: float = 1160) -> FRect:
        """The part of the window that a page of controls uses."""
        page = FRect(0, 0, min(widest, self.area.w - 64), min(self.area.h - 2 * theme.MARGIN, 760))
        page.center = self.area.center
        return page

    def box(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS) -> None:
        area = self.pixels(rect)
        corner = min(round(radius * self.unit), area.w // 2, area.h // 2)
        if corner > 0:
            disc = _disc(corner, colour)
            for x, from_x in ((area.left, 0), (area.right - corner, corner)):
                for y, from_y in ((area.top, 0), (area.bottom - corner, corner)):
                    self.surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
            self.surface.fill(colour, area.inflate(0, -2 * corner).clip(self.surface.get_rect()))
        self.surface.fill(colour, area.inflate(-2 * max(corner, 0), 0).clip(self.surface.get_rect()))

    def width(self, text: str, size: float = theme.BODY) -> float:
        return lettering(text, self.px(size), theme.TEXT).width / self.unit

    def text(
        self, text: str, rect: FRect, size: float = theme.BODY, colour: Colour = theme.TEXT, align: str = "midleft"
    ) -> None:
        """One line, cut short with an ellipsis if the rectangle is too narrow."""
        if text:
            area = self.pixels(rect)
            image = lettering(text, self.px(size), colour, area.w + 1)
            self.surface.blit(image, image.get_rect(**{align: getattr(area, align)}))

    def wrap(self, text: str, width: float, size: float = theme.BODY, most: int = 60) -> Sequence[str]:
        return _wrapped(text, self.px(size), self.px(width), most)

    def size_to_fit(self, text: str, rect: FRect, sizes: Sequence[float]) -> float:
        """The first at which a paragraph is whole, or else the last."""
        fitting = (size for size in sizes if len(self.wrap(text, rect.w, size)) * size * LINE_HEIGHT <= rect.h)
        return next(fitting, sizes[-1])

    def paragraph(self, text: str, rect: FRect, size: float = theme.BODY, colour: Colour = theme.TEXT) -> float:
        """Wrapped text, as much as fits. Returns the height used."""
        step = size * LINE_HEIGHT
        room = max(0, int(rect.h / step + 0.01))
        lines = self.wrap(text, rect.w, size, room) if text else ()
        for number, line in enumerate(lines[:room]):
            cut = number == room - 1 and len(lines) > room
            self.text(f"{line} …" if cut else line, FRect(rect.x, rect.y + number * step, rect.w, step), size, colour)
        return min(room, len(lines)) * step
