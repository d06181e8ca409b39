"""Drawing on a frame held as 4,096 bytes, row by row.

A slice of a bytearray is several times cheaper to write than one of a numpy array, and at 64×64 that
overhead is nearly the whole cost of a frame.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from arcgames.engine.actions import SIDE

Canvas = bytearray
Point = tuple[int, int]
Art = Sequence[str]  # rows of hex digits; "." is clear and "#" takes the colour given
Runs = tuple[tuple[slice, bytearray], ...]  # pixels ready to stamp; `bytes` would be converted on every copy


class Box(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    w: int
    h: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def clipped(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.x + self.w, other.x + other.w), min(self.y + self.h, other.y + other.h)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def points(self) -> list[Point]:
        return [(x, y) for y in range(self.y, self.y + self.h) for x in range(self.x, self.x + self.w)]

    @property
    def middle(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2


FRAME = Box(0, 0, SIDE, SIDE)


def blank(colour: int) -> Canvas:
    return bytearray((colour,)) * (SIDE * SIDE)


def fill(canvas: Canvas, box: Box, colour: int) -> None:
    x, y, w, h = box.clipped(FRAME)
    row = bytearray((colour,)) * w
    for start in range(y * SIDE + x, (y + h) * SIDE + x, SIDE):
        canvas[start : start + w] = row


def turned(art: Art, quarters: int) -> Art:
    """The art after that many clockwise quarter turns."""
    for _ in range(quarters % 4):
        art = tuple("".join(column) for column in zip(*reversed(art)))
    return art


@lru_cache(512)
def _strips(art: tuple[str, ...], colour: int, scale: int) -> list[tuple[int, int, bytearray]]:
    """The art's unbroken stretches of pixels, each with its x and y."""
    strips = []
    for y, row in enumerate(art):
        for found in re.finditer(r"[^.]+", row):
            pixels = bytearray(colour if mark == "#" else int(mark, 16) for mark in found[0] for _ in range(scale))
            strips += [(found.start() * scale, y * scale + line, pixels) for line in range(scale)]
    return strips


def sprite(art: Art, x: int, y: int, colour: int = 0, scale: int = 1, within: Iterable[Box] = (FRAME,)) -> Runs:
    """The art with its top left at (x, y), cut to the boxes it may show in."""
    runs = []
    for left, top, width, height in within:
        for dx, dy, pixels in _strips(tuple(art), colour, scale):
            if top <= y + dy < top + height:
                start, row = x + dx, (y + dy) * SIDE
                first, end = max(start, left), min(start + len(pixels), left + width)
                if first < end:
                    runs.append((slice(row + first, row + end), pixels[first - start : end - start]))
    return tuple(runs)


def stamp(canvas: Canvas, runs: Runs) -> None:
    for where, pixels in runs:
        canvas[where] = pixels
