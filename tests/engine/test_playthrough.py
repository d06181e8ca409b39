import copy
import random

import numpy as np
import pytest

import arcgames
from arcgames.engine.actions import RESET, Move
from arcgames.engine.pack import bundled_names
from arcgames.engine.playthrough import game_score
from arcgames.games import load_pack
from driver import solution

LEVELS = [(name, number + 1) for name in bundled_names() for number in range(len(load_pack(name).levels))]


@pytest.mark.parametrize(
    ("pack", "actions", "score"),
    [
        ("tn36", [32, 72, 26, 40, 30, 55, 62], 100),
        ("tn36", [64, 144, 52, 80, 60, 110, 124], 25),
        ("tn36", [7, 9, 9], 21.428571),
        ("tn36", [7, 9, 9, 12, 16, 36, 124], 92.5),
        ("tn36", [69], 0.768146),
        ("re86", [37, 44, 100, 90, 250], 33.312736),
        ("re86", [30, 50, 86, 150, 189, 200, 500, 300], 70.362624),
    ],
)
def test_score_matches_the_official_toolkit(pack, actions, score):
    baselines = [level.human for level in load_pack(pack).levels]
    assert game_score(baselines, dict(enumerate(actions))) == pytest.approx(score, abs=1e-6)


def test_a_lost_attempt_and_its_reset_count_but_actions_after_game_over_do_not():
    game = arcgames.make("tn36")
    for _ in range(61):
        result = game.step("ACTION6", x=0, y=0)
    assert result.state.name == "GAME_OVER"
    assert game.step("ACTION6", x=0, y=0).frames == []
    game.step("RESET")
    for move in solution("tn36", 1):
        game.play(move)
    assert game.score == pytest.approx(0.768146, abs=1e-6)


def test_an_action_that_is_not_offered_changes_nothing():
    game = arcgames.make("tn36")
    before = game.frame
    (frame,) = game.step(arcgames.Action.ACTION1).frames
    assert (frame == before).all()
    assert game.position.state.left == 61


def test_a_game_without_clicks_ignores_one_wherever_it_is():
    game = arcgames.make("re86")
    assert [len(game.step("ACTION6", *where).frames) for where in ((), (3, 4))] == [1, 1]
    assert game.position.state == game.level.start


def test_clearing_adds_the_next_opening_and_reset_stays_on_the_level():
    game = arcgames.make("re86")
    for move in solution("re86", 1):
        result = game.step(move.action)
    assert len(result.frames) == 2
    assert (result.frames[-1] == arcgames.make("re86", level=2).frame).all()
    assert [game.step("RESET").levels_completed for _ in range(3)] == [1, 1, 1]


def test_reset_after_the_win_goes_to_level_one():
    game = arcgames.make("tn36", level=7)
    for move in solution("tn36", 7):
        result = game.step(move.action, move.x, move.y)
    assert (result.state.name, result.levels_completed) == ("WIN", 7)
    assert game.step("RESET").levels_completed == 0


@pytest.mark.parametrize("bad", [("ACTION9",), ("ACTION6",), ("ACTION6", 64, 0), ("ACTION6", 0, -1)])
def test_a_bad_action_is_refused(bad):
    with pytest.raises(ValueError, match=r"unknown action|needs x and y"):
        arcgames.make("tn36").step(*bad)


@pytest.mark.parametrize(("pack", "number"), LEVELS)
def test_contract_of_every_level(pack, number):
    """Frames are well formed and never shared, the last one is what the player faces, and undo is exact."""
    game, rng = arcgames.make(pack, level=number), random.Random(number)
    faced = [game.frame]
    for _ in range(120):
        moves = game.pack.game.moves(game.level.puzzle)
        move = Move(RESET) if rng.random() < 0.03 or game.position.state.left == 0 else rng.choice(moves)
        frames = game.step(*move).frames
        assert all(frame.shape == (64, 64) and frame.dtype == np.uint8 and frame.max() < 16 for frame in frames)
        assert (frames[-1] == game.frame).all()
        faced.append(frames[-1].copy())
        for frame in frames:
            frame[:] = 0  # a caller's scribbling must not reach later frames
    end = game.position
    hash(end)
    while game.undo():
        faced.pop()
        assert (game.frame == faced[-1]).all()
    while game.redo():
        pass
    assert game.position == end


@pytest.mark.parametrize("number", [np.uint8, np.int64, np.float32, float])
def test_any_kind_of_whole_number_does_as_an_int_does(number, tmp_path):
    def results(number, name):
        game = arcgames.make("tn36", level=number(2))
        game.step(number(6), number(39), number(33))
        arcgames.export("tn36", tmp_path / name, level=number(1), scale=number(5), speed=number(2))
        solved, made = arcgames.solve("re86", number(1)), arcgames.generate("re86", number(7), number(1))
        return repr((game.moves, game.position, solved, made)), (tmp_path / name).read_bytes()

    assert results(number, "a.gif") == results(int, "b.gif")


def test_a_fraction_is_refused():
    with pytest.raises(ValueError, match=r"x cannot be 2\.5"):
        arcgames.make("tn36").step(6, 2.5, 3)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_has_its_own_history(duplicate):
    game = arcgames.make("re86")
    game.step(1)
    twin = duplicate(game)
    twin.undo()
    twin.step(2)
    assert (game.moves, game.undone, len(game.positions), twin.moves) == ([(1, 0, 0)], [], 2, [(2, 0, 0)])
