"""The geometry of pieces and walls."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from arcgames.engine.actions import SIDE
from arcgames.engine.assets import art
from arcgames.engine.canvas import Box, Point

CROSS, X, OPEN_X, DIAMOND, LINE, SQUARE = SHAPES = ("cross", "X", "open X", "diamond", "line", "square")
WALL_ART = {len(rows): rows for rows in art("re86/sprites.yaml").values()}

# A set of pixels is one big integer, so that "do these touch?" is a single AND. The field reaches past
# the board because pieces hang off it.
MARGIN = 72
FIELD = SIDE + 2 * MARGIN


class Form(Struct, frozen=True, gc=False, cache_hash=True):
    """A piece apart from its place and colour."""

    shape: str
    w: int
    h: int
    column: int = 0  # where a cross's lines run, inside its box
    row: int = 0

    @property
    def middle(self) -> Point:
        """Where in its box a selected piece has the marker."""
        return self.w // 2, self.h // 2


class Outline(Struct, frozen=True, gc=False):
    """A form with the top left of its box."""

    form: Form
    x: int
    y: int

    @property
    def middle(self) -> Point:
        across, down = self.form.middle
        return self.x + across, self.y + down

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.form.w, self.form.h)


def outline_at(shape: str, w: int, h: int, middle: Point) -> Outline:
    form = Form(shape, w, h, w // 2, h // 2) if shape == CROSS else Form(shape, w, h)
    return Outline(form, middle[0] - w // 2, middle[1] - h // 2)


@lru_cache(4096)
def strokes(form: Form, opened: bool = False) -> tuple[tuple[int, int, int, int, int], ...]:
    """The straight runs of a form: (x, y, dx, dy, length), each heading right or down."""
    shape, w, h, half = form.shape, form.w, form.h, form.w // 2
    if shape == CROSS:
        return (0, form.row, 1, 0, w), (form.column, 0, 0, 1, h)
    if shape == SQUARE:
        return (0, 0, 1, 0, w), (0, h - 1, 1, 0, w), (0, 0, 0, 1, h), (w - 1, 0, 0, 1, h)
    if shape == LINE:
        return ((0, 0, 1, 0, w),)
    if shape == DIAMOND:
        side = half + 1
        return (half, 0, 1, 1, side), (half, 0, -1, 1, side), (0, half, 1, 1, side), (w - 1, half, -1, 1, side)
    if shape == OPEN_X and opened:
        below = half + 1
        return (0, 0, 1, 1, half), (w - 1, 0, -1, 1, half), (below, below, 1, 1, half), (half - 1, below, -1, 1, half)
    return (0, 0, 1, 1, w), (w - 1, 0, -1, 1, w)


@lru_cache(1024)
def pixels(form: Form, opened: bool = False) -> frozenset[Point]:
    return frozenset((x + i * dx, y + i * dy) for x, y, dx, dy, length in strokes(form, opened) for i in range(length))


def placed_pixels(outline: Outline, opened: bool = False) -> list[Point]:
    return [(outline.x + x, outline.y + y) for x, y in pixels(outline.form, opened)]


def wall_pixels(wall: Box) -> list[Point]:
    rows = enumerate(WALL_ART[wall.w])
    return [(wall.x + x, wall.y + y) for y, row in rows for x, mark in enumerate(row) if mark == "#"]


def field_index(x: int, y: int) -> int:
    """A board pixel's number, counting through the field row by row."""
    return (y + MARGIN) * FIELD + x + MARGIN


def board_mask(points: Iterable[Point]) -> int:
    return sum(1 << field_index(x, y) for x, y in set(points))


def box_mask(box: Box) -> int:
    row = (1 << box.w) - 1
    return sum(row << (y * FIELD) for y in range(box.h)) << field_index(box.x, box.y)


@lru_cache(256)
def wall_mask(wall: Box) -> int:
    return board_mask(wall_pixels(wall))


@lru_cache(1024)
def _corner_mask(form: Form) -> int:
    """The form at the field's top left, from where one shift puts it anywhere."""
    return sum(1 << (y * FIELD + x) for x, y in pixels(form))


def outline_mask(outline: Outline) -> int:
    """An open X counts as whole: no pad or wall can touch its middle alone."""
    return _corner_mask(outline.form) << field_index(outline.x, outline.y)


def touches(outline: Outline, mask: int) -> bool:
    """As `outline_mask(outline) & mask`, on numbers a quarter as long."""
    return _corner_mask(outline.form) & (mask >> field_index(outline.x, outline.y)) != 0
