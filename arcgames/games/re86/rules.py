"""The rules of re86."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from arcgames.engine.actions import ACT, DIRECTIONS, SIDE, Move
from arcgames.engine.canvas import Box
from arcgames.games.re86.level import Dot, Pad, Puzzle
from arcgames.games.re86.shapes import CROSS, SQUARE, Form, Outline, outline_mask, pixels, touches

STRIDE = 3
PUSHES = {action: (STRIDE * dx, STRIDE * dy) for action, (dx, dy) in DIRECTIONS.items()}
THINNEST_TO_SQUASH = 7


class State(Struct, frozen=True, gc=False):
    """A moment of play. The pieces are in drawing order, so the last lies on top."""

    outlines: tuple[Outline, ...]
    colours: tuple[int, ...]
    selected: int
    opened: bool  # open Xs lose their middle at an attempt's first ACTION5
    left: int
    cleared: bool = False

    def with_left(self, left: int) -> "State":
        return replace(self, left=left)


def start(puzzle: Puzzle) -> State:
    return State(puzzle.outlines, puzzle.colours, puzzle.selected, False, puzzle.budget)


def step(puzzle: Puzzle, state: State, move: Move) -> State:
    outlines, colours, selected, opened = state.outlines, state.colours, state.selected, state.opened
    if move.action is ACT:
        selected, opened = (selected + 1) % len(outlines), True
    else:
        dx, dy = PUSHES[move.action]
        outline, meets_pads = push(puzzle, outlines[selected], dx, dy)
        moved = list(outlines)
        moved[selected] = outline
        outlines = tuple(moved)
        on_a_pad = meets_pads and puzzle.pads and touches(outline, puzzle.any_pad)
        if on_a_pad and (pad := painter(pads_under(puzzle, outline), colours[selected])):
            colours = (*colours[:selected], pad.colour, *colours[selected + 1 :])
    after = State(outlines, colours, selected, opened, state.left - 1, False)
    for dot in puzzle.dots:
        if colour_over(dot, after) != dot.colour:
            return after
    return replace(after, cleared=True)


def push(puzzle: Puzzle, outline: Outline, dx: int, dy: int) -> tuple[Outline, bool]:
    """Where a push leaves a piece, and whether the pads then get their turn."""
    form, x, y = outline.form, outline.x + dx, outline.y + dy
    if not (0 <= x + form.w // 2 < SIDE and 0 <= y + form.h // 2 < SIDE):
        return outline, False
    tried = Outline(form, x, y)
    if not (puzzle.walls and touches(tried, puzzle.any_wall)):
        return tried, True
    deformed = None
    if form.shape == SQUARE:
        deformed = _squash(outline, dx, dy)
    elif form.shape == CROSS:
        deformed = _bend(outline, dx, dy, puzzle.walls[wall_met(puzzle, tried)])
    if deformed is None or touches(deformed, puzzle.any_wall):
        deformed = outline
    return deformed, form.shape != SQUARE


def wall_met(puzzle: Puzzle, tried: Outline) -> int:
    """The number of the first wall that a piece would touch there."""
    return next(index for index, solid in enumerate(puzzle.wall_masks) if touches(tried, solid))


def wall_pushed(puzzle: Puzzle, outline: Outline, move: Move) -> int:
    """The number of the wall that has just reshaped a piece which was here."""
    dx, dy = PUSHES[move.action]
    return wall_met(puzzle, replace(outline, x=outline.x + dx, y=outline.y + dy))


def _squash(outline: Outline, dx: int, dy: int) -> Outline | None:
    """A square against a wall gets a stride thinner and a stride longer, if it can."""
    x, y, w, h = outline.x, outline.y, outline.form.w, outline.form.h
    if (w if dx else h) < THINNEST_TO_SQUASH:
        return None
    if dx:
        return Outline(Form(SQUARE, w - STRIDE, h + STRIDE), x + max(dx, 0), y - STRIDE * (h % 2))
    return Outline(Form(SQUARE, w + STRIDE, h - STRIDE), x - STRIDE * (w % 2), y + max(dy, 0))


def _bend(outline: Outline, dx: int, dy: int, wall: Box) -> Outline | None:
    """A cross against a wall: the line that is stopped stays, and the other slides along it, if it can."""
    form, x, y = outline.form, outline.x, outline.y
    w, h, column, row = form.w, form.h, form.column, form.row
    upright_hit = wall.x <= x + dx + column < wall.x + wall.w
    level_hit = wall.y <= y + dy + row < wall.y + wall.h
    if upright_hit and level_hit:
        return None
    side_on = upright_hit if dx else level_hit
    if side_on:  # that line stays while the box moves
        x, y, column, row = x + dx, y + dy, column - dx, row - dy
    else:  # tip first: the box stays while the other line moves
        column, row = column + dx, row + dy
    return Outline(Form(CROSS, w, h, column, row), x, y) if 0 <= column < w and 0 <= row < h else None


def pads_under(puzzle: Puzzle, outline: Outline) -> list[Pad]:
    covered = outline_mask(outline)
    return [pad for pad, area in zip(puzzle.pads, puzzle.pad_masks) if covered & area]


def painter(touched: Iterable[Pad], colour: int) -> Pad | None:
    """The pad that repaints a piece of this colour."""
    for pad in touched:
        if pad.colour != colour:
            return pad
    return None


def colour_over(dot: Dot, state: State) -> int | None:
    """The colour of the topmost piece on a dot's centre; None if that is the marker, or nothing is there."""
    index = len(state.outlines)
    for outline in reversed(state.outlines):
        index -= 1
        form, x, y = outline.form, dot.x - outline.x, dot.y - outline.y
        if 0 <= x < form.w and 0 <= y < form.h:
            if index == state.selected and (x, y) == form.middle:
                return None
            if (x, y) in pixels(form, state.opened):
                return state.colours[index]
    return None


def covered_dots(puzzle: Puzzle, state: State) -> list[bool]:
    return [colour_over(dot, state) == dot.colour for dot in puzzle.dots]
