from functools import cache
from statistics import median

import pytest

from arcgames.engine.search import Effort
from arcgames.engine.verdict import IMPOSSIBLE, judge
from arcgames.games.re86 import rules
from arcgames.workbench.checking import review
from arcgames.workbench.generating import CHECKS, DIFFICULTIES, generate, invent_level


@cache
def levels(difficulty):
    return [invent_level("re86", seed, difficulty) for seed in range(4)]


def topics(difficulty):
    return [level.game.explainer.topics(level.puzzle) for level in levels(difficulty)]


@pytest.mark.parametrize("difficulty", [2, 4])
def test_a_seed_gives_one_level(difficulty):
    assert generate("re86", 7, difficulty) == generate("re86", 7, difficulty)
    assert len({level.fingerprint for level in levels(difficulty)}) == 4


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_levels_pass_check_and_use_all_that_they_show(difficulty):
    for level in levels(difficulty):
        verdict, errors, warnings, *_ = review(level, Effort(), checks=CHECKS)
        assert (errors, warnings) == ([], [])
        assert 2 * len(verdict.moves) <= level.start.left <= 5 * len(verdict.moves)
        assert not any(rules.covered_dots(level.puzzle, level.start))
        state = level.start
        for move in verdict.moves:
            state = rules.step(level.puzzle, state, move)
        for before, after in zip(level.start.outlines, state.outlines):
            assert before != after
            if level.puzzle.walls and before.form.shape in ("cross", "square"):
                assert before.form != after.form


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_no_piece_is_spare(difficulty):
    for level in levels(difficulty):
        pieces = level.data["pieces"]
        for spare in range(len(pieces)):
            fewer = level.edited({**level.data, "budget": 9999, "pieces": pieces[:spare] + pieces[spare + 1 :]})
            assert judge(fewer, Effort()).kind == IMPOSSIBLE


def test_harder_levels_are_longer_and_bring_later_mechanics():
    lengths = [median(level.shortest for level in levels(difficulty)) for difficulty in DIFFICULTIES]
    assert lengths == sorted(set(lengths))
    assert all(shown == {"basics"} for shown in topics(1))
    assert all("shapes" in shown and "pads" not in shown for shown in topics(2))
    assert all("pads" in shown and not shown & {"bending", "squashing"} for shown in topics(3))
    assert all(shown & {"bending", "squashing"} for shown in topics(4))
    assert all(shown >= {"pads", "bending", "squashing"} for shown in topics(5))
