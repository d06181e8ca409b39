"""What a route through a re86 level makes use of."""

from collections.abc import Iterator, Sequence

from arcgames.engine.actions import ACT, Move
from arcgames.engine.workshop import Use
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.mechanics import names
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
    called, moved = names(puzzle), ("pieces", piece)
    name = called[moved]
    if outline != was:
        yield Use(moved, f"never moves {name}", f"moves {name}", [moved])
    touched = rules.pads_under(puzzle, outline)
    painter = rules.painter(touched, before.colours[piece]) if after.colours != before.colours else None
    for pad in touched:
        where = "pads", puzzle.pads.index(pad)
        if pad == painter:
            repaints = f"repaints {name} on {called[where]}"
            yield Use(where, f"never touches {called[where]}", f"goes by {called[where]}", [where])
            yield Use((moved, where), f"never {repaints}", repaints, [where, moved], within=where)
        else:
            yield Use(where)
    if outline.form != was.form:
        dx, dy = PUSHES[move.action]
        pushed = outline_mask(was._replace(x=was.x + dx, y=was.y + dy))
        index = next(i for i, solid in enumerate(puzzle.wall_masks) if pushed & solid)
        where = "walls", index
        deforms = f"{'bends' if outline.form.shape == CROSS else 'squashes'} {name} on {called[where]}"
        yield Use((moved, where), f"never {deforms}", deforms, [where, moved], moved)
