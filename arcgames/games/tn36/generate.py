"""Candidate levels for the generator, which keeps the first that `check` has nothing to say against.

A recipe picks an idea for each run, and the ideas draw on one sketch in turn. The runs depend on each other: they
share a board, and each starts with the block and the switches that the last one left. The sketch is then solved.
It becomes a candidate if its shortest solution goes by way of every idea, and the demos teach that solution.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.document import Data
from arcgames.engine.search import Effort, Exhausted
from arcgames.games.tn36 import rules
from arcgames.games.tn36.ideas import (
    ALONE,
    ENDINGS,
    OBSTACLES,
    OPENINGS,
    SEQUELS,
    WALLS,
    Idea,
    Lesson,
    Step,
    beat_the_beam,
    crossed_wires,
    guarded_door,
)
from arcgames.games.tn36.instructions import EFFECT_OF, EFFECTS, NOTCHES, NOTHING, Effect
from arcgames.games.tn36.layout import MOST_SWITCHES, MOST_TABS, arrange
from arcgames.games.tn36.level import Block, Puzzle, map_text
from arcgames.games.tn36.routes import PLAIN_CODES
from arcgames.games.tn36.sketch import SIDE, Misfit, Sketch, need
from arcgames.games.tn36.solve import ShortestClicks

# By the number of runs. Then other ideas are chosen, as some never fit on a board together.
_SKETCHES_PER_CHOICE = {1: 300, 2: 100, 3: 30}
_WORK_TO_SOLVE = 80_000
_TRIES_PER_RUN = 12
_LEAST_APART = 3  # or the level huddles in a corner of its board
_CHANGES = (("turn right", "turn left", "half turn"), ("blue", "red", "purple"), ("grow",))
_PLAIN = {EFFECT_OF[code] for code in PLAIN_CODES}


class Recipe(NamedTuple):
    """One way to make a level."""

    columns: int
    runs: tuple[Sequence[Idea], ...]  # the ideas that each run may have
    changes: int = 0  # how many of facing, colour and size the target needs changed
    twist: Idea | None = None


SHORTEST = {1: range(5, 10), 2: range(10, 13), 3: range(13, 17), 4: range(17, 21), 5: range(21, 34)}
RECIPES = {
    1: (Recipe(5, (WALLS,)), Recipe(6, (WALLS,)), Recipe(5, (WALLS,), twist=crossed_wires)),
    2: (
        Recipe(6, (ALONE,), changes=1),
        Recipe(6, (OBSTACLES,), changes=2),
        Recipe(6, (ALONE,), changes=1, twist=crossed_wires),
        Recipe(6, (OBSTACLES,), changes=2, twist=crossed_wires),
        Recipe(5, (OBSTACLES,), changes=1, twist=crossed_wires),
    ),
    3: (
        Recipe(5, (OPENINGS, OBSTACLES), changes=1),
        Recipe(5, (OBSTACLES, ENDINGS), changes=1),
        Recipe(5, (OBSTACLES, SEQUELS), changes=2),
    ),
    4: (
        Recipe(5, (OBSTACLES, OBSTACLES), changes=1),
        Recipe(5, (OBSTACLES, OBSTACLES), changes=2),
        Recipe(5, (OBSTACLES, (beat_the_beam,)), changes=2),
    ),
    5: (
        Recipe(4, (OBSTACLES, OBSTACLES, (*OBSTACLES, *SEQUELS)), twist=crossed_wires),
        Recipe(5, (OBSTACLES, OBSTACLES, OBSTACLES), changes=1),
        Recipe(5, (WALLS, WALLS, WALLS)),
        Recipe(5, (WALLS, WALLS, WALLS), changes=1, twist=crossed_wires),
        Recipe(5, (OBSTACLES, (guarded_door,), OBSTACLES), changes=1),
    ),
}


def invent(random: Random, difficulty: int) -> tuple[Data, range]:
    suitable = SHORTEST[difficulty]
    while True:
        # Chosen once for many sketches, or the ideas that are easiest to fit would crowd out the rest.
        recipe = random.choice(RECIPES[difficulty])
        ideas = [random.choice(choices) for choices in recipe.runs]
        for _ in range(_SKETCHES_PER_CHOICE[len(ideas)]):
            with suppress(Misfit, Exhausted):
                sketch, lessons = _draw(random, recipe, ideas)
                return _finish(sketch, lessons, suitable), suitable


def _draw(random: Random, recipe: Recipe, ideas: list[Idea]) -> tuple[Sketch, list[Lesson]]:
    sketch = Sketch(random, recipe.columns)
    lessons = [ideas[0](sketch)]
    sketch.stop()
    for idea in ideas[1:]:
        sketch, lesson = _add_run(sketch, idea, recipe)
        lessons.append(lesson)
    for kind in sketch.random.sample(_CHANGES, recipe.changes):
        change = sketch.random.choice(kind)
        runs = sketch.runs[-1:] if change == "grow" else sketch.runs  # a large block cannot be saved
        with_room = [run for run in runs if len(run) < sketch.columns]
        need(with_room)
        sketch.random.choice(with_room).append(change)
    if recipe.twist:
        lessons.append(recipe.twist(sketch))
    return sketch, lessons


def _add_run(sketch: Sketch, idea: Idea, recipe: Recipe) -> tuple[Sketch, Lesson]:
    """A copy of the sketch, with a save square and a run from it."""
    for _ in range(_TRIES_PER_RUN):
        longer = sketch.copy()
        with suppress(Misfit):
            longer.save()
            lesson = idea(longer)
            skipping = longer.moves_between(longer.stops[-2], longer.square(0, 0))
            need(skipping + (recipe.changes if len(recipe.runs) == 2 else 0) > recipe.columns)
            longer.stop()
            return longer, lesson
    raise Misfit


def _finish(sketch: Sketch, lessons: list[Lesson], suitable: range) -> Data:
    start, target, preset = sketch.start, sketch.target(), sketch.program(sketch.preset)
    need(abs(target.x - start.x) + abs(target.y - start.y) >= _LEAST_APART)
    need(_clicks_as_drawn(sketch) >= suitable.start + len(sketch.runs) - 1)  # spares the solver a hopeless case
    layout = arrange(SIDE, SIDE, sketch.columns, MOST_SWITCHES, 1)
    puzzle = Puzzle(0, sketch.terrain(), start, target, preset, (), layout)
    clicks, steps = _shortest(puzzle, suitable.start)
    need(clicks in suitable and len(steps) == len(sketch.runs) * sketch.columns)
    need(all(any(map(lesson.shown_by, steps)) for lesson in lessons))
    taught = _to_teach({step.effect for step in steps} - {NOTHING})
    return {
        "hint": " ".join(dict.fromkeys(lesson.hint for lesson in lessons)),
        # Room to watch every demo, and to get the whole solution wrong twice.
        "budget": 10 * ceil((len(taught) + 3 * clicks) / 10),
        "map": map_text(list(puzzle.terrain.rows)),
        "block": _described(start),
        "target": _described(target),
        "columns": sketch.columns,
        "preset": sketch.preset,
        "demos": [_demo(effect) for effect in taught],
    }


def _clicks_as_drawn(sketch: Sketch) -> int:
    programs = map(sketch.program, (sketch.preset, *sketch.runs))
    flips = sum((was ^ code).bit_count() for old, new in pairwise(programs) for was, code in zip(old, new))
    return flips + len(sketch.runs)


def _shortest(puzzle: Puzzle, at_least: int) -> tuple[int, list[Step]]:
    """The clicks of a shortest solution, and each instruction that it runs. Gives up on finding too few."""
    effort: Effort = Effort(float("inf"), _WORK_TO_SOLVE, lambda: need(not effort.best or len(effort.best) >= at_least))
    state = rules.start(puzzle)
    moves = ShortestClicks(puzzle)(state, effort).moves or ()
    steps = []
    for move in moves:
        after = rules.step(puzzle, state, move)
        if puzzle.layout.run.holds(move.x, move.y):
            blocks = [state.block, *(stage.block for stage in rules.run(puzzle.terrain, state.block, state.program))]
            for code, (old, new) in zip(state.program, pairwise(blocks)):
                steps.append(Step(old, EFFECT_OF[code], new, after.cleared))
        state = after
    return len(moves), steps


def _to_teach(used: set[Effect]) -> list[Effect]:
    """All of them if there are tabs enough; the plain ones are the first to go."""
    need(len(used - _PLAIN) <= MOST_TABS)
    by_need = sorted(used, key=lambda effect: (effect in _PLAIN, EFFECTS.index(effect)))
    return sorted(by_need[:MOST_TABS], key=EFFECTS.index)


def _described(block: Block) -> Data:
    notch, colour = NOTCHES[block.notch], palette.NAMES[block.colour]
    return {"at": [block.x, block.y], "notch": notch, "size": block.size, "colour": colour}


def _demo(effect: Effect) -> Data:
    """The instruction a few times over, centred on the demo board."""
    if effect.grow:
        return {"program": [effect.name] * 3, "at": [1, 1], "size": 1 if effect.grow > 0 else 4}
    if effect.colour is not None:
        return {"program": ["nothing", effect.name, "nothing"], "at": [2, 2], "size": 3}
    if effect.turn:
        return {"program": [effect.name] * 3, "at": [2, 2], "size": 3}
    return {"program": [effect.name] * 3, "at": [3 - int(1.5 * effect.dx), 3 - int(1.5 * effect.dy)]}
