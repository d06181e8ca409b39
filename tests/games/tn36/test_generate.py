"""Generated tn36 levels."""

from functools import cache
from statistics import median

import pytest

from arcgames.engine.search import Effort
from arcgames.games import load_pack
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECT_OF
from arcgames.workbench.checking import review
from arcgames.workbench.generating import DIFFICULTIES, generate, invent_level


@cache
def levels_at(difficulty):
    return [invent_level("tn36", seed, difficulty) for seed in range(3)]


def can_be_cleared_with(level, codes):
    """Whether programs of only these codes do it, by trying them all from each start."""
    puzzle = level.puzzle
    starts = [puzzle.block]
    for start in starts:
        blocks = {start}
        for column in range(len(puzzle.preset)):
            beams = rules.beams_after(column, len(puzzle.preset))
            steps = (rules.perform(puzzle.terrain, block, EFFECT_OF[code], beams) for block in blocks for code in codes)
            blocks = {block for block, broken in steps if not broken}
        if puzzle.target in blocks:
            return True
        starts += [block for block in blocks if rules.is_saved(puzzle.terrain, block) and block not in starts]
    return False


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_demos_teach_enough_and_the_budget_allows_for_mistakes(difficulty):
    for level in levels_at(difficulty):
        assert can_be_cleared_with(level, {0, *(code for demo in level.puzzle.demos for code in demo.program)})
        assert not can_be_cleared_with(level, {0})
        assert level.start.left >= 3 * level.shortest + len(level.puzzle.demos)


def test_harder_levels_are_longer_and_bring_later_mechanics():
    medians = [median(level.shortest for level in levels_at(difficulty)) for difficulty in DIFFICULTIES]
    assert medians == sorted(set(medians))
    for difficulty in DIFFICULTIES:
        for level in levels_at(difficulty):
            topics = level.game.explainer.topics(level.puzzle)
            expected = difficulty >= 2, difficulty >= 4, difficulty == 5
            assert ("walls" in topics, "saves" in topics, "beams" in topics) == expected
            assert difficulty != 3 or len(topics & {"size", "turns", "colours"}) == 2


def test_a_seed_gives_one_level_and_its_file_passes_check(tmp_path):
    path = tmp_path / "level.yaml"
    path.write_text(generate("tn36", 0, 5), encoding="utf-8")
    (level,) = load_pack(path).levels
    assert [level.fingerprint == other.fingerprint for other in levels_at(5)] == [True, False, False]
    verdict, errors, warnings, *_ = review(level, Effort())
    assert (len(verdict.moves), errors, warnings) == (levels_at(5)[0].shortest, [], [])
