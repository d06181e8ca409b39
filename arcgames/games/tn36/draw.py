"""The picture of tn36, and the animation of a run."""

from collections import Counter
from enum import StrEnum
from functools import cache, lru_cache

from msgspec.structs import replace

from arcgames.engine import palette
from arcgames.engine.actions import SIDE, Move
from arcgames.engine.assets import art
from arcgames.engine.canvas import PAINT, Box, Canvas, Runs, blank, fill, sprite, stamp, turned
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import CODES, EFFECT_OF, NOTHING, Effect, code_of
from arcgames.games.tn36.layout import (
    DEMO_BOARD,
    DEMO_PANEL,
    MOST_SWITCHES,
    SQUARE,
    STRIP,
    SWITCH_H,
    demo_columns,
    square_box,
)
from arcgames.games.tn36.level import EMITTERS, HOLLOW_WALL, WALL, Block, Program, Puzzle
from arcgames.games.tn36.rules import State

ART = art("tn36/sprites.yaml")
BAR = Box(1, 1, 61, 1)
_WALL = PAINT[palette.MAGENTA] * SQUARE
_FLOORS = PAINT[palette.BLACK] * SQUARE, PAINT[palette.CHARCOAL] * SQUARE
_ONCE_DRAWN_AS = {"right 2": "right", "left 2": "left", "turn left": "turn right", "half turn": "turn right"}


def backdrop(puzzle: Puzzle, tab: int) -> Canvas:
    layout = puzzle.layout
    canvas = blank(palette.BLACK)
    fill(canvas, BAR, palette.DARK_GRAY)
    fill(canvas, layout.panel, palette.WHITE)
    start = layout.board.y * SIDE + layout.board.x
    for y, row in enumerate(puzzle.terrain.rows):
        pixels = bytearray()
        for x, mark in enumerate(row):
            pixels += _WALL if mark in (WALL, HOLLOW_WALL) else _FLOORS[(x + y) % 2]
        for _ in range(SQUARE):
            canvas[start : start + len(pixels)] = pixels
            start += SIDE
    if puzzle.demos:
        _demo_panel(canvas, puzzle, tab)
    return canvas


def draw_emitters(canvas: Canvas, puzzle: Puzzle, beams: bool) -> None:
    layout, terrain = puzzle.layout, puzzle.terrain
    for x, y in sorted(terrain.emitters):
        mark = terrain.rows[y][x]
        quarters = list(EMITTERS).index(mark)
        picture = turned(ART["beam" if beams else "emitter"], quarters)
        square = layout.square(x, y)
        # The emitter is the end of the art that the beam leads away from.
        left = square.x + (square.w - len(picture[0]) if EMITTERS[mark][0] < 0 else 0)
        top = square.y + (square.h - len(picture) if EMITTERS[mark][1] < 0 else 0)
        stamp(canvas, sprite(picture, left, top, within=[layout.board]))


def _demo_panel(canvas: Canvas, puzzle: Puzzle, selected: int) -> None:
    fill(canvas, DEMO_PANEL, palette.GRAY)
    fill(canvas, DEMO_PANEL._replace(h=DEMO_BOARD.h + 1), palette.DARK_GRAY)
    for number, (tab, effect) in enumerate(zip(puzzle.layout.tabs, _lessons(puzzle))):
        for part in _wire(puzzle.layout.tab_socket, tab):
            fill(canvas, part, palette.GRAY)
        fill(canvas, tab, palette.BLUE if number == selected else palette.GRAY)
        fill(canvas, tab.grown(-1), palette.BLACK)
        stamp(canvas, _tab_picture(effect, tab))


def _wire(socket: int, button: Box) -> list[Box]:
    """Down from the panel, across, and down into the button."""
    end = button.middle[0]
    across = Box(min(socket, end), button.y - 2, abs(socket - end) + 1, 1)
    return [Box(socket, button.y - 3, 1, 1), across, Box(end, button.y - 1, 1, 1)]


def _effects_of(program: Program) -> list[Effect]:
    """What a program does, in order, and never an empty list."""
    return [EFFECT_OF[code] for code in program if EFFECT_OF[code] is not NOTHING] or [NOTHING]


def _lessons(puzzle: Puzzle) -> list[Effect]:
    """What each tab pictures: the instruction that it shares with the fewest other tabs, and of those its first."""
    programs = [_effects_of(demo.program) for demo in puzzle.demos]
    tabs_with = Counter(effect for effects in programs for effect in set(effects))
    return [min(effects, key=lambda effect: tabs_with[effect]) for effects in programs]


@lru_cache(16)
def earlier_tabs(puzzle: Puzzle) -> Runs:
    """The tabs as older recordings store them: each pictures its first instruction, and some share a picture."""
    runs: Runs = ()
    for tab, demo in zip(puzzle.layout.tabs, puzzle.demos):
        name = _effects_of(demo.program)[0].name
        face = tab.grown(-1)
        runs += sprite(("#" * face.w,) * face.h, face.x, face.y, palette.BLACK)
        runs += _tab_picture(EFFECT_OF[code_of(_ONCE_DRAWN_AS.get(name, name))], tab)
    return runs


def _tab_picture(effect: Effect, tab: Box) -> Runs:
    if effect.dx:
        name = "tab move" if abs(effect.dx) == 1 else "tab jump"
        picture = turned(ART[name], 1 if effect.dx < 0 else 3)  # the art points down
    elif effect.dy:
        picture = turned(ART["tab move"], 0 if effect.dy > 0 else 2)
    elif effect.grow:
        picture = ART["tab grow" if effect.grow > 0 else "tab shrink"]
    elif effect.turn:
        picture = ART[f"tab {effect.name}"]
    elif effect.colour:
        picture = ART["tab paint"]
    else:
        return ()
    return sprite(picture, tab.x + 1, tab.y + 1, effect.colour or palette.YELLOW)


@lru_cache(64)
def run_button(button: Box, socket: int, colour: int) -> Runs:
    wire = (sprite(("#" * part.w,), part.x, part.y, palette.WHITE) for part in _wire(socket, button))
    return sum(wire, sprite(ART["button"], button.x, button.y, colour))


_BAR_START = BAR.y * SIDE + BAR.x
_FULL_BAR = PAINT[palette.BLUE] * BAR.w
_PALETTE = bytes(range(len(palette.NAMES)))
_SWITCH_COLOURS = [
    bytes(palette.BLACK if code >> bit & 1 else palette.LIGHT_GRAY for bit in range(MOST_SWITCHES)) for code in CODES
]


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
    return tuple(zip(_upright_lines(box), _switch_lines(_SWITCH_COLOURS[code], ground, box.h)))


@cache
def _upright_lines(box: Box) -> list[slice]:
    first = box.y * SIDE + box.x
    return [slice(first + x, first + x + box.h * SIDE, SIDE) for x in range(box.w)]


@cache
def _switch_lines(colours: bytes, ground: int, height: int) -> tuple[bytearray, ...]:
    """Switches are bars of three pixels, flat and upright by turns."""
    edge = PAINT[ground] * height
    side, middle = edge.copy(), edge.copy()
    for bit, y in enumerate(range(1, height, SWITCH_H)):
        if bit % 2:
            middle[y - 1] = middle[y] = middle[y + 1] = colours[bit]
        else:
            side[y] = middle[y] = colours[bit]
    return edge, side, middle, side, edge


def _button(canvas: Canvas, puzzle: Puzzle, colour: int) -> None:
    stamp(canvas, run_button(puzzle.layout.run, puzzle.layout.run_socket, colour))


@lru_cache(128)
def _furnished(puzzle: Puzzle, tab: int, beams: bool) -> Canvas:
    """The backdrop with the emitters, the demo's switches and the run button."""
    if beams:  # a beam's art covers its emitter's
        canvas = _furnished(puzzle, tab, False).copy()
    else:
        canvas = backdrop(puzzle, tab)
        if puzzle.demos:
            program = puzzle.demos[tab].program
            for box, code in zip(demo_columns(len(program)), program):
                stamp(canvas, column_of_switches(box, code, palette.GRAY))
        _button(canvas, puzzle, palette.BLUE)
    draw_emitters(canvas, puzzle, beams)
    return canvas


@lru_cache(16)
def _stencil(puzzle: Puzzle, tab: int) -> tuple[slice, bytearray]:
    """The whole rows that the switches stand on, each switch in a colour of its own beyond the palette's.

    Nothing that moves reaches below their blank first row.
    """
    canvas = _furnished(puzzle, tab, False).copy()
    for column, box in enumerate(puzzle.layout.columns):
        first = len(_PALETTE) + column * MOST_SWITCHES
        own_colours = bytes(range(first, first + MOST_SWITCHES))
        stamp(canvas, zip(_upright_lines(box), _switch_lines(own_colours, palette.WHITE, box.h)))
    rows = slice((box.y + 1) * SIDE, (box.y + box.h) * SIDE)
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
        block, target = replace(block, colour=palette.GREEN), replace(target, colour=palette.GREEN)
    hidden_save = (block.x, block.y) if rules.is_saved(puzzle.terrain, block) else None
    stamp(canvas, _floor_marks(puzzle, hidden_save, target))
    if figure:
        stamp(canvas, _figure(figure, block, puzzle.layout.board, bool(puzzle.demos)))
        if puzzle.demos and block.y + block.size > len(puzzle.terrain.rows):
            _button(canvas, puzzle, palette.BLUE)
    return canvas


def _scene(
    puzzle: Puzzle, state: State, figure: _Sprite | None = _Sprite.BLOCK, beams: bool = False, green: bool = False
) -> Canvas:
    canvas = _boards(puzzle, state.block, state.tab, state.demo_block, figure, beams, green).copy()
    rows, stencil = _stencil(puzzle, state.tab)
    colours = _PALETTE
    for code in state.program:
        colours += _SWITCH_COLOURS[code]
    canvas[rows] = stencil.translate(colours.ljust(256))
    full = BAR.w - (puzzle.budget - state.left) * BAR.w // puzzle.budget
    canvas[_BAR_START : _BAR_START + full] = _FULL_BAR[:full]
    return canvas


def draw(puzzle: Puzzle, state: State) -> Canvas:
    if not state.cleared:
        return _scene(puzzle, state)
    columns = len(state.program)
    return _scene(puzzle, state, beams=rules.beams_after(columns - 1, columns))


def animate(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Canvas]:
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y), 0)
    last = draw(puzzle, after)
    if spot < layout.run_spot:
        frames = [last]
    elif spot == layout.run_spot:
        frames = [*_run_frames(puzzle, replace(before, left=after.left), after), last]
    else:
        frames = [*_demo_frames(puzzle, after), last]
    if after.left == 0 and not after.cleared:
        frames.append(last.copy())
    return frames


def _run_frames(puzzle: Puzzle, state: State, after: State) -> list[Canvas]:
    frames = [_scene(puzzle, state)]
    _button(frames[0], puzzle, palette.LIGHT_BLUE)
    gone = beams = False
    stages = rules.run(puzzle.terrain, state.block, state.program)
    last_stage = None
    for stage, box, code in zip(stages, puzzle.layout.columns, state.program):
        block, broken, beams = stage
        if stage != last_stage or broken:  # most codes do nothing
            figure = _Sprite.BROKEN if broken else _Sprite.BLOCK
            scene = _scene(puzzle, replace(state, block=block), None if gone else figure, beams)
        frames.append(scene.copy())
        stamp(frames[-1], column_of_switches(box, code, palette.BLUE))
        gone, last_stage = broken, stage
    if after.cleared:
        frames += [_scene(puzzle, after, beams=beams, green=True), draw(puzzle, after)]
    return frames


def _demo_frames(puzzle: Puzzle, state: State) -> list[Canvas]:
    program, start = puzzle.demos[state.tab]
    frames = [_scene(puzzle, replace(state, demo_block=start))]
    for stage, box, code in zip(rules.run(rules.DEMO_TERRAIN, start, program), demo_columns(len(program)), program):
        frames.append(_scene(puzzle, replace(state, demo_block=stage.block)))
        stamp(frames[-1], column_of_switches(box, code, palette.BLUE))
    return frames
