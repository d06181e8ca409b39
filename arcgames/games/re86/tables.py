"""The rules of re86 for one piece, as arrays.

Every move and deformation shifts a piece's box by whole strides, so a form can only lie on a small grid of
places. An outline's number is its form's number times PLACES, plus its place.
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
from arcgames.games.re86.shapes import MARGIN, OPEN_X, SQUARE, Form, Outline, pixels, wall_pixels

Bits = NDArray[np.uint64]  # each a set of dots or pads, by their order in the level
Numbers = NDArray[np.signedinteger]

# A place more at each end, because a squash can carry the middle just off the board.
GRID = SIDE // STRIDE + 3
PLACES = GRID * GRID
FIELD = SIDE + 2 * MARGIN
_ROW, _COLUMN = np.divmod(np.arange(PLACES), GRID)
_SHIFTS = np.array([(dy * GRID + dx) // STRIDE for dx, dy in PUSHES.values()])
_WALL = np.uint64(1 << 63)


def spot(x: int, y: int) -> int:
    """A pixel's index in the field: the board with a margin for the parts of pieces that hang off."""
    return (y + MARGIN) * FIELD + x + MARGIN


class Scenery:
    """What lies on each pixel of the field."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.dots: Bits = np.zeros(FIELD * FIELD, np.uint64)
        self.pads_and_walls: Bits = np.zeros(FIELD * FIELD, np.uint64)
        for index, dot in enumerate(puzzle.dots):
            self.dots[spot(dot.x, dot.y)] = 1 << index
        for index, pad in enumerate(puzzle.pads):
            self.pads_and_walls[[spot(*point) for point in pad.box.points()]] |= np.uint64(1 << index)
        for wall in puzzle.walls:
            self.pads_and_walls[[spot(*point) for point in wall_pixels(wall)]] |= _WALL


class _Sheet(NamedTuple):
    """One form's part of a table."""

    after: Numbers
    meets_pads: NDArray[np.bool_]
    pads: Bits
    dots: Bits
    opened_dots: Bits
    marked_dots: Bits


class Table:
    """Where each push takes each outline of a piece, what repaints it there, and which dots it lies on."""

    def __init__(self, puzzle: Puzzle, piece: int, scenery: Scenery, effort: Effort) -> None:
        self._puzzle = puzzle
        self._start = puzzle.outlines[piece]
        self.forms: list[Form] = []
        self._origins: dict[Form, tuple[int, int, int]] = {}  # the number, x and y of a form's first place
        self.number(self._start)
        sheets = []
        for form in self.forms:  # it grows as pushes find new forms
            sheets.append(self._sheet(form, scenery, effort))
        whole = _Sheet(*map(np.concatenate, zip(*sheets)))
        self.after = whole.after
        self.colours = sorted({puzzle.colours[piece], *(pad.colour for pad in puzzle.pads)})
        self.pad_set, self.repaint = self._repaints(whole, effort)
        # Most outlines lie on the same dots as many others. `footprint` numbers the different cases.
        firsts, self.footprint = distinct(whole.dots, whole.opened_dots, whole.marked_dots)
        self.dots, self.opened_dots = whole.dots[firsts], whole.opened_dots[firsts]
        self.marked_dots = whole.marked_dots[firsts]
        effort.tick(100 + len(self.after) // 5)

    def number(self, outline: Outline) -> int:
        form, x, y = outline
        if form not in self._origins:
            left = (self._start.x + form.w // 2) % STRIDE - STRIDE - form.w // 2
            top = (self._start.y + form.h // 2) % STRIDE - STRIDE - form.h // 2
            self._origins[form] = len(self.forms) * PLACES, left, top
            self.forms.append(form)
        first, left, top = self._origins[form]
        return first + (y - top) // STRIDE * GRID + (x - left) // STRIDE

    def outline(self, number: int) -> Outline:
        form = self.forms[number // PLACES]
        first, left, top = self._origins[form]
        row, column = divmod(number - first, GRID)
        return Outline(form, left + STRIDE * column, top + STRIDE * row)

    def spots(self, form: Form, points: frozenset[Point]) -> Numbers:
        """Where in the field these points of a form fall: a row for each point, a column for each place."""
        _, left, top = self._origins[form]
        offsets = np.array([spot(left + x, top + y) for x, y in points])
        return np.asarray(np.add.outer(offsets, STRIDE * (_ROW * FIELD + _COLUMN)))

    def _sheet(self, form: Form, scenery: Scenery, effort: Effort) -> _Sheet:
        spots = self.spots(form, pixels(form))
        touched = np.bitwise_or.reduce(scenery.pads_and_walls[spots])
        dots = opened_dots = np.bitwise_or.reduce(scenery.dots[spots])
        if form.shape == OPEN_X:
            opened_dots = np.bitwise_or.reduce(scenery.dots[self.spots(form, pixels(form, True))])
        marked_dots = scenery.dots[self.spots(form, frozenset({(form.w // 2, form.h // 2)}))[0]]
        effort.tick(60 + 5 * len(spots))
        after, meets_pads = self._pushes(form, touched < _WALL, effort)
        return _Sheet(after, meets_pads, touched & ~_WALL, dots, opened_dots, marked_dots)

    def _pushes(self, form: Form, off_walls: NDArray[np.bool_], effort: Effort) -> tuple[Numbers, NDArray[np.bool_]]:
        """A push into the open is a shift along the grid. The rules are asked about every other."""
        first, left, top = self._origins[form]
        xs, ys = left + STRIDE * _COLUMN, top + STRIDE * _ROW
        middles = np.array([xs + form.w // 2, ys + form.h // 2])
        in_the_open = off_walls & ((middles >= 0) & (middles < SIDE)).all(axis=0)
        possible = off_walls if form.shape == SQUARE and self._puzzle.walls else in_the_open
        # What wraps round the grid lands on its rim, which is off the board, or starts from there.
        tried = np.add.outer(np.arange(PLACES), _SHIFTS) % PLACES
        places, ways = np.nonzero(possible[:, None] & ~(in_the_open[:, None] & in_the_open[tried]))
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

    def _repaints(self, whole: _Sheet, effort: Effort) -> tuple[Numbers, Numbers]:
        """A number for the set of pads that each push meets, and the colour that each set makes of each colour."""
        sets, numbers = np.unique(np.append(whole.pads, np.uint64(0)), return_inverse=True)
        repaint = []
        for bits in sets.tolist():
            touched = [pad for index, pad in enumerate(self._puzzle.pads) if bits >> index & 1]
            painters = [rules.painter(touched, colour) for colour in self.colours]
            repaint.append([self.colours.index(pad.colour) if pad else old for old, pad in enumerate(painters)])
            effort.tick(10)
        return numbers.astype(np.int32)[whole.after] * whole.meets_pads, np.array(repaint, np.int32)


def distinct(*columns: Bits) -> tuple[Numbers, Numbers]:
    """The index of the first of each different row, and for every row which of those it equals."""
    order = np.lexsort(columns)
    fresh = np.zeros(len(order), bool)
    fresh[:1] = True
    for column in columns:
        fresh[1:] |= np.diff(column[order]) != 0
    kinds = np.empty(len(order), np.int32)
    kinds[order] = np.cumsum(fresh) - 1
    return order[fresh], kinds
