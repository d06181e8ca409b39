"""Generated tn36 levels, and the original pack."""

from functools import cache
from itertools import product
from random import Random

import pytest

from arcgames.engine.search import Effort
from arcgames.engine.verdict import IMPOSSIBLE, judge
from arcgames.engine.workshop import DIFFICULTIES
from arcgames.games import load_pack
from arcgames.games.tn36 import ideas, rules, sketch
from arcgames.games.tn36.ideas import RECIPES
from arcgames.games.tn36.instructions import EFFECT_OF, EFFECTS
from arcgames.games.tn36.level import Block, Terrain
from arcgames.games.tn36.routes import PLAIN_CODES
from arcgames.workbench.checking import check
from arcgames.workbench.findings import Context
from arcgames.workbench.generating import generate, invent_level
from support import review

PLANS = [(difficulty, seed, plan) for difficulty in DIFFICULTIES for seed, plan in enumerate(RECIPES[difficulty].plans)]
IDEAS = list(dict.fromkeys(idea for *_, plan in PLANS for idea in plan))


@cache
def levels_at(difficulty):
    return [invent_level("tn36", seed, difficulty) for seed in range(3)]


@cache
def led_by(idea):
    difficulty, seed = next((difficulty, seed) for difficulty, seed, plan in PLANS if plan[0] is idea)
    return invent_level("tn36", seed, difficulty)


def can_be_cleared_with(level, codes, banned=0):
    """Whether programs of only these codes do it without a banned trick, by trying them all from each start."""
    puzzle = level.puzzle
    starts = [puzzle.block]
    for start in starts:
        blocks = {start}
        for column in range(len(puzzle.preset)):
            beams = rules.beams_after(column, len(puzzle.preset))
            reached = set()
            for block, effect in product(blocks, {EFFECT_OF[code] for code in codes}):
                after, broken = rules.perform(puzzle.terrain, block, effect, beams)
                if not broken and not banned & sketch.tricks_of(puzzle.terrain, block, effect, after):
                    reached.add(after)
            blocks = reached
        if puzzle.target in blocks:
            return True
        starts += [block for block in blocks if rules.is_saved(puzzle.terrain, block) and block not in starts]
    return False


def codes_of(level):
    return {*PLAIN_CODES, *(code for demo in level.puzzle.demos for code in demo.program)}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_demos_teach_enough_and_the_budget_allows_for_mistakes(difficulty):
    for level in levels_at(difficulty):
        assert can_be_cleared_with(level, codes_of(level))
        assert not can_be_cleared_with(level, {0})
        assert level.start.left >= 3 * level.shortest + len(level.puzzle.demos)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_checks_find_nothing_and_the_obstacles_cost_clicks(difficulty):
    for level in levels_at(difficulty):
        found = review(level, Effort(), context=Context(first=difficulty == 1))
        assert (found.errors, found.warnings) == ([], [])
        cleared = "<>^v" if level.puzzle.terrain.emitters else "#"
        easier = level.edited(level.data | {"map": level.data["map"].translate(dict.fromkeys(map(ord, cleared), "."))})
        assert len(judge(easier, Effort()).moves) < level.shortest
        assert level.hint and len(found.intended) == len(found.taught.route) == level.taught
        assert level.shortest <= level.taught < level.par <= 1.2 * level.taught


def test_harder_levels_take_more_runs():
    runs = [{level.data["solution"].count(";") + 1 for level in levels_at(difficulty)} for difficulty in DIFFICULTIES]
    assert [min(counts) for counts in runs] == [1, 2, 2, 3, 3]


def test_even_short_levels_seldom_share_a_solution():
    assert len({invent_level("tn36", seed, 2).data["solution"] for seed in range(20)}) == 20


def test_a_quarter_of_the_hardest_plans_have_beams():
    plans = RECIPES[5].plans
    assert 4 * sum(not {ideas.RACE, ideas.HURDLE, ideas.OUTRUN}.isdisjoint(plan[:2]) for plan in plans) > len(plans)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.name)
def test_each_idea_leads_a_level_that_cannot_do_without_its_trick(idea):
    level = led_by(idea)
    assert level.hint.startswith(idea.hint) and level.data["notes"].startswith(f"Main idea: {idea.name}\n")
    if idea.trick and idea.trick != sketch.DETOUR:
        assert not can_be_cleared_with(level, [effect.codes[0] for effect in EFFECTS], banned=idea.trick)
    if "leaving the board" not in level.data["notes"]:
        assert can_be_cleared_with(level, codes_of(level), banned=sketch.OUTSIDE)


def test_the_false_save_square_is_a_dead_end():
    level = led_by(ideas.LURE)
    (false,) = level.puzzle.terrain.saves & set(map(tuple, level.data["decoys"]))
    rows = [row.split() for row in level.data["map"].replace("S", ".").splitlines()]
    rows[false[1]][false[0]] = "S"
    assert judge(level.edited(level.data | {"map": "\n".join(map(" ".join, rows))}), Effort()).kind is IMPOSSIBLE


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_board_is_symmetrical_and_its_walls_are_thin(difficulty):
    for level in levels_at(difficulty):
        walls = level.puzzle.terrain.walls
        images = [{(6 - x, y) for x, y in walls}, {(x, 6 - y) for x, y in walls}, {(6 - x, 6 - y) for x, y in walls}]
        assert walls in images
        assert not any(walls.issuperset(product((x, x + 1), (y, y + 1))) for x, y in walls)


def test_a_survey_knows_the_tricks_that_every_way_needs():
    terrain = Terrain(("..#....", "..#....", "..#....", "#######", ".......", ".......", "......."))
    start = Block(0, 1, 1, 0, 11)
    needs = {end.square: leg.needs for end, leg in sketch.Survey(Random(0), terrain, 5).legs_from(start).items()}
    assert (needs[1, 2], needs[6, 1], needs[0, 4]) == (0, sketch.LEAP, sketch.OUTSIDE)
    assert (0, 5) not in needs


def test_the_hints_of_a_plan_fit_in_a_level():
    assert all(len(" ".join(idea.hint for idea in plan)) <= 200 for *_, plan in PLANS)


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
