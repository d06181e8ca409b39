"""New re86 levels.

Some `ideas` draw a `sketch` of how the level ends, and `lay_out` makes an opening for it. The solver then has to
agree: a level is kept only if, in its shortest solution, every piece plays the role that it was given.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from random import Random

from arcgames.engine import palette
from arcgames.engine.actions import ACT, SIDE, Move, write_moves
from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.workshop import Candidate, Misfit, need, tries
from arcgames.games.re86 import rules
from arcgames.games.re86.ideas import (
    FOUNDING,
    RECIPES,
    Idea,
    Recipe,
)
from arcgames.games.re86.level import Dot, Pad, Puzzle
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import Outline
from arcgames.games.re86.sketch import Role, Sketch, distance, fitting_at, spots
from arcgames.games.re86.solve import PieceSolver

_LATTICE = [(x, y) for x in range(STRIDE, 61, STRIDE) for y in range(STRIDE, 61, STRIDE)]
_MOST_LOPSIDED = 16  # pixels
_LEAST_TRIP = 4 * STRIDE  # any nearer, and a piece would point out its own dots


_WORK_TO_SKETCH, _WORK_TO_SOLVE, _WORK_FOR_THREE_IDEAS = 6_000, 300_000, 1_800_000
_BUDGET_STEP = 25


def invent(random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
    recipe = RECIPES[difficulty]
    plan = recipe.plans[seed % len(recipe.plans)]
    for effort, spent in tries(_WORK_TO_SKETCH, _WORK_TO_SOLVE, on_tick):
        ideas = plan if spent < _WORK_FOR_THREE_IDEAS else plan[:2]  # so that no seed keeps a player waiting
        with suppress(Misfit, Exhausted):
            yield Candidate(_build(random, ideas, recipe, effort), [idea.__name__.replace("_", " ") for idea in ideas])


def _build(random: Random, plan: Sequence[Idea], recipe: Recipe, effort: Effort) -> Data:
    """One try. Raises Misfit if it does not work out."""
    sketch = Sketch(random, recipe.pieces)
    hints = {idea: idea(sketch) for idea in sorted(plan, key=lambda idea: idea not in FOUNDING)}
    puzzle = lay_out(sketch)
    need(_least_presses(puzzle, sketch) in range(recipe.shortest.stop))  # spares the solver a hopeless case
    moves = PieceSolver(puzzle)(rules.start(puzzle), effort).moves or ()
    need(len(moves) in recipe.shortest and _goes_as_sketched(puzzle, moves, sketch))
    # Room to explore: about three times the shortest, as in the tighter official levels.
    budget = _BUDGET_STEP * ceil(3 * len(moves) / _BUDGET_STEP)
    hint = " ".join(hints[idea] for idea in plan[:2])
    return _as_data(replace(puzzle, budget=budget)) | {"hint": hint, "solution": write_moves(moves)}


def _least_presses(puzzle: Puzzle, sketch: Sketch) -> int:
    trips = (distance(start.middle, role.end.middle) for start, role in zip(puzzle.outlines, sketch.roles))
    return sum(trips) // rules.STRIDE + len(sketch.roles) - 1


def _goes_as_sketched(puzzle: Puzzle, moves: tuple[Move, ...], sketch: Sketch) -> bool:
    state, pushes = rules.start(puzzle), Counter[int]()
    for move in moves:
        pushes[state.selected] += move.action is not ACT
        state = rules.step(puzzle, state, move)
    for piece, (role, end, colour) in enumerate(zip(sketch.roles, state.outlines, state.colours)):
        deformed_as_meant = (end.form == role.form) == (role.end.form == role.form)
        if colour != role.colour or not deformed_as_meant or not spots(end).issuperset(role.dots):
            return False
        if role.goes_round and pushes[piece] * rules.STRIDE == distance(puzzle.outlines[piece].middle, end.middle):
            return False
    return True


def _as_data(puzzle: Puzzle) -> Data:
    names = palette.NAMES
    return {
        "budget": puzzle.budget,
        "pieces": [
            {"shape": outline.form.shape, "colour": names[colour], "at": list(outline.middle), "size": outline.form.w}
            for outline, colour in zip(puzzle.outlines, puzzle.colours)
        ],
        "dots": [{"colour": names[dot.colour], "at": [dot.x, dot.y]} for dot in puzzle.dots],
        "pads": [{"colour": names[colour], "at": [box.x, box.y], "size": box.w} for box, colour in puzzle.pads],
        "walls": [{"at": [wall.x, wall.y], "size": wall.w} for wall in puzzle.walls],
    }


def lay_out(sketch: Sketch) -> Puzzle:
    """The budget is left for the caller to set."""
    for role in sketch.roles:
        if role.colour != role.first_colour and all(pad.colour != role.colour for pad in sketch.pads):
            sketch.pads.append(Pad(_fitting_near(sketch, role, STRIDE), role.colour))
    deformed = [role for role in sketch.roles if role.form != role.end.form]
    walls = tuple(_fitting_near(sketch, role, 2 * STRIDE) for role in deformed[:1])
    fittings = [*walls, *(pad.box for pad in sketch.pads)]
    starts: list[Outline] = []
    for role in sketch.roles:
        reserved = [other.start for other in sketch.roles if other.start and other is not role]
        taken = [box.grown(1) for box in (*fittings, *(start.box for start in starts + reserved))]
        clear = (start for start in _starts(sketch, role, walls) if not any(start.box.meets(box) for box in taken))
        if (start := next(clear, None)) is None:
            raise Misfit
        starts.append(start)
    need(_is_balanced([*fittings, *(start.box for start in starts), *(role.end.box for role in sketch.roles)]))
    dots = tuple(Dot(x, y, role.colour) for role in sketch.roles for x, y in role.dots)
    # In reading order, so that the file does not give away whose dot is whose.
    dots = tuple(sorted(dots, key=lambda dot: (dot.colour, dot.y, dot.x)))
    colours = tuple(role.first_colour for role in sketch.roles)
    return Puzzle(1, tuple(starts), colours, 0, dots, tuple(sketch.pads), walls)


def _is_balanced(boxes: list[Box]) -> bool:
    """Whether opposite margins are about equal, so that the level does not huddle in a corner."""
    across = min(box.x for box in boxes) + max(box.x + box.w for box in boxes)
    down = min(box.y for box in boxes) + max(box.y + box.h for box in boxes)
    return max(abs(across - SIDE), abs(down - SIDE)) <= _MOST_LOPSIDED


def _fitting_near(sketch: Sketch, role: Role, margin: int) -> Box:
    """A place for a pad or a wall: in no figure, and so far from this piece's end and from every pad."""
    figures = [other.end.box for other in sketch.roles]
    avoided = [*figures, role.end.box.grown(margin), *(pad.box.grown(2 * STRIDE) for pad in sketch.pads)]
    points = sketch.random.sample(_LATTICE, len(_LATTICE))
    for box in map(fitting_at, sorted(points, key=lambda point: distance(point, role.end.middle))):
        if not any(box.meets(other) for other in avoided) and sketch.is_free(box):
            return box
    raise Misfit


def _starts(sketch: Sketch, role: Role, walls: tuple[Box, ...]) -> Iterator[Outline]:
    """The places that are clear of all dots and nearer to the piece's lure than to its end, the handiest first."""
    dots, end = sketch.dots, role.end.middle
    if role.start:
        need(sum(any(role.start.box.grown(1).holds(*dot) for dot in other.dots) for other in sketch.roles) <= 1)
        yield role.start
        return
    pads = [pad.box.middle for pad in sketch.pads if pad.colour == role.colour != role.first_colour]
    lure: Point | None = role.lure.middle if role.lure and role.end.form == role.form else None
    first_call = walls[0].middle if role.end.form != role.form else lure or next(iter(pads), end)
    for start in sorted(sketch.places(role.form), key=lambda start: distance(start.middle, first_call)):
        is_lured = lure is None or distance(start.middle, lure) < distance(start.middle, end)
        around = start.box.grown(2)
        if is_lured and distance(start.middle, end) >= _LEAST_TRIP and not any(around.holds(*dot) for dot in dots):
            yield start
