"""Why a level cannot be cleared, in plain words."""

from collections.abc import Callable, Iterator
from math import ceil

from arcgames.engine import palette
from arcgames.engine.errors import count
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECTS, Effect
from arcgames.games.tn36.level import Block, Puzzle

_STRIDE_X = max(abs(effect.dx) for effect in EFFECTS)
_STRIDE_Y = max(abs(effect.dy) for effect in EFFECTS)


def fewest_instructions(dx: int, dy: int, grow: int) -> int:
    """A lower bound on the instructions that shift a block and change its size by that much."""
    return ceil(abs(dx) / _STRIDE_X) + ceil(abs(dy) / _STRIDE_Y) + abs(grow)


def why_impossible(puzzle: Puzzle, block: Block) -> str:
    """The plainest reason, for a start from which the search found no way."""
    terrain, target = puzzle.terrain, puzzle.target
    columns, switches = len(puzzle.preset), puzzle.layout.switches
    for change, does_it in _changes(block, target):
        codes = [min(effect.codes) for effect in EFFECTS if does_it(effect)]
        if not codes:
            return f"no instruction makes the block {change}"
        if (needed := min(codes).bit_length()) > switches:
            return f"making the block {change} takes {needed} switches, and a column has {switches}"
    if rules.beams_after(columns - 1, columns) and target.meets(terrain.beams):
        return "the target lies in a beam, which breaks any block that ends there"
    if terrain.saves:
        return "no run reaches the target, from the start or from any save square that the block can get to"
    least = fewest_instructions(target.x - block.x, target.y - block.y, target.size - block.size)
    least += (block.notch != target.notch) + (block.colour != target.colour)
    if least > columns:
        limits = f"there is no save square and only {count(columns, 'column')}"
        return f"it takes at least {least} instructions, and {limits}"
    around = [name for name, squares in (("walls", terrain.walls), ("emitters", terrain.emitters)) if squares]
    reason = f"no program of {count(columns, 'instruction')} brings the block to the target"
    return reason + (f" past the {' and '.join(around)}" if around else "")


def _changes(block: Block, target: Block) -> Iterator[tuple[str, Callable[[Effect], bool]]]:
    """Each thing that must happen to the block, and a test for the effects that do it."""
    if block.colour != target.colour:
        yield palette.NAMES[target.colour], lambda effect: effect.colour == target.colour
    if block.notch != target.notch:
        yield "turn", lambda effect: effect.turn != 0
    if grow := target.size - block.size:
        yield "grow" if grow > 0 else "shrink", lambda effect: effect.grow * grow > 0
    if dx := target.x - block.x:
        yield "go right" if dx > 0 else "go left", lambda effect: effect.dx * dx > 0
    if dy := target.y - block.y:
        yield "go down" if dy > 0 else "go up", lambda effect: effect.dy * dy > 0
