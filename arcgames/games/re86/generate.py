"""New re86 levels.

A scene is laid out first. Each piece is then sent somewhere that it can get to in a suitable number of steps,
and dots are put under it there, so a candidate is solvable by construction.
"""

from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.search import Effort
from arcgames.games.re86 import rules, scenes
from arcgames.games.re86.level import Dot, Puzzle
from arcgames.games.re86.reach import Reach
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import CROSS, DIAMOND, SQUARE, Form, Outline, pixels, placed_pixels, strokes
from arcgames.games.re86.solve import PieceSolver
from arcgames.games.re86.tables import Scenery, Table

SHORTEST = {1: range(12, 25), 2: range(25, 40), 3: range(40, 55), 4: range(55, 75), 5: range(75, 111)}
_FOR_DOTS = Box(3, 3, 58, 58)
_DOT_SPACING = 2 * STRIDE
_TARGETS_TRIED = 400
_BUDGET_STEP = 25


class _Target(NamedTuple):
    """Where a piece is to end, the dots put under it there, and the steps that it takes."""

    outline: Outline
    dots: list[Dot]
    cost: int


def invent(random: Random, difficulty: int) -> tuple[Data, range]:
    suitable = SHORTEST[difficulty]
    while True:
        scene = scenes.lay_out(random, difficulty)
        targets = _targets(random, scene, suitable)
        if not targets:
            continue
        planned = sum(target.cost + 1 for target in targets)
        # Room to explore: about three times the plan, as in the tighter official levels.
        budget = _BUDGET_STEP * round(3 * planned / _BUDGET_STEP)
        puzzle = replace(scene.puzzle, budget=budget, dots=tuple(dot for target in targets for dot in target.dots))
        if not _has_spare_piece(puzzle):
            return _as_data(puzzle), suitable


def _targets(random: Random, scene: scenes.Scene, suitable: range) -> list[_Target] | None:
    puzzle, effort = scene.puzzle, Effort(float("inf"))
    scenery = Scenery(puzzle)
    # Aim at the upper part of the range, since the solver often finds a short cut.
    steps = random.choice(suitable[len(suitable) // 3 :]) - (len(puzzle.outlines) - 1)
    targets: list[_Target] = []
    for piece, (start, colour) in enumerate(zip(puzzle.outlines, scene.goals)):
        reach = Reach(Table(puzzle, piece, scenery, effort), start, puzzle.colours[piece], effort)
        share = (steps - sum(target.cost for target in targets)) // (len(puzzle.outlines) - piece)
        visits = reach.visits_costing(range(share - share // 4, share + share // 4 + 1), colour)
        numbers, fitting = reach.outlines(), []
        for visit in random.sample(visits, min(len(visits), _TARGETS_TRIED)):
            outline = reach.table.outline(int(numbers[visit]))
            points = _dot_places(random, outline, bent=outline.form != start.form)
            if _is_clear(puzzle, outline, points, targets) and _needs_wall_if_any(puzzle, outline, points):
                fitting.append(_Target(outline, [Dot(x, y, colour) for x, y in points], len(reach.moves_to(visit))))
        if not fitting:
            return None
        targets.append(min(fitting, key=lambda target: _clutter(puzzle, target, targets)))
    return targets


def _dot_places(random: Random, outline: Outline, bent: bool) -> list[Point]:
    """Dots that suggest the shape: on each side of a diamond, or else at or near the ends of the strokes."""
    form, left, top = outline
    points = set()
    for x, y, dx, dy, length in strokes(form):
        if form.shape == DIAMOND:
            along = [random.randrange(STRIDE, length - 1, STRIDE)]
        else:
            inset = 0 if bent or form.shape == SQUARE or length < 19 else random.choice((0, STRIDE))
            along = random.choice(([inset, length - 1], [0, length - 1 - inset]))
        points |= {(left + x + dx * far, top + y + dy * far) for far in along}
    return sorted(points, key=lambda point: point[::-1])


def _is_clear(puzzle: Puzzle, outline: Outline, points: list[Point], others: list[_Target]) -> bool:
    """Whether the dots stand apart from everything, so that the opening is easy to read."""
    if not all(_FOR_DOTS.holds(*point) for point in points) or outline.middle in points:
        return False
    if any(max(abs(x - a), abs(y - b)) < _DOT_SPACING for (x, y), (a, b) in combinations(points, 2)):
        return False
    other_dots = [(dot.x, dot.y) for other in others for dot in other.dots]
    crowded = [box.grown(3) for box in (*puzzle.walls, *(pad.box for pad in puzzle.pads))]
    crowded += [Box(*point, 1, 1).grown(_DOT_SPACING - 1) for point in other_dots]
    if any(box.holds(*point) for box in crowded for point in points):
        return False
    lines = [*puzzle.outlines, *(other.outline for other in others)]
    if any((x - left, y - top) in pixels(form) for form, left, top in lines for x, y in points):
        return False
    return set(other_dots).isdisjoint(placed_pixels(outline))


def _clutter(puzzle: Puzzle, target: _Target, others: list[_Target]) -> int:
    """How many dots lie within another piece's box, now or at the end."""
    boxes = [outline.box.grown(2) for outline in (*puzzle.outlines, *(other.outline for other in others))]
    inside_others = sum(box.holds(x, y) for box in boxes for x, y, _ in target.dots)
    return inside_others + sum(target.outline.box.holds(x, y) for other in others for x, y, _ in other.dots)


def _needs_wall_if_any(puzzle: Puzzle, outline: Outline, points: list[Point]) -> bool:
    """In a level with walls, the dots of a cross or a square must suit no piece as it starts."""
    if not puzzle.walls or outline.form.shape not in (CROSS, SQUARE):
        return True
    return not any(_can_cover(start.form, points) for start in puzzle.outlines)


def _can_cover(form: Form, points: list[Point]) -> bool:
    own, (first_x, first_y) = pixels(form), points[0]
    return any(all((x - first_x + own_x, y - first_y + own_y) in own for x, y in points) for own_x, own_y in own)


def _has_spare_piece(puzzle: Puzzle) -> bool:
    if len({dot.colour for dot in puzzle.dots}) == len(puzzle.outlines):
        return False
    for piece in range(len(puzzle.outlines)):
        outlines = puzzle.outlines[:piece] + puzzle.outlines[piece + 1 :]
        fewer = replace(puzzle, outlines=outlines, colours=puzzle.colours[:piece] + puzzle.colours[piece + 1 :])
        if PieceSolver(fewer)(rules.start(fewer), Effort(float("inf"))).moves:
            return True
    return False


def _as_data(puzzle: Puzzle) -> Data:
    names = palette.NAMES
    return {
        "budget": puzzle.budget,
        "pieces": [
            {"shape": outline.form.shape, "colour": names[colour], "at": list(outline.middle), "size": outline.form.w}
            for outline, colour in zip(puzzle.outlines, puzzle.colours)
        ],
        "dots": [{"colour": names[colour], "at": [x, y]} for x, y, colour in puzzle.dots],
        "pads": [{"colour": names[colour], "at": [box.x, box.y], "size": box.w} for box, colour in puzzle.pads],
        "walls": [{"at": [wall.x, wall.y], "size": wall.w} for wall in puzzle.walls],
    }
