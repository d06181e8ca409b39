"""The parts of a tn36 picture that never change: panels, boards, wires and tabs."""

from collections import Counter
from functools import lru_cache

from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.assets import art
from arcgames.engine.canvas import PAINT, Box, Canvas, Runs, blank, fill, sprite, stamp, turned
from arcgames.games.tn36.instructions import EFFECT_OF, NOTHING, Effect, code_of
from arcgames.games.tn36.layout import DEMO_BOARD, DEMO_PANEL, SQUARE
from arcgames.games.tn36.level import EMITTERS, HOLLOW_WALL, WALL, Program, Puzzle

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
