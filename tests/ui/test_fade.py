"""The transition between screens."""

from math import inf

import pygame
import pytest

from arcgames.ui import fade


@pytest.fixture
def ui(launch):
    ui = launch()
    ui.app.fade.enabled = True
    return ui


def light(ui):
    return int(pygame.surfarray.array3d(ui.app.window.surface()).sum())


def frames(ui):
    lights = [light(ui)]
    while ui.app.fade.due != inf:
        lights.append(light(ui.wait(ui.app.fade.due - ui.now)))
    return lights


def test_a_page_brightens_at_60_frames_a_second_and_then_the_loop_sleeps(ui):
    start = ui.now
    lights = frames(ui.press("Settings"))
    assert lights == sorted(lights) and len(set(lights)) >= 9
    assert ui.now - start < fade.SECONDS + 2 * fade.FRAME
    assert ui.app.due() == inf


def test_the_page_under_a_dialog_darkens_and_stays_dark_for_the_next_dialog(ui):
    lights = frames(ui.press("Studio"))
    assert lights == sorted(lights, reverse=True) and len(set(lights)) >= 9
    assert len(frames(ui.press("Create"))) == 1


def test_a_key_during_a_fade_is_played_and_its_frame_is_exact_at_once(ui):
    assert ui.play("re86").app.fade.due != inf
    assert ui.keys("up").position.actions == 1
    assert ui.frame_on_screen().ravel().tolist() == list(ui.screen.stage.playback.shot.canvas)


def test_reduced_motion_is_remembered_and_has_no_fade(ui, launch):
    ui.press("Settings", "Reduced motion ›")
    again = launch()
    again.app.fade.enabled = True
    assert len(frames(again.press("Settings"))) == 1


def test_the_launch_has_no_fade_and_the_next_screen_has(launch, monkeypatch):
    app, fading = launch().app, []
    steps = [app.go.settings, app.quit]

    def wait():
        fading.append(app.fade.due != inf)
        steps.pop(0)()
        return []

    monkeypatch.setattr(app, "_wait", wait)
    monkeypatch.setattr(app, "close", lambda: None)
    app.go.help()
    app.run()
    app.sound.close()
    assert fading == [False, True]
