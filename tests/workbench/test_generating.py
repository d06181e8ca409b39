"""What holds of both games' generators."""

from collections import Counter
from itertools import count

import pytest

from arcgames.engine.search import Exhausted
from arcgames.engine.workshop import DIFFICULTIES
from arcgames.games.re86 import generate as re86
from arcgames.games.tn36 import generate as tn36
from arcgames.workbench.generating import invent_level

RECIPES = {"tn36": tn36.RECIPES, "re86": re86.RECIPES}


@pytest.mark.parametrize("game", RECIPES)
def test_no_idea_is_in_a_quarter_of_the_plans(game):
    for recipe in RECIPES[game].values():
        plans_with = Counter(idea for plan in recipe.plans for idea in plan)
        assert 4 * max(plans_with.values()) < len(recipe.plans)


@pytest.mark.parametrize("game", RECIPES)
def test_neighbouring_seeds_never_share_their_main_idea_whatever_their_difficulties(game):
    recipes = RECIPES[game].values()
    assert all(len(recipe.plans) % 2 == 0 for recipe in recipes)
    even, odd = ({plan[0] for recipe in recipes for plan in recipe.plans[first::2]} for first in (0, 1))
    assert not even & odd


@pytest.mark.parametrize("game", RECIPES)
def test_harder_levels_have_more_ideas(game):
    most = [max(map(len, RECIPES[game][difficulty].plans)) for difficulty in DIFFICULTIES]
    assert most == sorted(most) and (most[0], most[-1]) == (1, 3)


@pytest.mark.parametrize(
    ("game", "fingerprint", "notes"),
    [
        ("tn36", "4e75f6b82a2ed69e", "Main idea: beating the beam\nWith: striding over a wall\nWith: dressing early\n"),
        ("re86", "a4e024e1fb618bea", "Main idea: who bends\nWith: wet floor\nWith: blind spot\n"),
    ],
)
def test_a_seed_gives_the_same_level_everywhere_and_records_its_ideas(game, fingerprint, notes):
    level = invent_level(game, 0, 5)
    assert (level.fingerprint, level.data["notes"]) == (fingerprint, notes)


@pytest.mark.parametrize("game", RECIPES)
@pytest.mark.parametrize("share", [0, 0.3, 0.6, 0.99])
def test_the_work_can_be_given_up_at_any_stage(game, share):
    ticks = count()
    invent_level(game, 1, 2, ticks.__next__)
    allowed = iter(range(int(share * next(ticks))))

    def on_tick():
        if next(allowed, None) is None:
            raise Exhausted

    with pytest.raises(Exhausted):
        invent_level(game, 1, 2, on_tick)
