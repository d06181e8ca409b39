"""The picture of re86, and the animation of a repaint."""

from collections.abc import Iterator
from functools import lru_cache

from arcgames.engine import palette
from arcgames.engine.actions import SIDE, Move
from arcgames.engine.canvas import Box, Canvas, Point, Runs, blank, fill, sprite, stamp
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import WALL_ART, Form, Outline, pixels, strokes

_BAR_ROW = slice(SIDE * (SIDE - 1), SIDE * SIDE)
_BARS = [bytearray([palette.PURPLE] * full + [palette.LIGHT_GRAY] * (SIDE - full)) for full in range(SIDE + 1)]
_PAINT = [bytearray([colour]) for colour in range(16)]


@lru_cache(32)
def _backdrop(puzzle: Puzzle) -> Canvas:
    canvas = blank(palette.BLACK)
    for wall in puzzle.walls:
        stamp(canvas, sprite(WALL_ART[wall.w], wall.x, wall.y, palette.LIGHT_GRAY))
    for dot in puzzle.dots:
        fill(canvas, Box(dot.x - 1, dot.y - 1, 3, 3), palette.CHARCOAL)
    for dot in puzzle.dots:
        canvas[dot.y * SIDE + dot.x] = dot.colour
    for pad in puzzle.pads:
        fill(canvas, pad.box, palette.GRAY)
        fill(canvas, pad.box.grown(-1), pad.colour)
    return canvas


@lru_cache(2048)
def _piece(outline: Outline, colour: int, opened: bool) -> Runs:
    """Each stroke, cut to the board, is one strided slice of the canvas."""
    form, left, top = outline
    runs = []
    for x, y, dx, dy, end in strokes(form, opened):
        x, y = x + left, y + top
        first = 0  # the stroke's pixels from `first` up to `end` lie on the board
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
        if first < end:
            origin, stride = y * SIDE + x, dy * SIDE + dx
            where = slice(origin + first * stride, origin + (end - 1) * stride + 1, stride)
            runs.append((where, _PAINT[colour] * (end - first)))
    return tuple(runs)


def draw(puzzle: Puzzle, state: State, marker: bool = True) -> Canvas:
    outlines, colours, selected, opened, left, _ = state
    canvas = _backdrop(puzzle).copy()
    for index, outline in enumerate(outlines):
        for where, paint in _piece(outline, colours[index], opened):
            canvas[where] = paint
        if index == selected and marker:
            x, y = outline.middle
            if 0 <= x < SIDE and 0 <= y < SIDE:
                canvas[y * SIDE + x] = palette.WHITE
    canvas[_BAR_ROW] = _BARS[round(SIDE * left / puzzle.budget)]
    return canvas


def animate(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Canvas]:
    last = draw(puzzle, after)
    if before.colours == after.colours:
        return [last]
    outline = after.outlines[after.selected]
    pad = rules.painter(rules.pads_under(puzzle, outline), before.colours[after.selected])
    assert pad is not None
    form, left, top = outline
    canvas = draw(puzzle, after._replace(colours=before.colours), marker=False)
    # Copying from the finished picture keeps later pieces and the bar on top.
    painted = draw(puzzle, after, marker=False)
    frames = []
    for wave in _waves(form, Box(pad.box.x - left, pad.box.y - top, pad.box.w, pad.box.h)):
        for x, y in wave:
            if 0 <= x + left < SIDE and 0 <= y + top < SIDE:
                place = (y + top) * SIDE + x + left
                canvas[place] = painted[place]
        frames.append(canvas.copy())
    return [*frames, last]


@lru_cache(256)
def _neighbours(form: Form) -> dict[Point, list[Point]]:
    own = pixels(form)
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return {(x, y): [near for dx, dy in around if (near := (x + dx, y + dy)) in own] for x, y in own}


def _waves(form: Form, source: Box) -> Iterator[list[Point]]:
    """The pixels that each frame adds as paint spreads along a piece."""
    neighbours = _neighbours(form)
    wave = [point for point in source.points() if point in neighbours]
    wet = set(wave)
    while wave:
        yield wave
        front, wave = wave, []
        for point in front:
            for near in neighbours[point]:
                if near not in wet:
                    wet.add(near)
                    wave.append(near)
