"""A re86 level in the making. It is drawn backwards: first where the pieces end, then the dots under them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import TypeVar

from arcgames.engine import palette
from arcgames.engine.canvas import Box, Point
from arcgames.engine.workshop import Misfit, need
from arcgames.games.re86.level import Pad
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import CROSS, DIAMOND, LINE, SQUARE, Form, Outline, X, outline_at, pixels, strokes

DOT_SPACING = 2 * STRIDE  # all tips, corners and dots are a whole number of strides apart
T = TypeVar("T")

# No two of these are easily taken for each other.
_COLOURS = (palette.RED, palette.BLUE, palette.YELLOW, palette.GREEN, palette.MAGENTA, palette.ORANGE)
_SIZES = {CROSS: (19,), X: (13, 19), DIAMOND: (19,), LINE: (19, 25), SQUARE: (13, 19)}
_SMALL = 13
_MOST_SHARED = 7  # spots from which a look-alike's dots are tried
_FIELD = Box(3, 3, 58, 58)  # where dots may be
_FITTING = 5  # the side of a pad or a wall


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
    form = outline.form
    ends = {(x + dx * far, y + dy * far) for x, y, dx, dy, length in strokes(form) for far in (0, length - 1)}
    return sorted((outline.x + x, outline.y + y) for x, y in ends)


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


def fitting_at(middle: Point) -> Box:
    return Box(middle[0] - _FITTING // 2, middle[1] - _FITTING // 2, _FITTING, _FITTING)


@dataclass
class Role:
    """One piece's part in the solution."""

    end: Outline
    colour: int  # at the end
    dots: list[Point]
    form: Form  # at the start
    first_colour: int
    lure: Outline | None = None  # a wrong place that looks right. The piece starts nearer to it than to its end
    start: Outline | None = None  # if it matters to the idea
    goes_round: bool = False  # its shortest way is not a straight one


class Sketch:
    """The roles so far, in drawing order, and the random choices that ideas make of them."""

    def __init__(self, random: Random, pieces: int) -> None:
        self.random = random
        self.roles: list[Role] = []
        self.pads: list[Pad] = []  # those whose places matter to an idea
        self._is_crowded = pieces > 3  # four fit only if they are small
        self._plain_dots = pieces == 2
        self._unused_colours = random.sample(_COLOURS, len(_COLOURS))

    @property
    def dots(self) -> list[Point]:
        return [dot for role in self.roles for dot in role.dots]

    def pick(self, choices: Sequence[T]) -> T:
        need(choices)
        return self.random.choice(choices)

    def new_colour(self) -> int:
        need(self._unused_colours)
        return self._unused_colours.pop()

    def new_form(self, shapes: Sequence[str] = (CROSS, X, DIAMOND, SQUARE)) -> Form:
        """Of a shape that the level does not have yet, if there is one."""
        used = [role.form.shape for role in self.roles]
        shape = self.pick([shape for shape in shapes if shape not in used] or shapes)
        is_crowded = self._is_crowded or sum(role.form.w > _SMALL for role in self.roles) >= 2
        return plain(shape, _SMALL if is_crowded else self.pick(_SIZES[shape]))

    def partner(self) -> Role:
        """A piece for an idea to lean on. An empty sketch gets a plain one."""
        if not self.roles:
            self.add(self.place(self.new_form()), self.new_colour())
        return self.pick(self.roles)

    def hazard(self) -> int:
        """A colour for a pad that is in one piece's way: one that another piece has to fetch from it."""
        given = [pad.colour for pad in self.pads]
        wanting = [role for role in self.roles if role.colour != role.first_colour and role.colour not in given]
        if not wanting:
            wanting = [self.partner()]
            wanting[0].first_colour = self.new_colour()
        return self.pick(wanting).colour

    def add_pad(self, colour: int, middles: Iterable[Point], under: Role | None = None) -> None:
        """At one of these places, and under the end of no other piece."""
        boxes = [fitting_at(middle) for middle in sorted(middles)]
        self.pads.append(Pad(self.pick([box for box in boxes if self.is_free(box, under)]), colour))

    def is_free(self, box: Box, under: Role | None = None) -> bool:
        """For a pad or a wall."""
        if not _FIELD.holds(*box.middle) or any(box.grown(1).meets(pad.box) for pad in self.pads):
            return False
        if any(box.grown(2).holds(*dot) for dot in self.dots):
            return False
        taken = [role.end for role in self.roles if role is not under]
        taken += [role.start for role in self.roles if role.start]
        return not any(box.meets(one.box) and any(box.holds(*spot) for spot in spots(one)) for one in taken)

    def place(self, form: Form, suits: Callable[[Outline], object] = lambda _: True) -> Outline:
        """An end with room for dots at its tips. It lies on no dot so far, but for an open X's middle."""
        dots, lines = self.dots, self._lines()
        for end in self.places(form):
            if suits(end) and spots(end).isdisjoint(dots) and self._has_room(tips(end), dots, lines):
                return end
        raise Misfit

    def place_across(self, form: Form, other: Role) -> Outline:
        return self.place(form, lambda end: end.box.meets(other.end.box.grown(-STRIDE)))

    def places(self, form: Form, overhang: int = 0) -> list[Outline]:
        """Everywhere on the board, in random order."""
        left, top, w, h = _FIELD.grown(overhang)
        xs, ys = range(left, left + w - form.w + 1, STRIDE), range(top, top + h - form.h + 1, STRIDE)
        places = [Outline(form, x, y) for x in xs for y in ys]
        self.random.shuffle(places)
        return places

    def look_alike(
        self, form: Form, lure: Outline, dots: int, suits: Callable[[Outline, list[Point]], bool]
    ) -> tuple[Outline, list[Point]]:
        """An end for a form, and so many dots under it that the lure lies on as well."""
        taken, lines, lured = self.dots, self._lines(), spots(lure)
        for end in self.places(form):
            if end == lure or not end.box.meets(lure.box) or not spots(end).isdisjoint(taken):
                continue
            shared = sorted((spots(end) & lured) - {end.middle, lure.middle})
            self.random.shuffle(shared)
            for points in map(list, combinations(shared[:_MOST_SHARED], dots)):
                if self._has_room(points, taken, lines) and suits(end, points):
                    return end, points
        raise Misfit

    def add(self, end: Outline, colour: int, dots: list[Point] | None = None) -> Role:
        """A piece on top of the others. Unless dots are given, it gets some that it fits in only this way."""
        if dots is None:
            dots = tips(end) if self._plain_dots else pinwheel(self.random, end)
            if not self._has_room(dots, self.dots, self._lines()) or len(fits(end.form, dots)) > 1:
                dots = tips(end)
        need(self._has_room(dots, self.dots, self._lines()))
        self.roles.append(Role(end, colour, dots, end.form, colour))
        return self.roles[-1]

    def add_dot(self, role: Role, choices: Iterable[Point]) -> Point:
        """One more dot for a piece. Other pieces may lie on it."""
        dot = self.pick([point for point in sorted(choices) if self._has_room([point], self.dots, set())])
        role.dots.append(dot)
        return dot

    def _lines(self) -> set[Point]:
        return {spot for role in self.roles for spot in spots(role.end)}

    def _has_room(self, points: list[Point], dots: list[Point], lines: set[Point]) -> bool:
        if any(pad.box.grown(2).holds(*point) for pad in self.pads for point in points):
            return False
        if not lines.isdisjoint(points) or not all(_FIELD.holds(*point) for point in points):
            return False
        from_each_other = all(apart(*pair) for pair in combinations(points, 2))
        return from_each_other and all(apart(point, dot) for point in points for dot in dots)
