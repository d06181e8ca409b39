"""What is counted, and where the budget ends: each at the value on either side."""

from dataclasses import replace

import pytest

from arcgames.engine.actions import LEFT, RESET, RIGHT, Move
from arcgames.engine.errors import InputError
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.verdict import IMPOSSIBLE, OUT_OF_TIME, SHORTEST, intended_route, judge
from support import level_of, play_of

ROUTE = (Move(RIGHT),) * 3


def three_steps(**more):
    line = {"shape": "line", "colour": "red", "at": [12, 12], "size": 7}
    return level_of("re86", pieces=[line], dots=[{"colour": "red", "at": [24, 12]}], **more)


def played(levels, *actions):
    game = play_of(*levels)
    for action in actions:
        game.step(action)
    return game


def test_each_level_is_counted_from_nothing_and_an_action_that_is_not_offered_counts():
    game = played([three_steps()] * 2, "ACTION7", RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT)
    assert game.position.cleared == ((0, 4), (1, 3))


def test_a_level_with_no_baseline_is_scored_against_its_shortest_count():
    moves = LEFT, RIGHT, RIGHT, RIGHT, RIGHT
    assert played([replace(three_steps(), shortest=3)], *moves).score == pytest.approx(36)
    assert played([three_steps()], *moves).score is None


def test_a_level_begins_at_the_last_clear_and_an_attempt_at_that_or_the_last_reset():
    game = played([three_steps()] * 2, RESET, RIGHT, RIGHT, RIGHT, LEFT, RESET, LEFT)
    assert game.level_began() == 4
    assert [game.attempt_began(made) for made in range(8)] == [0, 1, 1, 1, 4, 4, 6, 6]


@pytest.mark.parametrize(("budget", "kind", "moves"), [(3, SHORTEST, ROUTE), (2, IMPOSSIBLE, ())])
def test_the_shortest_route_may_take_the_whole_budget(budget, kind, moves):
    verdict = judge(three_steps(budget=budget), Effort())
    assert (verdict.kind, verdict.moves, verdict.needs) == (kind, moves, 3)


@pytest.mark.parametrize(("budget", "moves"), [(3, ROUTE), (2, ())])
def test_so_may_the_best_route_of_a_search_that_was_stopped(budget, moves):
    def stopped(state, effort):
        effort.best = ROUTE
        raise Exhausted

    verdict = judge(three_steps(budget=budget), Effort(), solver=stopped)
    assert (verdict.kind, verdict.moves, verdict.needs) == (OUT_OF_TIME, moves, None)


def test_so_may_a_solution_which_ends_where_it_clears():
    assert intended_route(three_steps(budget=3, solution="right 5")) == ROUTE
    with pytest.raises(InputError, match="takes 3 steps, over the budget of 2"):
        intended_route(three_steps(budget=2, solution="right 3"))
