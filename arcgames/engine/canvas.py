"""Drawing on a frame held as 4,096 bytes, row by row.

A slice of a bytearray is several times cheaper to write than one of a numpy array, and at 64×64 that
overhead is nearly the whole cost of a frame.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcgames.engine.actions import SIDE

Canvas = bytearray
Point = tuple[int, int]
Art = Sequence[str]  # rows of hex digits; "." is clear and "#" takes the colour given
Runs = tuple[tuple[slice, bytes], ...]  # pixels ready to be copied onto a canvas


class Box(NamedTuple):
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
    row = bytes((colour,)) * w
    for start in range(y * SIDE + x, (y + h) * SIDE + x, SIDE):
        canvas[start : start + w] = row


def turned(art: Art, quarters: int) -> Art:
    """The art after that many clockwise quarter turns."""
    for _ in range(quarters % 4):
        art = tuple("".join(column) for column in zip(*reversed(art)))
    return art


def sprite(art: Art, x: int, y: int, colour: int = 0, scale: int = 1, within: Iterable[Box] = (FRAME,)) -> Runs:
    """The art with its top left at (x, y), cut to the boxes it may show in."""
    runs = []
    for left, top, width, height in within:
        for row_number, row in enumerate(art):
            row_top = y + row_number * scale
            rows = range(max(top, row_top), min(top + height, row_top + scale))
            if not rows:
                continue
            start = x
            for part in row.split("."):
                first, end = max(start, left), min(start + len(part) * scale, left + width)
                if first < end:
                    pixels = bytes(colour if mark == "#" else int(mark, 16) for mark in part for _ in range(scale))
                    pixels = pixels[first - start : end - start]
                    runs += [(slice(line * SIDE + first, line * SIDE + end), pixels) for line in rows]
                start += (len(part) + 1) * scale
    return tuple(runs)


def stamp(canvas: Canvas, runs: Runs) -> None:
    for where, pixels in runs:
        canvas[where] = pixels
