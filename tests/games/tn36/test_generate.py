"""Generated tn36 levels, and the original pack."""

from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from arcgames.engine.document import Document
from arcgames.engine.level import FORMAT, read_level
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import GAMES, load_pack
from arcgames.games.tn36 import generate as generator
from arcgames.games.tn36 import ideas, rules
from arcgames.games.tn36.generate import RECIPES, Recipe
from arcgames.games.tn36.instructions import EFFECT_OF
from arcgames.games.tn36.routes import PLAIN_CODES
from arcgames.games.tn36.sketch import Misfit, Sketch
from arcgames.workbench.checking import check, review
from arcgames.workbench.findings import Context
from arcgames.workbench.generating import DIFFICULTIES, generate, invent_level

ALL_RECIPES = [recipe for recipes in RECIPES.values() for recipe in recipes]
RUN_IDEAS = list(dict.fromkeys(idea for recipe in ALL_RECIPES for choices in recipe.runs for idea in choices))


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


def level_of(data):
    return read_level(Document({"format": FORMAT, "game": "tn36"} | data), GAMES)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_demos_teach_enough_and_the_budget_allows_for_mistakes(difficulty):
    for level in levels_at(difficulty):
        shown = {code for demo in level.puzzle.demos for code in demo.program}
        assert can_be_cleared_with(level, {*PLAIN_CODES, *shown})
        assert not can_be_cleared_with(level, {0})
        assert level.start.left >= 3 * level.shortest + len(level.puzzle.demos)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_checks_find_nothing_and_no_decoy_hides_anything(difficulty):
    for level in levels_at(difficulty):
        found = review(level, Effort(), context=Context(first=difficulty == 1))
        assert (found.errors, found.warnings, level.data["decoys"]) == ([], [], [])
        assert level.hint and len(found.intended) == len(found.taught.route) == level.taught
        assert level.shortest <= level.taught < level.par <= 1.4 * level.taught


def test_each_difficulty_is_longer_than_the_last_and_the_later_ones_take_more_runs():
    for easier, harder in pairwise(map(levels_at, DIFFICULTIES)):
        assert max(level.shortest for level in easier) < min(level.shortest for level in harder)
    saves = [{len(level.puzzle.terrain.saves) for level in levels_at(difficulty)} for difficulty in DIFFICULTIES]
    assert saves == [{0}, {0}, {1}, {1}, {2}]


def test_even_short_levels_seldom_share_a_solution():
    levels = [level_of(generator.invent(Random(seed), 2)[0]) for seed in range(60)]
    assert len({judge(level, Effort()).moves for level in levels}) >= 57


@pytest.mark.parametrize("idea", RUN_IDEAS, ids=lambda idea: idea.__name__)
def test_each_idea_makes_a_level_that_has_its_hint(idea, monkeypatch):
    difficulty, recipe = next(
        (difficulty, recipe)
        for difficulty, recipes in RECIPES.items()
        for recipe in recipes
        if any(idea in choices for choices in recipe.runs)
    )
    runs = tuple([idea] if idea in choices else choices for choices in recipe.runs)
    monkeypatch.setitem(RECIPES, difficulty, (recipe._replace(runs=runs),))
    data, suitable = generator.invent(Random(0), difficulty)
    assert len(judge(level_of(data), Effort()).moves) in suitable
    assert hint_of(idea) in data["hint"]


def hint_of(idea):
    for seed in range(1000):
        sketch = Sketch(Random(seed), 6)
        sketch.runs.insert(0, ["down", "right"])
        with suppress(Misfit):
            return idea(sketch).hint
    raise AssertionError("the idea never fits")


def test_the_hints_of_a_recipe_fit_in_a_level():
    wires = hint_of(ideas.crossed_wires)
    for recipe in ALL_RECIPES:
        longest = [max(map(hint_of, choices), key=len) for choices in recipe.runs]
        assert len(" ".join([*longest, *([wires] if recipe.twist else [])])) <= 200


def test_a_level_whose_shortest_solution_goes_round_the_idea_is_dropped(monkeypatch):
    def wall_out_of_the_way(sketch):
        lesson = ideas.round_the_wall(sketch)
        sketch.marks.clear()
        return lesson._replace(hint="Bypassed.")

    monkeypatch.setitem(RECIPES, 1, (Recipe(5, ([wall_out_of_the_way, ideas.break_out],)),))
    assert "Bypassed." not in {generator.invent(Random(seed), 1)[0]["hint"] for seed in range(6)}


def test_a_seed_gives_one_level_and_its_file_passes_check(tmp_path):
    path = tmp_path / "level.yaml"
    path.write_text(generate("tn36", 0, 5), encoding="utf-8")
    (level,) = load_pack(path).levels
    assert [level.fingerprint == other.fingerprint for other in levels_at(5)] == [True, False, False]
    (checked,) = check(path)
    assert (checked.shortest, checked.errors, checked.warnings) == (levels_at(5)[0].shortest, [], [])


def test_the_original_pack_passes_every_check_with_its_solutions_and_hints():
    for checked in check("tn36-extra"):
        assert (checked.errors, checked.warnings) == ([], [])
        assert checked.intended == checked.shortest_taught
        assert checked.hint


def test_the_original_pack_keeps_the_fingerprints_that_records_are_filed_under():
    starts = [level.fingerprint[:8] for level in load_pack("tn36-extra").levels]
    assert starts == ["291b1901", "eb1f31e1", "6148a2dc", "2ed6946a", "f53ca743", "b6fc7444", "501a23bd", "1a9c1939"]
