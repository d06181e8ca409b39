"""What a route through a re86 level makes use of."""

from collections.abc import Iterator, Sequence

from arcgames.engine import palette
from arcgames.engine.actions import ACT, Move
from arcgames.engine.workshop import Use
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import PUSHES, State
from arcgames.games.re86.shapes import CROSS, outline_mask


def uses(puzzle: Puzzle, moves: Sequence[Move]) -> list[Use]:
    found: list[Use] = []
    state = rules.start(puzzle)
    for move in moves:
        before, state = state, rules.step(puzzle, state, move)
        if move.action is not ACT:
            found += _uses_of_push(puzzle, before, move, state)
    return found


def _uses_of_push(puzzle: Puzzle, before: State, move: Move, after: State) -> Iterator[Use]:
    piece = before.selected
    was, outline = before.outlines[piece], after.outlines[piece]
    name, moved = _piece_name(puzzle, piece), ("pieces", piece)
    if outline != was:
        yield Use(moved, f"never moves {name}", things=[moved])
    touched = rules.pads_under(puzzle, outline)
    painter = rules.painter(touched, before.colours[piece]) if after.colours != before.colours else None
    for pad in touched:
        index = puzzle.pads.index(pad)
        where, pad_name = ("pads", index), _pad_name(puzzle, index)
        if pad == painter:
            yield Use(where, f"never touches {pad_name}", things=[where])
            yield Use((moved, where), f"never repaints {name} on {pad_name}", things=[where, moved], within=where)
        else:
            yield Use(where)
    if outline.form != was.form:
        dx, dy = PUSHES[move.action]
        pushed = outline_mask(was._replace(x=was.x + dx, y=was.y + dy))
        index = next(i for i, solid in enumerate(puzzle.wall_masks) if pushed & solid)
        wall, where = puzzle.walls[index], ("walls", index)
        verb = "bends" if outline.form.shape == CROSS else "squashes"
        yield Use((moved, where), f"never {verb} {name} on the wall at [{wall.x}, {wall.y}]", "", [where, moved], moved)


def _piece_name(puzzle: Puzzle, piece: int) -> str:
    """As it starts, with its place if another looks the same."""
    names = [f"the {palette.NAMES[c]} {outline.form.shape}" for c, outline in zip(puzzle.colours, puzzle.outlines)]
    twins = names.count(names[piece]) > 1
    return f"{names[piece]} at {list(puzzle.outlines[piece].middle)}" if twins else names[piece]


def _pad_name(puzzle: Puzzle, index: int) -> str:
    box, colour = puzzle.pads[index]
    twins = sum(pad.colour == colour for pad in puzzle.pads) > 1
    return f"the {palette.NAMES[colour]} pad" + (f" at [{box.x}, {box.y}]" if twins else "")
