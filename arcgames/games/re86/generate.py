"""New re86 levels.

Some `ideas` draw a `sketch` of how the level ends, and `scenes` makes an opening for it. The solver then has to
agree: a level is kept only if, in its shortest solution, every piece plays the role that it was given.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.actions import ACT, Move
from arcgames.engine.document import Data
from arcgames.engine.notation import write_moves
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.workshop import Candidate, Misfit, need, tries
from arcgames.games.re86 import rules, scenes
from arcgames.games.re86.figures import distance, spots
from arcgames.games.re86.ideas import (
    FOUNDING,
    Idea,
    blind_spot,
    breathe_in,
    changing_the_guard,
    cornered,
    elbow_room,
    false_friend,
    flicker,
    fresh_coat,
    hand_me_down,
    keep_dry,
    keyhole,
    overhang,
    shared_dots,
    swallow,
    trading_colours,
    wet_floor,
    who_bends,
    who_is_on_top,
    who_is_squashed,
    wrong_way_round,
)
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.sketch import Sketch
from arcgames.games.re86.solve import PieceSolver


class Recipe(NamedTuple):
    """What a difficulty is made of. Seeds take the plans in turn, and a plan's first idea is its main one."""

    pieces: int
    shortest: range
    plans: Sequence[tuple[Idea, ...]]


# An idea leads only plans at even places, or only at odd ones. So neighbours differ, whatever their difficulties.
RECIPES = {
    1: Recipe(2, range(10, 25), [
        (shared_dots,), (wrong_way_round,), (blind_spot,),
        (false_friend,), (changing_the_guard,), (overhang,),
    ]),
    2: Recipe(3, range(16, 35), [
        (shared_dots, fresh_coat), (wrong_way_round, changing_the_guard),
        (blind_spot, trading_colours), (false_friend, wet_floor),
        (keyhole,), (overhang, keep_dry),
        (changing_the_guard, keep_dry), (trading_colours, wrong_way_round),
        (fresh_coat, overhang), (false_friend, blind_spot),
    ]),
    3: Recipe(3, range(24, 43), [
        (who_is_on_top, wrong_way_round), (trading_colours, wet_floor),
        (hand_me_down, blind_spot), (flicker, shared_dots),
        (swallow, changing_the_guard), (keep_dry, hand_me_down),
        (fresh_coat, flicker), (wet_floor, who_is_on_top),
        (swallow, overhang), (keep_dry, false_friend),
    ]),
    4: Recipe(3, range(28, 49), [
        (who_bends, wet_floor), (who_is_squashed, fresh_coat),
        (breathe_in, trading_colours), (elbow_room, hand_me_down),
        (cornered, who_is_on_top), (flicker, who_is_squashed),
        (swallow, who_bends), (elbow_room, keep_dry),
        (breathe_in, flicker), (wet_floor, cornered),
    ]),
    5: Recipe(4, range(34, 58), [
        (who_bends, wet_floor, blind_spot), (keep_dry, trading_colours, breathe_in),
        (who_is_on_top, breathe_in, fresh_coat), (elbow_room, keep_dry, shared_dots),
        (cornered, trading_colours, wet_floor), (flicker, who_is_squashed, wrong_way_round),
        (swallow, who_bends, wrong_way_round), (overhang, who_is_squashed, fresh_coat),
        (hand_me_down, elbow_room, blind_spot), (false_friend, cornered, flicker),
    ]),
}  # fmt: skip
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
    puzzle = scenes.lay_out(sketch)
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
        "dots": [{"colour": names[colour], "at": [x, y]} for x, y, colour in puzzle.dots],
        "pads": [{"colour": names[colour], "at": [box.x, box.y], "size": box.w} for box, colour in puzzle.pads],
        "walls": [{"at": [wall.x, wall.y], "size": wall.w} for wall in puzzle.walls],
    }
