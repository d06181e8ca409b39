"""A frame on the screen, and what is drawn over it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from arcgames.drawing import theme
from arcgames.drawing.painter import Painter, lettering
from arcgames.drawing.theme import Colour
from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.assets import art
from arcgames.engine.canvas import FRAME, Box, Canvas, Point
from arcgames.engine.explainer import Mark, MarkKind, Picture
from arcgames.storage.settings import Settings

_INK = (12, 14, 20)
_SMALLEST_GLYPH_SCALE = 5
_SMALLEST_CAPTION_SCALE = 4
_AROUND = (-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1)  # a pixel's neighbours in a canvas


def frame_surface(canvas: Canvas | bytes) -> Surface:
    surface = pygame.image.frombytes(bytes(canvas), (SIDE, SIDE), "P")
    surface.set_palette(palette.RGB)
    return surface


def draw_picture(painter: Painter, picture: Picture, room: FRect) -> None:
    """At the largest whole scale that fits, centred."""
    area, box = painter.pixels(room), picture.box
    scale = max(1, min(area.w // box.w, area.h // box.h))
    image = pygame.transform.scale_by(frame_surface(picture.canvas).subsurface(box), scale)
    painter.surface.blit(image, image.get_rect(center=area.center))


def _stands_alone(canvas: Canvas | bytes, place: int) -> bool:
    """Whether a pixel has nothing round it but one plain gray."""
    y, x = divmod(place, SIDE)
    if not (0 < x < SIDE - 1 and 0 < y < SIDE - 1) or canvas[place - 1] > palette.BLACK:
        return False
    return all(canvas[place + step] == canvas[place - 1] for step in _AROUND)


@lru_cache(8)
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
            self._signs(canvas)
        if settings and settings.grid and scale > 3:
            for offset in range(scale, rect.w, scale):
                surface.fill((44, 47, 56), (rect.x + offset, rect.y, 1, rect.h))
                surface.fill((44, 47, 56), (rect.x, rect.y + offset, rect.w, 1))
        return self

    def _signs(self, canvas: Canvas | bytes) -> None:
        """Each coloured pixel gets its colour's sign. One that stands alone spreads over its neighbours."""
        scale, (left, top) = self.scale, self.rect.topleft
        small, large = _glyphs(scale), _glyphs(3 * scale)
        signs = []
        for place, colour in enumerate(canvas):
            if colour in small:
                x, y = left + place % SIDE * scale, top + place // SIDE * scale
                alone = _stands_alone(canvas, place)
                signs.append((large[colour], (x - scale, y - scale)) if alone else (small[colour], (x, y)))
        self.surface.fblits(signs)

    def ring(self, box: Box, colour: Colour = theme.FOCUS) -> None:
        """Between two dark lines as thick as itself, so that it shows on white as well as on black."""
        line = self._line
        around = self.place(box).inflate(2 * line, 2 * line).clip(self.rect.inflate(4 * line, 4 * line))
        pygame.draw.rect(self.surface, _INK, around.inflate(2 * line, 2 * line), 3 * line, 3 * line)
        pygame.draw.rect(self.surface, colour, around, line, 2 * line)

    @property
    def _line(self) -> int:
        return max(1, min(self.scale // 3, max(2, self.painter.px(3))))

    def _cells(self, pixels: Sequence[Point]) -> list[Rect]:
        return [self.place(Box(x, y, 1, 1)) for x, y in pixels if FRAME.holds(x, y)]

    def _outline(self, pixels: Sequence[Point], colour: Colour) -> None:
        cells = [cell for cell in self._cells(pixels) if self.surface.get_rect().contains(cell)]
        insides = [(self.surface.subsurface(cell).copy(), cell) for cell in cells]
        for ink, spread in ((colour, 4 * self._line), (_INK, 2 * self._line)):
            for cell in cells:
                self.surface.fill(ink, cell.inflate(spread, spread))
        self.surface.fblits(insides)

    def _ghost(self, pixels: Sequence[Point], own: Colour, edge: Colour) -> None:
        """A bead on each pixel, so that it is never taken for the thing itself."""
        radius = max(2, self.scale * 0.42)
        self.tint(pixels, _INK, 200)
        for cell in self._cells(pixels):
            for ink, less in ((_INK, -1), (edge, 0), (own, max(1, radius / 4))):
                pygame.draw.aacircle(self.surface, ink, cell.center, radius - less)

    def tint(self, points: Iterable[Point], colour: Colour, alpha: int) -> None:
        sheet = Surface((SIDE, SIDE), pygame.SRCALPHA)
        for point in points:
            sheet.set_at(point, (*colour, alpha))
        self.surface.blit(pygame.transform.scale(sheet, self.rect.size), self.rect)

    def marks(self, marks: Iterable[Mark], colour: Colour = theme.LINK, labels: bool = True) -> None:
        """On a small board, labels would hide what they name."""
        self.surface.set_clip(self.rect.inflate(self.painter.px(12), self.painter.px(12)))
        for mark in marks:
            own = theme.BAD if mark.bad else colour
            if mark.kind == MarkKind.RING:
                self.ring(mark.box, own)
            elif mark.kind == MarkKind.SHADE:
                self.tint(mark.box.points(), own, 80)
            elif mark.kind == MarkKind.PATH:
                self._path([self.point(*point) for point in mark.points], own)
            elif mark.kind == MarkKind.OUTLINE:
                self._outline(mark.pixels, own)
            elif mark.kind == MarkKind.GHOST:
                self._ghost(mark.pixels, palette.RGB[mark.colour], theme.FOCUS)
            elif not labels:
                continue
            elif mark.kind == MarkKind.TICK:
                corner = self.place(mark.box).topright
                self._label("×" if mark.bad else "✓", corner, theme.BAD if mark.bad else theme.GOOD)
            elif mark.kind == MarkKind.CAPTION:
                self._caption(mark.text, mark.box)
            elif mark.kind == MarkKind.TAG:
                self._label(mark.text, self.place(mark.box).bottomright, _INK, own, 2)
            else:
                self._label(mark.text, self.place(mark.box).center, theme.BAD if mark.bad else theme.TEXT)
        self.surface.set_clip(None)

    def _label(self, text: str, centre: Point, colour: Colour, ground: Colour = _INK, size: float = 1.3) -> None:
        image = lettering(text, max(11, round(self.scale * size)), colour)
        pill = image.get_rect(center=centre).inflate(max(image.height // 2, image.height - image.width), 0)
        pill = pill.clamp(self.rect)
        self.painter.box(self.painter.units(pill), ground, 10)
        self.surface.blit(image, image.get_rect(center=pill.center))

    def _caption(self, text: str, box: Box) -> None:
        """A word to a line, so that it stays as narrow as the box."""
        if self.scale < _SMALLEST_CAPTION_SCALE:
            return
        tab = self.place(Box(box.x, box.y + box.h, box.w, 0)).inflate(-2, 0)
        size = max(10, round(self.scale * 1.15))
        lines = [text] if lettering(text, size, theme.TEXT).width <= tab.w else text.split()
        images = [lettering(line, size, theme.TEXT) for line in lines]
        tab.h = sum(image.height for image in images)
        self.painter.box(self.painter.units(tab), _INK, 4)
        for number, image in enumerate(images):
            self.surface.blit(image, image.get_rect(midtop=(tab.centerx, tab.y + number * image.height)))

    def point_beyond(self, at: tuple[float, float], way: Point) -> None:
        """An arrowhead just outside the frame, in line with a place."""
        size, out = self.painter.px(11), Vector2(way)
        x, y = self.point(*(max(1, min(SIDE - 1, each)) for each in at))
        edge = Vector2(self.rect.center) + out * (self.rect.w / 2 + 2)
        base = Vector2(edge.x, y) if way[0] else Vector2(x, edge.y)
        across = out.rotate(90) * size * 1.6
        pygame.draw.polygon(self.surface, theme.GOLD, [base + across, base - across, base + out * size])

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
