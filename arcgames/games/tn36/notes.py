"""tn36's notebook: the switch patterns that a move shows at work, and a picture of each."""

from collections.abc import Iterator

from arcgames.engine import palette
from arcgames.engine.actions import Move
from arcgames.engine.canvas import Box, blank, stamp
from arcgames.engine.explainer import Note, Picture
from arcgames.games.tn36 import draw, rules
from arcgames.games.tn36.instructions import EFFECT_OF, NOTHING
from arcgames.games.tn36.layout import DEMO_BOARD, MOST_SWITCHES, SWITCH_H, SWITCH_W, square_box
from arcgames.games.tn36.level import Block, Program, Puzzle, Terrain
from arcgames.games.tn36.rules import State

_COLUMN = Box(0, 0, SWITCH_W, MOST_SWITCHES * SWITCH_H + 1)


def patterns_seen(puzzle: Puzzle, state: State, move: Move) -> set[int]:
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y), 0)
    if spot < layout.run_spot:
        return set()
    if spot == layout.run_spot:
        return set(codes_shown(puzzle.terrain, layout.board, state.block, state.program))
    demo = puzzle.demos[spot - layout.run_spot - 1]
    return set(codes_shown(rules.DEMO_TERRAIN, DEMO_BOARD, demo.start, demo.program))


def codes_shown(terrain: Terrain, board: Box, block: Block, program: Program) -> Iterator[int]:
    """A code that was held back, or ran out of sight, has not shown what it does. A note would give that away."""
    for code, stage in zip(program, rules.run(terrain, block, program)):
        in_sight = all(board.holds(*square_box(board, *each.square).middle) for each in (block, stage.block))
        if in_sight and (stage.block != block or EFFECT_OF[code] is NOTHING):
            yield code
        if stage.broken:
            return
        block = stage.block


def note(pattern: int) -> Note:
    canvas = blank(palette.WHITE)
    stamp(canvas, draw.column_of_switches(_COLUMN, pattern, palette.WHITE))
    return Note(EFFECT_OF[pattern].name, Picture(canvas, _COLUMN), EFFECT_OF[pattern] is NOTHING)
