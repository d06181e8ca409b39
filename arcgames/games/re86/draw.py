"""The picture of re86, and the animation of a repaint."""

from functools import lru_cache

from msgspec.structs import replace

from arcgames.engine import palette
from arcgames.engine.actions import SIDE, Move
from arcgames.engine.canvas import PAINT, Box, Canvas, Point, blank, fill, sprite, stamp
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import WALL_ART, Form, Outline, pixels, strokes

_BAR_ROW = slice(SIDE * (SIDE - 1), SIDE * SIDE)


@lru_cache(32)
def _backdrop(puzzle: Puzzle) -> Canvas:
    canvas = blank(palette.BLACK)
    for wall in puzzle.walls:
        stamp(canvas, sprite(WALL_ART[wall.w], wall.x, wall.y, palette.LIGHT_GRAY))
    for dot in puzzle.dots:
        fill(canvas, (dot.x - 1, dot.y - 1, 3, 3), palette.CHARCOAL)
    for dot in puzzle.dots:
        canvas[dot.y * SIDE + dot.x] = dot.colour
    for pad in puzzle.pads:
        fill(canvas, pad.box, palette.GRAY)
        fill(canvas, pad.box.grown(-1), pad.colour)
    return canvas


@lru_cache(4096)
def _lines(form: Form, left: int, top: int, colour: int, opened: bool) -> list[tuple[int, int, int, bytearray]]:
    """Each stroke, cut to the board: a strided slice of the canvas, counted from the piece's corner, and its paint."""
    lines = []
    for x, y, dx, dy, length in strokes(form, opened):
        first, end = _on_board(x + left, y + top, dx, dy, length)
        if first < end:
            origin, stride = y * SIDE + x, dy * SIDE + dx
            paint = PAINT[colour] * (end - first)
            lines.append((origin + first * stride, origin + (end - 1) * stride + 1, stride, paint))
    return lines


def _on_board(x: int, y: int, dx: int, dy: int, length: int) -> tuple[int, int]:
    """A stroke's pixels from the first number up to the second lie on the board."""
    first, end = 0, length
    for place, heading in ((x, dx), (y, dy)):
        if heading < 0:
            place = SIDE - 1 - place  # mirrored, so that the stroke runs forwards
        if heading:
            if -place > first:
                first = -place
            if SIDE - place < end:
                end = SIDE - place
        elif not 0 <= place < SIDE:
            end = 0
    return first, end


@lru_cache(1024)
def _bar(left: int, budget: int) -> bytearray:
    full = round(SIDE * left / budget)
    return PAINT[palette.PURPLE] * full + PAINT[palette.LIGHT_GRAY] * (SIDE - full)


def draw(puzzle: Puzzle, state: State, marker: bool = True) -> Canvas:
    colours, opened = state.colours, state.opened
    marked = state.selected if marker else None
    canvas = _backdrop(puzzle).copy()
    for index, outline in enumerate(state.outlines):
        form, x, y = outline.form, outline.x, outline.y
        # Wherever a piece fits on the board it is cut as at 0, so most places share their lines.
        left = 0 if 0 <= x <= SIDE - form.w else x
        top = 0 if 0 <= y <= SIDE - form.h else y
        corner = y * SIDE + x
        for start, stop, stride, paint in _lines(form, left, top, colours[index], opened):
            canvas[corner + start : corner + stop : stride] = paint
        if index == marked:
            x, y = x + form.w // 2, y + form.h // 2
            if 0 <= x < SIDE and 0 <= y < SIDE:
                canvas[y * SIDE + x] = palette.WHITE
    canvas[_BAR_ROW] = _bar(state.left, puzzle.budget)
    return canvas


def animate(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Canvas]:
    last = draw(puzzle, after)
    if before.colours == after.colours:
        return [last]
    outline = after.outlines[after.selected]
    pad = rules.painter(rules.pads_under(puzzle, outline), before.colours[after.selected])
    assert pad is not None
    canvas = draw(puzzle, replace(after, colours=before.colours), marker=False)
    # Copying from the finished picture keeps later pieces and the bar on top.
    painted = draw(puzzle, after, marker=False)
    frames = []
    for wave in _waves(outline, pad.box):
        for place in wave:
            canvas[place] = painted[place]
        frames.append(canvas.copy())
    return [*frames, last]


@lru_cache(256)
def _neighbours(form: Form) -> dict[Point, list[Point]]:
    own = pixels(form)
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return {(x, y): [near for dx, dy in around if (near := (x + dx, y + dy)) in own] for x, y in own}


@lru_cache(128)
def _waves(outline: Outline, pad: Box) -> list[list[int]]:
    """The places on the canvas that each frame adds as paint spreads along a piece."""
    left, top = outline.x, outline.y
    dry = _neighbours(outline.form).copy()
    reached = Box(pad.x - left, pad.y - top, pad.w, pad.h).points()
    waves = []
    while not dry.keys().isdisjoint(reached):
        wave, front, reached = [], reached, []
        for point in front:
            if point in dry:
                reached += dry.pop(point)
                x, y = point[0] + left, point[1] + top
                if 0 <= x < SIDE and 0 <= y < SIDE:
                    wave.append(y * SIDE + x)
        waves.append(wave)
    return waves
