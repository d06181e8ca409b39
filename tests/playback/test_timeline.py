import pytest

import arcgames
from arcgames.drawing.chart import baseline, staircases
from arcgames.engine.actions import CLICK, DOWN, UP, Move
from arcgames.playback.lanes import Standing
from arcgames.playback.line_up import line_up
from arcgames.playback.timeline import CLOSING, OPENING, Cursor, Timeline
from small_plays import lane, recording, solved

PLAYING, GAME_OVER, CLEARED, SHOWN, STOPPED, OUT, ABSENT = Standing
DETOUR = [Move(UP), Move(DOWN)]


@pytest.fixture
def three(tmp_path):
    """One clears two levels, one takes two actions more for the first, and one gives up after four."""
    return [
        lane(tmp_path / "quick.jsonl", "re86", solved("re86", 1, 2), gap=1),
        lane(tmp_path / "slow.jsonl", "re86", [*DETOUR, *solved("re86", 1)], gap=2.5, thinking="plan"),
        lane(tmp_path / "lost.jsonl", "re86", DETOUR * 2),
    ]


def standing(scene):
    return [(glimpse.actions, glimpse.standing) for glimpse in scene.glimpses]


def watched(timeline, speed=1):
    """Every scene, with its seconds."""
    cursor, seen = Cursor(timeline, speed), []
    while not cursor.at_end:
        seen.append((cursor.scene, max(cursor.wait, 1e-9)))
        cursor.advance(seen[-1][1])
    return seen


def test_each_plays_its_level_out_and_the_next_starts_together(three):
    timeline = Timeline(three)
    assert standing(timeline.scene(3)) == [(3, PLAYING)] * 3
    assert standing(timeline.scene(20)) == [(20, CLEARED), (20, PLAYING), (4, STOPPED)]
    assert standing(timeline.scene(22)) == [(20, CLEARED), (22, CLEARED), (4, STOPPED)]
    assert standing(timeline.scene(23)) == [(0, PLAYING), (0, STOPPED), (0, OUT)]
    assert standing(timeline.scene(timeline.rounds[1].beats[-1]))[0] == (len(solved("re86", 2)), CLEARED)
    assert [glimpse.thinking for glimpse in timeline.scene(5).glimpses] == ["", "plan 5", ""]


@pytest.mark.parametrize("real_time", [False, True])
def test_every_frame_of_every_play_is_shown_in_order(tmp_path, real_time):
    plays = [[*solved("tn36", 1, 2), Move(CLICK, 0, 0)], [Move(CLICK, 0, 0), *solved("tn36", 1)]]
    lanes = [lane(tmp_path / f"{gap}.jsonl", "tn36", moves, gap) for gap, moves in zip((7.3, None), plays)]
    scenes = [scene for scene, _ in watched(Timeline(lanes, real_time))]
    for number, moves in enumerate(plays):
        game = arcgames.make("tn36")
        frames = [game.frame.tobytes(), *(frame.tobytes() for move in moves for frame in game.step(*move).frames)]
        shown = [bytes(scene.glimpses[number].canvas) for scene in scenes]
        changes = [[b for a, b in zip([None, *each], each) if a != b] for each in (shown, frames)]
        assert changes[0] == changes[1]


def test_real_time_follows_each_files_clock(three):
    timeline = Timeline(three, real_time=True, levels=[0])
    cursor = Cursor(timeline)
    cursor.advance(OPENING + 10.2)
    assert [(each.actions, each.seconds) for each in cursor.scene.glimpses] == [(10, 10), (4, 10), (4, None)]
    assert [each.seconds for each in timeline.scene(timeline.last).glimpses] == [20, 55, None]
    assert sum(seconds for _, seconds in watched(timeline)) == pytest.approx(OPENING + 55 + CLOSING, abs=0.5)
    assert sum(seconds for _, seconds in watched(timeline, 55)) == pytest.approx(1 + (OPENING + CLOSING) / 2, abs=0.1)


def test_actions_are_numbered_alike_on_both_clocks(three):
    for timeline in (Timeline(three), Timeline(three, real_time=True)):
        assert timeline.actions == 22 + len(solved("re86", 2))
        assert [timeline.action_number(timeline.beat_of(n)) for n in range(30)] == list(range(30))


def test_the_chart_has_a_staircase_for_each_and_for_the_baseline(three):
    timeline = Timeline(three, levels=range(2))
    quick, slow, lost = staircases(timeline, timeline.scene(25))
    assert (quick, slow[-1], lost[-1]) == ([(0, 0), (20, 0), (20, 1), (22, 1)], (22, 1), (4, 0))
    first, second = (level.human for level in timeline.pack.levels[:2])
    assert baseline(timeline.rounds) == [(0, 0), (first, 0), (first, 1), (first + second, 1), (first + second, 2)]


def test_a_failing_agent_does_not_cut_the_shortest_short(tmp_path):
    lanes = line_up([recording(tmp_path / "agent.jsonl", "re86", DETOUR * 50)], shortest=True, levels=range(2))
    timeline = Timeline(lanes)
    assert standing(timeline.scene(100)) == [(100, GAME_OVER), (20, CLEARED)]
    assert standing(timeline.scene(timeline.last)) == [(0, OUT), (len(solved("re86", 2)), CLEARED)]


def test_a_play_that_starts_later_waits(three, tmp_path):
    arcgames.export("re86", tmp_path / "second.jsonl", level=2, frames=False)
    timeline = Timeline([three[0], *line_up([tmp_path / "second.jsonl"])])
    assert [timeline.scene(beat).glimpses[1].standing for beat in (5, 25)] == [ABSENT, PLAYING]


def test_names_are_typed_or_the_files_and_never_the_same(tmp_path):
    path = recording(tmp_path / "gpt-5.1.jsonl", "re86", DETOUR)
    lanes = line_up([path] * 3, ["", " Ada\n L "], shortest=True, levels=range(1))
    assert [each.name for each in Timeline(lanes).lanes] == ["gpt-5.1", "Ada L", "gpt-5.1 2", "Shortest"]


def test_what_cannot_be_shown_together_is_refused(three, tmp_path):
    other = lane(tmp_path / "other.jsonl", "tn36", solved("tn36", 1))
    for message, arguments in {
        "no level in common": ([three[0], other],),
        "5 plays": ([three[0]] * 5,),
        "when its actions were made": (three[2:], True),
        "from level 1 to 2": (three, False, [6]),
    }.items():
        with pytest.raises(arcgames.InputError, match=message):
            Timeline(*arguments)
