"""The picture of tn36, and the animation of a run."""

from enum import StrEnum
from functools import lru_cache

from arcgames.engine import palette
from arcgames.engine.actions import SIDE, Move
from arcgames.engine.canvas import Box, Canvas, Runs, sprite, stamp, turned
from arcgames.games.tn36 import rules
from arcgames.games.tn36.layout import DEMO_BOARD, STRIP, SWITCH_H, demo_columns, square_box
from arcgames.games.tn36.level import Block, Program, Puzzle
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.scenery import ART, BAR, backdrop, run_button

_BAR_START = BAR.y * SIDE + BAR.x
_FULL_BAR = bytearray([palette.BLUE]) * BAR.w


class _Sprite(StrEnum):
    """What can stand on a board, by its name in the art."""

    BLOCK = "block"
    BROKEN = "broken"
    TARGET = "target"
    SAVE = "save"


@lru_cache(2048)
def _figure(name: _Sprite, block: Block, board: Box, strip: bool) -> Runs:
    x, y, _, _ = square_box(board, block.x, block.y)
    within = (board, STRIP) if strip else (board,)
    if name is _Sprite.TARGET:  # it surrounds its squares, so at the board's edge it lies on the panel's border
        x, y, within = x - block.size, y - block.size, (board.grown(1),)
    return sprite(turned(ART[name], block.notch), x, y, block.colour, block.size, within)


@lru_cache(2048)
def column_of_switches(box: Box, code: int, ground: int) -> Runs:
    """A column of switches, as one strided slice for each of its five lines of pixels."""
    lines = [bytearray([ground]) * box.h for _ in range(box.w)]
    for bit in range(box.h // SWITCH_H):
        colour = palette.BLACK if code >> bit & 1 else palette.LIGHT_GRAY
        for along in range(3):
            # Switches are bars of three pixels, flat and upright by turns.
            x, y = (2, along) if bit % 2 else (1 + along, 1)
            lines[x][SWITCH_H * bit + y] = colour
    first = box.y * SIDE + box.x
    return tuple((slice(first + x, first + x + box.h * SIDE, SIDE), line) for x, line in enumerate(lines))


def _switches(canvas: Canvas, columns: tuple[Box, ...], program: Program, ground: int) -> None:
    for box, code in zip(columns, program):
        stamp(canvas, column_of_switches(box, code, ground))


@lru_cache(128)
def _furnished(puzzle: Puzzle, tab: int, beams: bool) -> Canvas:
    """The backdrop with the demo's switches and the run button."""
    canvas = backdrop(puzzle, tab, beams).copy()
    if puzzle.demos:
        program = puzzle.demos[tab].program
        _switches(canvas, demo_columns(len(program)), program, palette.GRAY)
    stamp(canvas, run_button(puzzle, palette.BLUE))
    return canvas


@lru_cache(16)
def _switch_rows(puzzle: Puzzle, program: Program, tab: int) -> tuple[slice, bytearray]:
    """The whole rows that the switches stand on. Nothing that moves reaches below their blank first row."""
    canvas = _furnished(puzzle, tab, False).copy()
    columns = puzzle.layout.columns
    _switches(canvas, columns, program, palette.WHITE)
    rows = slice((columns[0].y + 1) * SIDE, (columns[0].y + columns[0].h) * SIDE)
    return rows, canvas[rows]


@lru_cache(256)
def _floor_marks(puzzle: Puzzle, hidden_save: tuple[int, int] | None, target: Block) -> Runs:
    board = puzzle.layout.board
    saves = (_figure(_Sprite.SAVE, Block(x, y, 1, 0, 0), board, False) for x, y in puzzle.terrain.saves - {hidden_save})
    return sum(saves, ()) + _figure(_Sprite.TARGET, target, board, False)


@lru_cache(64)
def _boards(
    puzzle: Puzzle, block: Block, tab: int, demo_block: Block | None, figure: _Sprite | None, beams: bool, green: bool
) -> Canvas:
    canvas = _furnished(puzzle, tab, beams).copy()
    if demo_block:
        stamp(canvas, _figure(_Sprite.BLOCK, demo_block, DEMO_BOARD, False))
    target = puzzle.target
    if green:
        block, target = block._replace(colour=palette.GREEN), target._replace(colour=palette.GREEN)
    hidden_save = (block.x, block.y) if rules.is_saved(puzzle.terrain, block) else None
    stamp(canvas, _floor_marks(puzzle, hidden_save, target))
    if figure:
        stamp(canvas, _figure(figure, block, puzzle.layout.board, bool(puzzle.demos)))
        if puzzle.demos and block.y + block.size > len(puzzle.terrain.rows):
            stamp(canvas, run_button(puzzle, palette.BLUE))
    return canvas


def _scene(
    puzzle: Puzzle, state: State, figure: _Sprite | None = _Sprite.BLOCK, beams: bool = False, green: bool = False
) -> Canvas:
    program, block, tab, demo_block, left, _ = state
    canvas = _boards(puzzle, block, tab, demo_block, figure, beams, green).copy()
    rows, switches = _switch_rows(puzzle, program, tab)
    canvas[rows] = switches
    full = BAR.w - (puzzle.budget - left) * BAR.w // puzzle.budget
    canvas[_BAR_START : _BAR_START + full] = _FULL_BAR[:full]
    return canvas


def draw(puzzle: Puzzle, state: State) -> Canvas:
    columns = len(state.program)
    return _scene(puzzle, state, beams=state.cleared and rules.beams_after(columns - 1, columns))


def animate(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Canvas]:
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y), 0)
    last = draw(puzzle, after)
    if spot < layout.run_spot:
        frames = [last]
    elif spot == layout.run_spot:
        frames = [*_run_frames(puzzle, before._replace(left=after.left), after), last]
    else:
        frames = [*_demo_frames(puzzle, after), last]
    if after.left == 0 and not after.cleared:
        frames.append(last.copy())
    return frames


def _run_frames(puzzle: Puzzle, state: State, after: State) -> list[Canvas]:
    frames = [_scene(puzzle, state)]
    stamp(frames[0], run_button(puzzle, palette.LIGHT_BLUE))
    gone = beams = False
    stages = rules.run(puzzle.terrain, state.block, state.program)
    for (block, broken, beams), box, code in zip(stages, puzzle.layout.columns, state.program):
        figure = _Sprite.BROKEN if broken else _Sprite.BLOCK
        frames.append(_scene(puzzle, State(state.program, block, *state[2:]), None if gone else figure, beams))
        stamp(frames[-1], column_of_switches(box, code, palette.BLUE))
        gone = broken
    if after.cleared:
        frames += [_scene(puzzle, after, beams=beams, green=True), draw(puzzle, after)]
    return frames


def _demo_frames(puzzle: Puzzle, state: State) -> list[Canvas]:
    program, start = puzzle.demos[state.tab]
    frames = [_scene(puzzle, state._replace(demo_block=start))]
    for stage, box, code in zip(rules.run(rules.DEMO_TERRAIN, start, program), demo_columns(len(program)), program):
        frames.append(_scene(puzzle, state._replace(demo_block=stage.block)))
        stamp(frames[-1], column_of_switches(box, code, palette.BLUE))
    return frames
