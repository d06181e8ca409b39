"""From a move to timed shots, and from those to the screen."""

import pytest

import arcgames
from arcgames.playback.pacing import WATCHING, Phase, Playback, clip_of, shots
from driver import solution


def clips(pack, level):
    game = arcgames.make(pack, level)
    return [clip_of(game.play(move)) for move in solution(pack, level)]


def test_the_winning_move_ends_on_its_own_level_before_the_next_opens():
    *run, cleared, opening = shots(clips("tn36", 1)[-1], WATCHING)
    assert {(shot.phase, shot.seconds) for shot in run} == {(Phase.MOVING, 1 / 3)}
    assert (cleared.phase, opening.phase) == (Phase.CLEARED, Phase.OPENING) and cleared.canvas != opening.canvas
    assert bytes(opening.canvas) == arcgames.make("tn36", 2).frame.tobytes()


def test_a_queue_keeps_time_and_drops_no_shot_even_when_ticks_are_late():
    now = [0.0]
    first, *rest = (shots(clip, WATCHING) for clip in clips("re86", 4))
    for lateness in (0.001, 5):
        playback = Playback(lambda: now[0], [shot for each in (first, *rest) for shot in each])
        began, seen = now[0], []
        while not playback.finished:
            seen.append(playback.shot)
            now[0] = playback.due + lateness
            assert playback.tick()
        assert seen == [shot for each in (first, *rest) for shot in each]
        assert lateness > 1 or now[0] - began == pytest.approx(sum(shot.seconds for shot in seen), abs=0.002)


def test_a_rebound_key_does_not_take_a_screens_own_shortcut(ui):
    ui.press("Settings", "Mute or unmute").keys("t", "escape").play("re86").keys("up", "escape", "escape")
    assert ui.press("Replays", "Play 0").wait(0.3).keys("t").showing == "PlayScreen"
    assert not ui.app.settings.mute
    assert ui.keys("t").app.settings.mute
