"""What the player sees when work in the background, or resuming, goes wrong."""

import pytest

from arcgames.engine.errors import refuse
from arcgames.plays.saves import shelf


def failing(error):
    def work(_):
        raise error

    return work


def test_bad_input_met_in_the_background_is_explained_and_other_jobs_still_finish(ui):
    done = []
    ui.app.jobs.start(ui, failing(refuse("the cause", "the remedy", "x.yaml", 3)), done.append)
    ui.app.jobs.start(ui, lambda _: "found", done.append)
    assert (ui.settle().screen.text, done) == ("x.yaml:3: the cause; the remedy", ["found"])


def test_a_fault_in_the_background_is_not_swallowed(ui):
    ui.app.jobs.start(ui, failing(ZeroDivisionError()), print)
    with pytest.raises(ZeroDivisionError):
        ui.settle()


def test_a_cancelled_job_tells_nothing(ui):
    ui.app.jobs.start(ui, failing(refuse("the cause", "the remedy")), print).cancel()
    assert ui.settle().showing == "Home"


def test_a_play_that_cannot_be_read_back_is_left_alone_and_the_player_told(launch, home, monkeypatch):
    launch().play("re86").keys("up")
    ui = launch()
    (saved,) = home.glob("plays/*")
    held = saved.read_bytes()
    read, denied = shelf.read_file, failing(PermissionError(13, "Permission denied"))
    monkeypatch.setattr(shelf, "read_file", lambda path: denied(path) if path == saved else read(path))
    assert "Cannot resume" in ui.press("Continue").screen.text
    assert (ui.keys("return").position.actions, saved.read_bytes()) == (0, held)


def test_continue_plays_the_saved_copy_of_a_level_whose_file_is_gone(launch, level_file):
    launch().play(level_file).keys("right")
    level_file.unlink()
    assert launch().press("Continue").keys("right", "right").position.status.name == "WIN"
