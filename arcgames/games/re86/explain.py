"""re86 in words and marks: solutions and the lens."""

from collections.abc import Sequence
from itertools import groupby

from arcgames.engine import palette
from arcgames.engine.actions import ACT, SIDE, Move
from arcgames.engine.canvas import Box, Point
from arcgames.engine.explainer import Mark, MarkKind
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import placed_pixels

_LABEL_CLEARANCE = 4


def piece_name(state: State, piece: int) -> str:
    """Such as "yellow cross", with the lens's number if another piece looks the same."""
    names = [f"{palette.NAMES[colour]} {form.shape}" for (form, _, _), colour in zip(state.outlines, state.colours)]
    return names[piece] if names.count(names[piece]) == 1 else f"{names[piece]} (piece {piece + 1})"


def narrate(puzzle: Puzzle, state: State, moves: Sequence[Move]) -> list[str]:
    lines = []
    for switching, group in groupby(moves, lambda move: move.action is ACT):
        stretch, before = list(group), state
        for move in stretch:
            state = rules.step(puzzle, state, move)
        if switching:
            lines.append("next piece" + (f", {len(stretch)} times" if len(stretch) > 1 else ""))
            continue
        runs = ", ".join(f"{move} {len(list(run))}" for move, run in groupby(stretch))
        colour = state.colours[state.selected]
        repainted = f" (ends {palette.NAMES[colour]})" if colour != before.colours[state.selected] else ""
        lines.append(f"{piece_name(before, state.selected)}: {runs}{repainted}")
    return lines


def lens(puzzle: Puzzle, state: State) -> list[Mark]:
    marker = state.outlines[state.selected].middle
    drawn = [placed_pixels(outline, state.opened) for outline in state.outlines]
    hidden = {marker}.union(*drawn)
    marks = []
    for dot, covered in zip(puzzle.dots, rules.covered_dots(puzzle, state)):
        box = Box(dot.x - 1, dot.y - 1, 3, 3)
        if covered or (dot.x, dot.y) in hidden:
            # A tick or a cross would hide a marker that is next to the dot.
            marks.append(Mark(MarkKind.RING if box.holds(*marker) else MarkKind.TICK, box, bad=not covered))
    taken = [(dot.x, dot.y) for dot in puzzle.dots]
    for piece, own in enumerate(drawn):
        others = set().union(*drawn[:piece], *drawn[piece + 1 :])
        x, y = _label_place(own, others, marker, taken)
        taken.append((x, y))
        marks.append(Mark(MarkKind.LABEL, Box(x - 1, y - 1, 3, 3), str(piece + 1)))
    return marks


def _label_place(own: list[Point], others: set[Point], marker: Point, taken: list[Point]) -> Point:
    """The piece's topmost pixel that is clear of the marker, the dots, other labels and other pieces."""
    crowded = {(x + dx, y + dy) for x, y in taken for dx in range(-2, 3) for dy in range(-2, 3)}
    near_marker = Box(*marker, 1, 1).grown(_LABEL_CLEARANCE - 1)
    # The places beside the marker are a last resort, for a piece too small to hold a label.
    beside = [(marker[0] + dx, marker[1]) for dx in (-_LABEL_CLEARANCE, _LABEL_CLEARANCE)]
    places = [(min(max(x, 1), SIDE - 2), min(max(y, 1), SIDE - 3)) for x, y in (*own, *beside)]
    mine = set(own)

    def drawbacks(at: Point) -> tuple[bool, bool, bool, bool, int, int]:
        """The worst first."""
        x, y = at
        return near_marker.holds(x, y), at not in mine, at in crowded, at in others, y, x

    return min(places, key=drawbacks)
