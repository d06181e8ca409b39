from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from arcgames.engine.search import Effort
from arcgames.engine.verdict import IMPOSSIBLE, judge
from arcgames.engine.workshop import DIFFICULTIES, Misfit
from arcgames.games.re86 import ideas, rules
from arcgames.games.re86.generate import lay_out
from arcgames.games.re86.ideas import RECIPES
from arcgames.games.re86.shapes import SHAPES, Outline
from arcgames.games.re86.sketch import Sketch, fits, plain, spots, tips
from arcgames.games.re86.solve import PieceSolver
from arcgames.workbench.generating import generate, invent_level
from support import review


@cache
def levels(difficulty):
    return [invent_level("re86", seed, difficulty) for seed in range(3)]


def topics(difficulty):
    return [level.game.explainer.topics(level.puzzle) for level in levels(difficulty)]


@pytest.mark.parametrize("difficulty", [2, 4])
def test_a_seed_gives_one_level(difficulty):
    assert generate("re86", 7, difficulty) == generate("re86", 7, difficulty)
    assert len({level.fingerprint for level in levels(difficulty)}) == 3


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_levels_pass_check_and_use_all_that_they_show(difficulty):
    for level in levels(difficulty):
        verdict, errors, warnings, *_ = review(level, Effort())
        assert (errors, warnings) == ([], [])
        assert 2 * len(verdict.moves) <= level.start.left <= 5 * len(verdict.moves)
        assert level.data["hint"] and level.data["solution"]
        state = level.start
        for move in verdict.moves:
            state = rules.step(level.puzzle, state, move)
        was, now = (zip(each.outlines, each.colours) for each in (level.start, state))
        assert all(before != after for before, after in zip(was, now))


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_no_piece_is_spare(difficulty):
    for level in levels(difficulty):
        pieces = level.data["pieces"]
        for spare in range(len(pieces)):
            fewer = level.edited({**level.data, "budget": 9999, "pieces": pieces[:spare] + pieces[spare + 1 :]})
            assert judge(fewer, Effort()).kind == IMPOSSIBLE


def test_harder_levels_bring_later_mechanics_and_stay_short():
    assert max(level.shortest for level in levels(5)) < 60
    assert [len(levels(difficulty)[0].start.outlines) for difficulty in DIFFICULTIES] == [2, 3, 3, 3, 4]
    assert all(shown <= {"basics", "shapes", "sharing"} for shown in topics(1))
    assert not any(shown & {"bending", "squashing"} for shown in topics(2) + topics(3))
    assert all("pads" in shown for shown in topics(3))
    assert all("pads" in shown and shown & {"bending", "squashing"} for shown in topics(4) + topics(5))


def first_that_works(attempt):
    random = Random(1)
    for _ in range(2000):
        with suppress(Misfit):
            return attempt(random)
    pytest.fail("it never works out")


@pytest.mark.parametrize(
    ("difficulty", "seed"), [(each, seed) for each in range(1, 5) for seed in range(len(RECIPES[each].plans))]
)
def test_every_plan_makes_a_level(difficulty, seed):
    level, recipe = invent_level("re86", seed, difficulty), RECIPES[difficulty]
    assert len(level.data["pieces"]) == recipe.pieces and level.shortest in recipe.shortest
    assert all(idea.__name__.replace("_", " ") in level.data["notes"] for idea in recipe.plans[seed])


def sketched(idea):
    def attempt(random):
        sketch = Sketch(random, pieces=3)
        idea(sketch)
        return sketch, lay_out(sketch)

    return first_that_works(attempt)


def solution(puzzle):
    return PieceSolver(puzzle)(rules.start(puzzle), Effort()).moves


@pytest.mark.parametrize("idea", [ideas.wrong_way_round, ideas.blind_spot])
def test_the_upper_piece_pays_for_the_dots_of_the_lower(idea):
    sketch, puzzle = sketched(idea)
    alone = [
        replace(
            puzzle,
            outlines=(start,),
            colours=(role.colour,),
            dots=tuple(dot for dot in puzzle.dots if dot.colour == role.colour),
        )
        for role, start in zip(sketch.roles, puzzle.outlines)
    ]
    one_switch = 1
    assert len(solution(puzzle)) > sum(len(solution(part)) for part in alone) + one_switch


@pytest.mark.parametrize("idea", [ideas.breathe_in, ideas.elbow_room])
def test_only_the_dots_of_the_lower_piece_send_the_upper_to_the_wall(idea):
    sketch, puzzle = sketched(idea)
    unwalled = replace(puzzle, walls=())
    own_dots = tuple(dot for dot in puzzle.dots if dot.colour == sketch.roles[1].colour)
    assert solution(puzzle) and not solution(unwalled)
    assert solution(replace(unwalled, dots=own_dots))


@pytest.mark.parametrize("idea", [ideas.false_friend, ideas.changing_the_guard, ideas.hand_me_down, ideas.who_bends])
def test_the_first_piece_is_tempted_by_the_dots_of_the_second(idea):
    tempted, other = sketched(idea)[0].roles
    assert spots(tempted.lure) >= set(other.dots)
    assert not fits(other.form, tempted.dots)


@pytest.mark.parametrize("idea", [ideas.keep_dry, ideas.wet_floor, ideas.flicker, ideas.swallow])
def test_the_pad_in_the_way_of_one_piece_is_the_pad_that_another_needs(idea):
    sketch, puzzle = sketched(idea)
    other, hindered = sketch.roles
    assert other.first_colour != other.colour == puzzle.pads[0].colour != hindered.colour


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_fits_its_tips_in_one_way(shape):
    outline = Outline(plain(shape, 19), 6, 9)
    assert fits(outline.form, tips(outline)) == [outline]
