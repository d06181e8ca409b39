"""Rules that give a number, at the edges where a slip of one would show."""

import zlib
from itertools import pairwise
from unittest.mock import Mock

import pytest

from arcgames.engine.actions import LEFT, RESET, RIGHT, Move, read_moves
from arcgames.engine.document import Document
from arcgames.engine.level import read_level
from arcgames.engine.playthrough import PLAYING, WIN
from arcgames.engine.search import Effort
from arcgames.games import GAMES, load_pack
from arcgames.playback.pacing import Clip, Pace, clip_at, shots
from arcgames.plays.play import Header, Play, Step
from arcgames.plays.saves.history import Moved
from arcgames.plays.saves.journal import new_log
from arcgames.plays.score import best_game
from arcgames.playtests.booth import BoardEntry
from arcgames.playtests.report.routes import Reference, routes_of
from arcgames.playtests.report.rows import spread_of
from arcgames.workbench.advice import advise
from arcgames.workbench.baselines import Baseline


def foreign(*steps):
    """A play of a game that we do not have."""
    play = Play(Header(), None)
    for step in (Step(None, None, PLAYING, 0, 0), *steps):
        play.add(step)
    return play


def step(actions, completed=0, status=PLAYING, **more):
    return Step(Move(RIGHT), None, status, completed, actions, **more)


def test_of_games_with_no_score_the_best_has_most_levels_and_then_fewest_actions():
    again = Step(Move(RESET), None, PLAYING, 0, 0, new_game=True)
    play = foreign(step(1), step(2, 1), again, step(1, 1), again, step(1), step(2), step(3, 1), again)
    score, clears = best_game(play)
    assert (score, [(run.game, run.actions) for run in clears]) == (None, [(1, 1)])


def test_runs_share_the_step_between_levels_but_not_between_games():
    again = Step(Move(RESET), None, PLAYING, 0, 0, new_game=True)
    play = foreign(step(1), step(2, 1), step(1, 2, WIN), again, step(1))
    assert [list(run.steps) for run in play.runs] == [[0, 1, 2], [2, 3], [4, 5]]


def test_taking_back_a_clear_leaves_the_run_one_action_shorter():
    play = foreign(step(1), step(2, 1))
    play.take_back()
    assert [(run.actions, run.last, run.cleared) for run in play.runs] == [(1, 1, False)]


def test_quartiles_lie_within_the_values():
    assert spread_of([10, 20]) == (12.5, 15, 17.5, 2)
    assert spread_of([7]) == (7, 7, 7, 1)


def test_a_way_over_pads_is_another_route_only_if_it_is_shorter():
    pieces = [{"shape": "cross", "colour": "yellow", "at": [15, 30], "size": 3}]
    pads = [{"colour": "blue", "at": [14, 20], "size": 3}, {"colour": "yellow", "at": [21, 14], "size": 3}]
    dots = [{"colour": "yellow", "at": [31, 15]}]
    level = read_level(Document({"format": 1, "game": "re86", "pieces": pieces, "pads": pads, "dots": dots}), GAMES)
    over_pads = Mock(cleared=True, route=tuple(read_moves("up 5, right 5", level.game.actions)))
    for solution, bypasses in (("right 5, up 5", [False]), ("down, right 5, up 6", [False, True])):
        reference = Reference(tuple(read_moves(solution, level.game.actions)), True)
        assert [way.is_bypass for way in routes_of(level, reference, [over_pads]).ways] == bypasses


def test_five_plays_are_enough_for_a_baseline():
    assert str(Baseline(1, "", 9, 8, 4)) == "Level 1: 9 to 8, from only 4 plays"
    assert str(Baseline(1, "", 9, 8, 5)) == "Level 1: 9 to 8, from 5 plays"


def entry(levels, actions, seconds, started=0):
    return BoardEntry("", "", "", levels, actions, seconds, started)


def test_a_leaderboard_goes_by_levels_then_actions_then_time_then_who_came_first():
    ranked = [entry(2, 30, 90), entry(1, 5, 60), entry(1, 6, 10, 2), entry(1, 6, 20), entry(1, 6, 20, 1)]
    assert all(better.merit < worse.merit for better, worse in pairwise(ranked))


def test_a_tie_with_a_rival_is_no_win_however_quick():
    assert entry(1, 5, 60).beats(entry(1, 6, 10))
    assert not entry(1, 6, 10).beats(entry(1, 6, 60))


@pytest.mark.parametrize(("budget", "back"), [(4, 3), (6, 2), (8, 1)])
def test_advice_counts_the_undos_to_the_last_position_that_can_be_cleared(level_file, budget, back):
    """The level takes three steps to the right, so each of three to the left costs two."""
    level_file.write_bytes(level_file.read_bytes().replace(b"budget: 20", b"budget: %d" % budget))
    log = new_log(pack := load_pack(level_file), Header())
    for _ in range(3):
        log.add(Moved(Move(LEFT)), 1000)
    advice = advise(pack.levels, [each.position.state for each in log.play.steps], Effort())
    assert (advice.moves, advice.back) == ((), back)


def test_only_a_clear_ends_on_the_next_levels_opening():
    stored = zlib.compress(bytes(2 * 64 * 64))
    play = foreign(step(1, stored=stored), step(2, 1, stored=stored))
    assert [(len(clip.frames), clip.cleared) for clip in (clip_at(play, 1), clip_at(play, 2))] == [
        (2, False),
        (1, True),
    ]


def test_a_faster_pace_shortens_frames_and_rests_alike():
    pace, frame = Pace(after_key=1, after_click=2, cleared=3, opening=4).faster(2), bytearray(1)
    clip = Clip(Move(RIGHT), [frame, frame], 10)
    assert [shot.seconds for shot in shots(clip, pace)] == [0.05, 0.5]
    assert [shot.seconds for shot in shots(clip._replace(cleared=True, next_opening=frame), pace)] == [0.05, 1.5, 2]
