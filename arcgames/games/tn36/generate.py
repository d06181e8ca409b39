"""Candidate levels for the generator, which keeps the first that `check` has nothing to say against.

The seed picks a plan of `ideas`. A board is composed of their motifs, and searched for a journey whose runs cannot do
without their tricks. The runs depend on each other: none can be skipped, they share the board, and each starts with
the block and the switches that the last one left. The solver then finds the cheapest programs for it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from random import Random

from msgspec import structs

from arcgames.engine import palette
from arcgames.engine.actions import Move
from arcgames.engine.document import Data
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.workshop import Candidate, Misfit, need, tries
from arcgames.games.tn36 import rules
from arcgames.games.tn36.ideas import (
    EDGE,
    RECIPES,
    Idea,
    Recipe,
    distance,
)
from arcgames.games.tn36.instructions import EFFECT_OF, EFFECTS, NOTCHES, NOTHING, Effect, written
from arcgames.games.tn36.layout import MOST_SWITCHES, MOST_TABS, arrange
from arcgames.games.tn36.level import FLOOR, SAVE, Block, Puzzle, Terrain, described, map_text
from arcgames.games.tn36.parts import connected_walls
from arcgames.games.tn36.routes import PLAIN_CODES, write_solution
from arcgames.games.tn36.sketch import BARS, OUTSIDE, SCENERY, SIDE, Sketch, Survey, compose, tricks_of
from arcgames.games.tn36.solve import ShortestClicks

_WORK_TO_SKETCH, _WORK_TO_SOLVE, _WORK_TO_CHECK = 8_000, 80_000, 400_000
_WORK_FOR_THREE_IDEAS, _WORK_FOR_THREE_RUNS = 1_000_000, 1_700_000
_STARTS_PER_BOARD = 20
_LEAST_APART = 3  # or the level huddles in a corner of its board
_CLICKS_PER_RUN = 4  # a solution has more than this, or a preset has given it away
_COLOURS = (palette.BLUE, palette.RED)  # purple is six clicks, and no more thought
_USUAL_CODES = {effect.codes[0] for effect in EFFECTS}
_PLAIN = {EFFECT_OF[code] for code in PLAIN_CODES}


def invent(random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
    for effort, spent in tries(_WORK_TO_SKETCH, _WORK_TO_SOLVE, on_tick):
        # An unlucky seed settles for two ideas, and at last for two runs, so that none keeps a player waiting.
        recipe = RECIPES[difficulty if spent < _WORK_FOR_THREE_RUNS else min(difficulty, 3)]
        ideas = recipe.plans[seed % len(recipe.plans)][: 3 if spent < _WORK_FOR_THREE_IDEAS else 2]
        with suppress(Misfit, Exhausted):
            yield _finish(_sketch(random, recipe, ideas), ideas, effort)
            effort.work_left -= _WORK_TO_CHECK  # that candidate has been turned down


def _sketch(random: Random, recipe: Recipe, ideas: Sequence[Idea]) -> Sketch:
    """The first journey on a new board that suits all the ideas."""
    kinds = list(dict.fromkeys(idea.motifs for idea in ideas if idea.motifs)) or [BARS]
    if len(kinds) == 1 and random.random() < 0.6:
        kinds.append(SCENERY)
    survey = Survey(random, compose(random, kinds), random.choice(recipe.columns))
    unhindered = Survey(random, _unhindered(survey.terrain), survey.columns)
    tricks = [idea.trick for idea in ideas if idea.trick]
    for start in survey.starts(max(idea.size for idea in ideas))[:_STARTS_PER_BOARD]:
        needs = random.sample(tricks + [0] * (recipe.runs - len(tricks)), recipe.runs)
        for legs in survey.journeys(start, needs):
            with suppress(Misfit):
                need(distance(start, legs[-1].end) >= _LEAST_APART)
                need(all(distance(start, leg.end) > start.size for leg in legs))
                sketch = Sketch(survey, legs)
                for idea in ideas:
                    idea.shape(sketch)
                if recipe.runs > 1 or survey.terrain.emitters:
                    need(unhindered.has_a_short_cut(legs))  # spares the solver a hopeless case
                return sketch
    raise Misfit


def _finish(sketch: Sketch, ideas: Sequence[Idea], effort: Effort) -> Candidate:
    puzzle = _puzzle(sketch)
    terrain = puzzle.terrain
    moves = ShortestClicks(puzzle, _USUAL_CODES)(rules.start(puzzle), effort).moves or ()
    need(len(moves) > _CLICKS_PER_RUN * len(sketch.legs))
    steps = list(_steps(puzzle, moves))
    tricks = [tricks_of(terrain, *step) for step in steps]
    need(EDGE in ideas or not any(done & OUTSIDE for done in tricks))
    need(all(any(done & idea.pays_by for done in tricks) for idea in ideas if idea.pays_by))
    easier = replace(puzzle, terrain=_unhindered(terrain))
    need(ShortestClicks(easier, _USUAL_CODES)(rules.start(easier), effort, len(moves) - 1).moves)
    taught = _to_teach({effect for _, effect, _ in steps} - {NOTHING})
    data = {
        "hint": " ".join(idea.hint for idea in ideas),
        "solution": write_solution(puzzle, moves),
        # Room to watch every demo, and to get the whole solution wrong twice.
        "budget": 10 * ceil((len(taught) + 3 * len(moves)) / 10),
        "map": map_text(terrain.rows),
        "block": described(puzzle.block),
        "target": described(puzzle.target),
        "columns": len(puzzle.preset),
        "preset": [written(code) for code in sketch.preset],
        "demos": [_demo(effect) for effect in taught],
        "decoys": [list(square) for square in sketch.false_saves],
    }
    obstacles = len(connected_walls(terrain)) + len(terrain.emitters)
    return Candidate(data, [idea.name for idea in ideas], most_decoys=min(obstacles - 1, obstacles // 2 + 1))


def _puzzle(sketch: Sketch) -> Puzzle:
    random, legs = sketch.survey.random, sketch.legs
    start = structs.replace(legs[0].start, notch=random.randrange(len(NOTCHES)))
    target = structs.replace(legs[-1].end, notch=start.notch)
    if sketch.dressed or (sketch.dressed is None and len(legs) > 1 and sketch.spare_columns[-1]):
        turned = [structs.replace(target, notch=notch) for notch in range(len(NOTCHES)) if notch != start.notch]
        target = random.choice(turned + [structs.replace(target, colour=colour) for colour in _COLOURS])
    terrain = sketch.survey.terrain.marked([*(leg.start.square for leg in legs[1:]), *sketch.false_saves], SAVE)
    layout = arrange(SIDE, SIDE, sketch.survey.columns, MOST_SWITCHES, 1)
    return Puzzle(0, terrain, start, target, sketch.padded(sketch.preset), (), layout)


def _unhindered(terrain: Terrain) -> Terrain:
    """Without what has to cost clicks: the emitters, or else the walls."""
    return terrain.marked(terrain.emitters or terrain.walls, FLOOR)


def _steps(puzzle: Puzzle, moves: Sequence[Move]) -> Iterator[tuple[Block, Effect, Block]]:
    """Each instruction that the moves run, with the block before and after it."""
    for state, _ in rules.runs_in(puzzle, rules.start(puzzle), moves):
        blocks = rules.way_of(puzzle, state)
        yield from zip(blocks, (EFFECT_OF[code] for code in state.program), blocks[1:])


def _to_teach(used: set[Effect]) -> list[Effect]:
    """All of them if there are tabs enough; the plain ones are the first to go."""
    need(len(used - _PLAIN) <= MOST_TABS)
    by_need = sorted(used, key=lambda effect: (effect in _PLAIN, EFFECTS.index(effect)))
    return sorted(by_need[:MOST_TABS], key=EFFECTS.index)


def _demo(effect: Effect) -> Data:
    """The instruction a few times over, centred on the demo board."""
    if effect.grow:
        return {"program": [effect.name] * 3, "at": [1, 1], "size": 1 if effect.grow > 0 else 4}
    if effect.colour is not None:
        return {"program": ["nothing", effect.name, "nothing"], "at": [2, 2], "size": 3}
    if effect.turn:
        return {"program": [effect.name] * 3, "at": [2, 2], "size": 3}
    return {"program": [effect.name] * 3, "at": [3 - int(1.5 * effect.dx), 3 - int(1.5 * effect.dy)]}
