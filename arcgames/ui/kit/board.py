"""A frame on the screen, and what is drawn over it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.assets import art
from arcgames.engine.canvas import Box, Canvas, Point
from arcgames.engine.explainer import Mark, MarkKind
from arcgames.records.settings import Settings
from arcgames.ui.kit import theme
from arcgames.ui.kit.painter import Painter, lettering
from arcgames.ui.kit.theme import Colour

_INK = (12, 14, 20)
_SMALLEST_GLYPH_SCALE = 5
_SMALLEST_CAPTION_SCALE = 4


def frame_surface(canvas: Canvas | bytes) -> Surface:
    surface = pygame.image.frombytes(bytes(canvas), (SIDE, SIDE), "P")
    surface.set_palette(palette.RGB)
    return surface


@lru_cache(4)
def _glyphs(scale: int) -> dict[int, Surface]:
    glyphs = {}
    dot = max(1, (scale - 1) // 5)
    edge = (scale - 5 * dot) // 2
    for name, rows in art("glyphs.yaml").items():
        colour = palette.NAMES.index(name)
        glyph = glyphs[colour] = Surface((scale, scale))
        glyph.fill(palette.RGB[colour])
        ink = "black" if pygame.Color(palette.RGB[colour]).grayscale().r > 135 else "white"
        for x, y in Box(0, 0, 5, 5).points():
            if rows[y][x] == "#":
                glyph.fill(ink, (edge + x * dot, edge + y * dot, dot, dot))
    return glyphs


class Board:
    """A frame at the largest whole scale that fits, centred."""

    def __init__(self, painter: Painter, room: FRect) -> None:
        self.painter, self.surface = painter, painter.surface
        area = painter.pixels(room)
        self.scale = max(1, min(area.w, area.h) // SIDE)
        self.rect = Rect(0, 0, SIDE * self.scale, SIDE * self.scale)
        self.rect.center = area.center
        self.area = painter.units(self.rect)

    def pixel_at(self, point: Point | None) -> Point | None:
        return self.nearest_pixel(point) if point and self.rect.collidepoint(point) else None

    def nearest_pixel(self, point: Point) -> Point:
        x, y = (point[0] - self.rect.x) // self.scale, (point[1] - self.rect.y) // self.scale
        return max(0, min(SIDE - 1, x)), max(0, min(SIDE - 1, y))

    def place(self, box: Box) -> Rect:
        scale = self.scale
        return Rect(self.rect.x + box.x * scale, self.rect.y + box.y * scale, box.w * scale, box.h * scale)

    def point(self, x: float, y: float) -> Vector2:
        return Vector2(self.rect.topleft) + Vector2(x, y) * self.scale

    def show(self, canvas: Canvas | bytes, settings: Settings | None = None) -> "Board":
        surface, rect, scale = self.surface, self.rect, self.scale
        pygame.draw.rect(surface, theme.LINE, rect.inflate(2, 2), 1)
        small = frame_surface(canvas).convert(surface)
        if surface.get_rect().contains(rect):
            pygame.transform.scale(small, rect.size, surface.subsurface(rect))
        if settings and settings.patterns and scale >= _SMALLEST_GLYPH_SCALE:
            glyphs = _glyphs(scale)
            coloured = ((i, colour) for i, colour in enumerate(canvas) if colour in glyphs)
            surface.fblits([(glyphs[c], (rect.x + i % SIDE * scale, rect.y + i // SIDE * scale)) for i, c in coloured])
        if settings and settings.grid and scale > 3:
            for offset in range(scale, rect.w, scale):
                surface.fill((44, 47, 56), (rect.x + offset, rect.y, 1, rect.h))
                surface.fill((44, 47, 56), (rect.x, rect.y + offset, rect.w, 1))
        return self

    def ring(self, box: Box, colour: Colour = theme.FOCUS) -> None:
        """Edged in dark, so that it shows on any colour."""
        line = self.painter.px(2)
        around = self.place(box).inflate(2 * line, 2 * line).clip(self.rect.inflate(4 * line, 4 * line))
        pygame.draw.rect(self.surface, _INK, around.inflate(2, 2), line + 2, 2 * line)
        pygame.draw.rect(self.surface, colour, around, line, 2 * line)

    def tint(self, points: Iterable[Point], colour: Colour, alpha: int) -> None:
        sheet = Surface((SIDE, SIDE), pygame.SRCALPHA)
        for point in points:
            sheet.set_at(point, (*colour, alpha))
        self.surface.blit(pygame.transform.scale(sheet, self.rect.size), self.rect)

    def marks(self, marks: Iterable[Mark], colour: Colour = theme.LINK, labels: bool = True) -> None:
        """On a small board, labels would hide what they name."""
        self.surface.set_clip(self.rect.inflate(self.painter.px(12), self.painter.px(12)))
        captions: list[Rect] = []
        for mark in marks:
            own = theme.BAD if mark.bad else colour
            if mark.kind == MarkKind.RING:
                self.ring(mark.box, own)
            elif mark.kind == MarkKind.SHADE:
                self.tint(mark.box.points(), own, 80)
            elif mark.kind == MarkKind.PATH:
                self._path([self.point(*point) for point in mark.points], own)
            elif not labels:
                continue
            elif mark.kind == MarkKind.TICK:
                corner = self.place(mark.box).topright
                self._label("×" if mark.bad else "✓", corner, theme.BAD if mark.bad else theme.GOOD)
            elif mark.kind == MarkKind.CAPTION:
                if self.scale >= _SMALLEST_CAPTION_SCALE:
                    self._label(mark.text, self.place(mark.box).midbottom, theme.TEXT, captions)
            else:
                self._label(mark.text, self.place(mark.box).center, theme.BAD if mark.bad else theme.TEXT)
        self.surface.set_clip(None)

    def _label(self, text: str, centre: Point, colour: Colour, captions: list[Rect] | None = None) -> None:
        """A caption hangs below the point, and lower still if an earlier one is in its way."""
        image = lettering(text, max(11, round(self.scale * 1.3)), colour)
        pill = image.get_rect(center=centre).inflate(max(image.height // 2, image.height - image.width), 0)
        if captions is not None:
            pill.top = centre[1]
            while pill.collidelist(captions) >= 0:
                pill.y += pill.h + 1
            captions.append(pill)
            pygame.draw.line(self.surface, theme.LINK, (centre[0], centre[1] - self.scale), pill.center, 2)
        pill = pill.clamp(self.rect)
        self.painter.box(self.painter.units(pill), _INK if captions is None else theme.HOVER, 10)
        self.surface.blit(image, image.get_rect(center=pill.center))

    def _path(self, points: list[Vector2], colour: Colour) -> None:
        legs = [(start, end) for start, end in pairwise(points) if start != end]
        width = max(2, self.scale // 3)
        for ink, extra in ((_INK, 2), (colour, 0)):
            for start, end in legs:
                pygame.draw.line(self.surface, ink, start, end, width + extra)
                pygame.draw.aacircle(self.surface, ink, start, (width + extra) * 0.8)
            for start, end in legs[-1:]:
                back = (start - end).normalize() * (width * 5 + extra * 2)
                tip = end - back * 0.4
                pygame.draw.polygon(self.surface, ink, [tip, tip + back.rotate(32), tip + back.rotate(-32)])

    def pointer(self, x: float, y: float, pressed: bool = False) -> None:
        """A drawn mouse pointer with its tip on a pixel."""
        tip, size = self.point(x + 0.5, y + 0.5), max(1.0, self.scale / 5)
        if pressed:
            for ink, extra in ((_INK, 1), (theme.GOLD, 0)):
                pygame.draw.aacircle(self.surface, ink, tip, 11 * size + extra, round(2 * size) + 2 * extra)
        corners = ((0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.8, 11.6), (11.5, 11.5))
        outline = [tip + Vector2(corner) * size for corner in corners]
        pygame.draw.polygon(self.surface, theme.FOCUS, outline)
        pygame.draw.polygon(self.surface, _INK, outline, max(2, round(size)))
