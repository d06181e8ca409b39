"""Geometry for inventing re86 levels, where all tips, corners and dots are a whole number of strides apart."""

from functools import lru_cache
from random import Random

from arcgames.engine.canvas import Point
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import CROSS, DIAMOND, LINE, SQUARE, Form, Outline, outline_at, pixels, strokes

DOT_SPACING = 2 * STRIDE


def plain(shape: str, size: int) -> Form:
    """A piece as it starts. Its tips are on the lattice if the size is one more than a multiple of six."""
    return outline_at(shape, size, 1 if shape == LINE else size, (0, 0)).form


def deformed(random: Random, form: Form) -> Form:
    """Something that a wall can make of a cross or a square."""
    if form.shape == SQUARE:
        change = random.choice((-2, 2) if form.w < 19 else (-3, -2, 2, 3)) * STRIDE
        return Form(SQUARE, form.w + change, form.h - change)
    # An arm of one stride would crowd its dot against the others.
    lines = [0, *range(DOT_SPACING, form.w - DOT_SPACING, STRIDE), form.w - 1]
    bent = [Form(CROSS, form.w, form.h, column, row) for column in lines for row in lines]
    return random.choice([other for other in bent if other != form])


@lru_cache(256)
def _form_spots(form: Form) -> list[Point]:
    return sorted((x, y) for x, y in pixels(form, opened=True) if x % STRIDE == 0 and y % STRIDE == 0)


def spots(outline: Outline) -> set[Point]:
    """The places under a piece where a dot can go."""
    return {(outline.x + x, outline.y + y) for x, y in _form_spots(outline.form)}


def fits(form: Form, points: list[Point]) -> list[Outline]:
    """Every way to lay a form over all these points."""
    (x, y), wanted = points[0], set(points)
    over_first = [Outline(form, x - own_x, y - own_y) for own_x, own_y in _form_spots(form)]
    return [outline for outline in over_first if wanted <= spots(outline)]


def tips(outline: Outline) -> list[Point]:
    """The ends of the strokes: the dots that show a shape most plainly."""
    form, left, top = outline
    ends = {(x + dx * far, y + dy * far) for x, y, dx, dy, length in strokes(form) for far in (0, length - 1)}
    return sorted((left + x, top + y) for x, y in ends)


def pinwheel(random: Random, outline: Outline) -> list[Point]:
    """Four dots, each a quarter turn from the last, which give less away than the tips do."""
    if outline.form.shape not in (SQUARE, DIAMOND) or outline.form.w != outline.form.h:
        return tips(outline)
    (x, y), (middle_x, middle_y) = random.choice(sorted(spots(outline))), outline.middle
    dx, dy = x - middle_x, y - middle_y
    return [(middle_x + a, middle_y + b) for a, b in ((dx, dy), (-dy, dx), (-dx, -dy), (dy, -dx))]


def distance(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def apart(one: Point, other: Point) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= DOT_SPACING
