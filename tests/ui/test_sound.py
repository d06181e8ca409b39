"""SDL's disk driver stands in for the speaker, so that we can read what it would play."""

import os
import sys
from threading import Thread

import numpy as np
import pytest

from arcgames.ui.kit.desktop import bytes_unplayed
from arcgames.ui.kit.sound import RATE, Cue
from desktop import until


@pytest.fixture
def tape(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("SDL reads its own copy of the environment")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    return tmp_path / "tape"


def heard(sound, tape, act):
    sound.keep_open(True)
    until(lambda: sound.speaker and not sound._switching.locked(), "the speaker open")
    act()
    until(lambda: not bytes_unplayed(sound.speaker), "the end of the cue")
    sound.keep_open(False)
    until(lambda: not sound.speaker and not sound._switching.locked(), "the speaker closed")
    return np.abs(np.fromfile(tape, np.int16).astype(int))


def test_sound_is_quiet_and_obeys_volume_and_mute(ui, tape):
    sound = ui.play("re86").app.sound
    assert not heard(sound, tape, lambda: ui.keys("m", "up")).any()
    half = heard(sound, tape, lambda: ui.keys("m", "down")).max()
    ui.app.settings.volume = 10
    assert heard(sound, tape, lambda: ui.keys("up")).max() == pytest.approx(2 * half, abs=2)
    for cue in Cue:
        assert 1000 < heard(sound, tape, lambda cue=cue: sound.play(cue)).max() < 12_000


def test_a_short_cue_does_not_cut_off_a_long_one(ui, tape):
    sound = ui.app.sound
    both = heard(sound, tape, lambda: (sound.play(Cue.WON), sound.play(Cue.MOVE)))
    assert np.count_nonzero(both) > RATE * 0.5


def test_the_game_is_played_while_the_device_is_still_opening(ui, tape):
    os.mkfifo(tape)  # opening it waits for a reader
    ui.app.sound.keep_open(True)
    assert ui.play("re86").keys("up", "left").position.actions == 2
    assert not ui.app.sound.speaker
    Thread(target=tape.read_bytes, daemon=True).start()
    until(lambda: ui.app.sound.speaker, "the speaker open")
