"""New re86 levels.

Some `ideas` draw a `sketch` of how the level ends, and `scenes` makes an opening for it. The solver then has to
agree: a level is kept only if, in its shortest solution, every piece plays the role that it was given.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.actions import Move
from arcgames.engine.document import Data
from arcgames.engine.search import Effort, Exhausted
from arcgames.games.re86 import rules, scenes
from arcgames.games.re86.figures import spots
from arcgames.games.re86.ideas import FOR_THREE, FOR_TWO, JOINING, WITH_A_WALL, WITH_PADS, Idea
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.sketch import Misfit, Sketch, need
from arcgames.games.re86.solve import PieceSolver


class Recipe(NamedTuple):
    """What a difficulty is made of."""

    pools: tuple[tuple[Idea, ...], ...]  # one idea is drawn from each
    pieces: int  # joining ideas make up the number
    shortest: range
    repaints_one: bool = False  # a piece starts in the wrong colour, whatever the ideas


RECIPES = {
    1: Recipe((FOR_TWO,), 2, range(18, 35)),
    2: Recipe((FOR_THREE,), 3, range(35, 53)),
    3: Recipe((WITH_PADS,), 3, range(53, 73)),
    4: Recipe((WITH_A_WALL,), 3, range(66, 86), repaints_one=True),
    5: Recipe((WITH_PADS, WITH_A_WALL), 4, range(86, 131)),
}
_SKETCHES_PER_DRAW = 400  # so that an idea which seldom works out is not crowded out by the easy ones
_WORK_PER_SKETCH = 300_000
_BUDGET_STEP = 25


def invent(random: Random, difficulty: int) -> tuple[Data, range]:
    recipe = RECIPES[difficulty]
    while True:
        ideas = [random.choice(pool) for pool in recipe.pools]
        ideas += [idea for idea in random.sample(JOINING, len(JOINING)) if idea not in ideas]
        for _ in range(_SKETCHES_PER_DRAW):
            try:
                return build(random, ideas, recipe), recipe.shortest
            except (Misfit, Exhausted):
                continue


def build(random: Random, ideas: list[Idea], recipe: Recipe) -> Data:
    """One try at a level on as many of these ideas as it has pieces for. Raises Misfit if it does not work out."""
    sketch = Sketch(random, recipe.pieces)
    hints = []
    for idea in ideas:
        if len(sketch.roles) < recipe.pieces:
            hints.append(idea(sketch))
    if recipe.repaints_one:
        sketch.pick(sketch.roles).first_colour = sketch.new_colour()
    puzzle = scenes.lay_out(sketch)
    moves = PieceSolver(puzzle)(rules.start(puzzle), Effort(float("inf"), _WORK_PER_SKETCH)).moves or ()
    need(len(moves) in recipe.shortest and _goes_as_sketched(puzzle, moves, sketch))
    # Room to explore: about three times the shortest, as in the tighter official levels.
    budget = _BUDGET_STEP * round(3 * len(moves) / _BUDGET_STEP)
    return _as_data(replace(puzzle, budget=budget)) | {"hint": " ".join(hints[:2])}


def _goes_as_sketched(puzzle: Puzzle, moves: tuple[Move, ...], sketch: Sketch) -> bool:
    state = rules.start(puzzle)
    for move in moves:
        state = rules.step(puzzle, state, move)
    for role, end, colour in zip(sketch.roles, state.outlines, state.colours):
        deformed_as_meant = (end.form == role.form) == (role.end.form == role.form)
        if colour != role.colour or not deformed_as_meant or not spots(end).issuperset(role.dots):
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
        "dots": [{"colour": names[colour], "at": [x, y]} for x, y, colour in puzzle.dots],
        "pads": [{"colour": names[colour], "at": [box.x, box.y], "size": box.w} for box, colour in puzzle.pads],
        "walls": [{"at": [wall.x, wall.y], "size": wall.w} for wall in puzzle.walls],
    }
