"""The rules of re86 for one piece, as arrays.

Every move and deformation shifts a piece's box by whole strides, so a form can only lie on a small grid of
places. An outline's number is its form's number times PLACES, plus its place.

A set of dots or pads is an integer with a bit for each, so 0b101 is the first and the third. The tests compare
every entry of these tables with the rules.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Point
from arcgames.engine.search import Effort
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import PUSHES, STRIDE
from arcgames.games.re86.shapes import FIELD, SQUARE, Form, Outline, field_index, pixels, wall_pixels

Bits = NDArray[np.uint64]  # each a set of dots or pads, by their order in the level
Numbers = NDArray[np.signedinteger]

# A place more at each end, because a squash can carry the middle just off the board.
GRID = SIDE // STRIDE + 3
PLACES = GRID * GRID
_ROW, _COLUMN = np.divmod(np.arange(PLACES), GRID)
_SHIFTS = np.array([(dy * GRID + dx) // STRIDE for dx, dy in PUSHES.values()])
_WALL = np.uint64(1 << 63)


def has_bit(bits: int, index: int) -> bool:
    return bool(bits & (1 << index))


def dots_of(puzzle: Puzzle, colour: int) -> int:
    return sum(1 << index for index, dot in enumerate(puzzle.dots) if dot.colour == colour)


class Scenery:
    """What lies on each pixel of the field."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.dots: Bits = np.zeros(FIELD * FIELD, np.uint64)
        self.pads_and_walls: Bits = np.zeros(FIELD * FIELD, np.uint64)
        for index, dot in enumerate(puzzle.dots):
            self.dots[field_index(dot.x, dot.y)] = 1 << index
        for index, pad in enumerate(puzzle.pads):
            self.pads_and_walls[[field_index(*point) for point in pad.box.points()]] |= np.uint64(1 << index)
        for wall in puzzle.walls:
            self.pads_and_walls[[field_index(*point) for point in wall_pixels(wall)]] |= _WALL


class _FormTable(NamedTuple):
    """One form's part of a table."""

    after: Numbers  # [place, direction]: the outline that a push leads to
    meets_pads: NDArray[np.bool_]  # [place, direction]
    pads: Bits  # [place], as are the rest
    dots: Bits
    opened_dots: Bits  # the same, once Xs have opened
    marked_dots: Bits  # under the marker, if the piece is selected


class Table:
    """Where each push takes each outline of a piece, what repaints it there, and which dots it lies on."""

    def __init__(self, puzzle: Puzzle, piece: int, scenery: Scenery, effort: Effort) -> None:
        self._puzzle = puzzle
        self._start = puzzle.outlines[piece]
        self.forms: list[Form] = []
        self._origins: dict[Form, tuple[int, int, int]] = {}  # the number, x and y of a form's first place
        self.number(self._start)
        parts = []
        for form in self.forms:  # it grows as pushes find new forms
            parts.append(self._tabulate(form, scenery, effort))
        whole = _FormTable(*map(np.concatenate, zip(*parts)))
        self.after = whole.after
        self.colours = sorted({puzzle.colours[piece], *(pad.colour for pad in puzzle.pads)})
        self._dots_of_paint = np.array([dots_of(puzzle, colour) for colour in self.colours], np.uint64)
        self._pad_set, self._repaint = self._repaints(whole, effort)
        # Most outlines lie on the same dots as many others. `footprint` numbers the different cases.
        firsts, self.footprint = distinct_rows(whole.dots, whole.opened_dots, whole.marked_dots)
        self.dots, self.opened_dots = whole.dots[firsts], whole.opened_dots[firsts]
        self.marked_dots = whole.marked_dots[firsts]
        effort.tick(100 + len(self.after) // 5)

    def pushed(self, outlines: Numbers, paints: Numbers) -> tuple[Numbers, Numbers]:
        """[piece, direction]: the outline and the paint after each push. A paint is an index into `colours`."""
        pad_sets = self._pad_set.take(outlines, axis=0)
        repainted = self._repaint.take(pad_sets * len(self.colours) + paints[:, None])
        return self.after.take(outlines, axis=0), repainted

    def covering(self, footprints: Numbers, paints: Numbers, opened: bool, selected: bool) -> tuple[Bits, Bits]:
        """The dots that the piece shows in their own colour, and those that it hides under anything else."""
        under_lines = (self.opened_dots if opened else self.dots)[footprints]
        under_marker = self.marked_dots[footprints] if selected else np.zeros_like(under_lines)
        good = under_lines & self._dots_of_paint[paints] & ~under_marker
        return good, (under_lines | under_marker) & ~good

    def number(self, outline: Outline) -> int:
        """A form that is new to the table is added to `forms`."""
        form = outline.form
        if form not in self._origins:
            # The first place has its middle within a stride above and left of the board.
            across, down = form.middle
            left = (self._start.x + across) % STRIDE - STRIDE - across
            top = (self._start.y + down) % STRIDE - STRIDE - down
            self._origins[form] = len(self.forms) * PLACES, left, top
            self.forms.append(form)
        first, left, top = self._origins[form]
        row, column = (outline.y - top) // STRIDE, (outline.x - left) // STRIDE
        return first + row * GRID + column

    def field_indexes(self, form: Form, points: frozenset[Point]) -> Numbers:
        """Where in the field these points of a form fall: a row for each point, a column for each place."""
        _, left, top = self._origins[form]
        offsets = np.array([field_index(left + x, top + y) for x, y in points])
        return np.asarray(np.add.outer(offsets, STRIDE * (_ROW * FIELD + _COLUMN)))

    def _tabulate(self, form: Form, scenery: Scenery, effort: Effort) -> _FormTable:
        lying_on = self.field_indexes(form, pixels(form))
        touched = np.bitwise_or.reduce(scenery.pads_and_walls[lying_on])
        dots = opened_dots = np.bitwise_or.reduce(scenery.dots[lying_on])
        if pixels(form, True) != pixels(form):
            opened_dots = np.bitwise_or.reduce(scenery.dots[self.field_indexes(form, pixels(form, True))])
        marked_dots = scenery.dots[self.field_indexes(form, frozenset({form.middle}))[0]]
        effort.tick(60 + 5 * len(lying_on))
        off_walls = (touched & _WALL) == 0
        after, meets_pads = self._pushes(form, off_walls, effort)
        return _FormTable(after, meets_pads, touched & ~_WALL, dots, opened_dots, marked_dots)

    def _pushes(self, form: Form, off_walls: NDArray[np.bool_], effort: Effort) -> tuple[Numbers, NDArray[np.bool_]]:
        """A push into the open is a shift along the grid. The rules are asked about every other."""
        first, left, top = self._origins[form]
        xs, ys = left + STRIDE * _COLUMN, top + STRIDE * _ROW
        across, down = form.middle
        middles = np.array([xs + across, ys + down])
        in_the_open = off_walls & ((middles >= 0) & (middles < SIDE)).all(axis=0)
        possible = off_walls if form.shape == SQUARE and self._puzzle.walls else in_the_open
        # What wraps round the grid lands on its rim, which is off the board, or starts from there.
        tried = np.add.outer(np.arange(PLACES), _SHIFTS) % PLACES
        plain_shift = in_the_open[:, None] & in_the_open[tried]
        places, ways = np.nonzero(possible[:, None] & ~plain_shift)
        after, meets_pads = (first + tried).astype(np.int32), np.ones(tried.shape, bool)
        pushes = list(PUSHES.values())
        results = [
            rules.push(self._puzzle, Outline(form, x, y), *pushes[way])
            for x, y, way in zip(xs[places].tolist(), ys[places].tolist(), ways.tolist())
        ]
        after[places, ways] = [self.number(outline) for outline, _ in results]
        meets_pads[places, ways] = [meets for _, meets in results]
        effort.tick(100 + 5 * len(results))
        return after, meets_pads

    def _repaints(self, whole: _FormTable, effort: Effort) -> tuple[Numbers, Numbers]:
        """A number for the set of pads that each push meets, and the colour that each set makes of each colour."""
        sets, numbers = np.unique(np.append(whole.pads, np.uint64(0)), return_inverse=True)
        repaint = []
        for bits in sets.tolist():
            touched = [pad for index, pad in enumerate(self._puzzle.pads) if has_bit(bits, index)]
            painters = [rules.painter(touched, colour) for colour in self.colours]
            repaint.append([self.colours.index(pad.colour) if pad else old for old, pad in enumerate(painters)])
            effort.tick(10)
        no_pads = 0  # the empty set sorts first
        met = np.where(whole.meets_pads, numbers.astype(np.int32)[whole.after], no_pads)
        return met, np.array(repaint, np.int32)


def distinct_rows(*columns: Bits) -> tuple[Numbers, Numbers]:
    """The index of the first of each different row, and for every row which of those it equals."""
    order = np.lexsort(columns)
    fresh = np.zeros(len(order), bool)
    fresh[:1] = True
    for column in columns:
        fresh[1:] |= np.diff(column[order]) != 0
    kinds = np.empty(len(order), np.int32)
    kinds[order] = np.cumsum(fresh) - 1
    return order[fresh], kinds
