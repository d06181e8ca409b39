"""Drawing on a frame held as 4,096 bytes, row by row.

A slice of a bytearray is several times cheaper to write than one of a numpy array, and at 64×64 that
overhead is nearly the whole cost of a frame.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arcgames.engine.actions import SIDE

Canvas = bytearray

Point = tuple[int, int]
Art = tuple[str, ...]  # rows of hex digits; "." is clear and "#" takes the colour given
Runs = tuple[tuple[slice, bytearray], ...]  # pixels ready to stamp; `bytes` would be converted on every copy


class Box(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    w: int
    h: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def meets(self, other: "Box") -> bool:
        across = self.x < other.x + other.w and other.x < self.x + self.w
        return across and self.y < other.y + other.h and other.y < self.y + self.h

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def clipped(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.x + self.w, other.x + other.w), min(self.y + self.h, other.y + other.h)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def points(self) -> list[Point]:
        columns = range(self.x, self.x + self.w)
        return [(x, y) for y in range(self.y, self.y + self.h) for x in columns]

    @property
    def middle(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2


FRAME = Box(0, 0, SIDE, SIDE)
PAINT = [bytearray([colour]) for colour in range(16)]  # one pixel of each colour
_STRETCH = re.compile(r"[^.]+")


def blank(colour: int) -> Canvas:
    return PAINT[colour] * (SIDE * SIDE)


def fill(canvas: Canvas, box: tuple[int, int, int, int], colour: int) -> None:
    x, y, w, h = box
    if x < 0 or y < 0 or x + w > SIDE or y + h > SIDE:
        x, y, w, h = FRAME.clipped(Box(*box))
    row = PAINT[colour] * w
    for start in range(y * SIDE + x, (y + h) * SIDE + x, SIDE):
        canvas[start : start + w] = row


@lru_cache(128)
def turned(art: Art, quarters: int) -> Art:
    """The art after that many clockwise quarter turns."""
    for _ in range(quarters % 4):
        art = tuple("".join(column) for column in zip(*reversed(art)))
    return art


@lru_cache(512)
def _strips(art: Art, colour: int, scale: int) -> list[tuple[int, int, bytearray]]:
    """The art's unbroken stretches of pixels, each with its x and y."""
    colours = bytes.maketrans(b"0123456789abcdef#", bytes([*range(16), colour]))
    if scale > 1:
        art = tuple("".join([mark * scale for mark in row]) for row in art)
    strips = []
    for y, row in enumerate(art):
        for found in _STRETCH.finditer(row):
            pixels = bytearray(found[0], "ascii").translate(colours)
            for line in range(scale):
                strips.append((found.start(), y * scale + line, pixels))
    return strips


def sprite(art: Art, x: int, y: int, colour: int = 0, scale: int = 1, within: Iterable[Box] = (FRAME,)) -> Runs:
    """The art with its top left at (x, y), cut to the boxes it may show in."""
    runs = []
    for left, top, width, height in within:
        for dx, dy, pixels in _strips(art, colour, scale):
            if top <= y + dy < top + height:
                start = x + dx
                if start < left or start + len(pixels) > left + width:
                    pixels = pixels[max(0, left - start) : max(0, left + width - start)]
                    start = max(start, left)
                start += (y + dy) * SIDE
                runs.append((slice(start, start + len(pixels)), pixels))
    return tuple(runs)


def stamp(canvas: Canvas, runs: Iterable[tuple[slice, bytearray]]) -> None:
    for where, pixels in runs:
        canvas[where] = pixels
