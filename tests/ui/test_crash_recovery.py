"""Errors that nobody foresaw."""

import pygame
import pytest

from arcgames.cli import main
from arcgames.games import load_pack
from arcgames.playtests.booth import Plan
from support import line_in


def fail(*_):
    raise ZeroDivisionError("a slip")


def test_an_error_saves_the_play_writes_a_log_and_says_where(launch, home, opened_in_desktop):
    ui = launch().play("re86").keys("up", "left")
    ui.screen.draw = ui.app.stack[1].closed = fail
    ui.app.safely(lambda: ui.keys("up"))
    log = home / "errors.log"
    assert [type(screen).__name__ for screen in ui.app.stack] == ["Home", "Dialog"]
    assert str(log) in ui.screen.text and "are saved" in ui.screen.text
    assert "Show the log" in ui.controls()
    assert all(part in log.read_text(encoding="utf-8") for part in ("arcgames 0.", "in fail", "Error: a slip"))
    assert ui.press("OK").play("re86").position.actions == 3
    assert launch().play("re86").position.actions == 3


def test_it_is_told_even_if_no_log_can_be_written(ui, home):
    (home / "errors.log").mkdir(parents=True)
    ui.app.safely(fail)
    assert "a slip" in ui.screen.text


def test_a_demo_goes_on_however_often_it_fails(ui, home):
    ui.app.go.demo([load_pack("re86")])
    assert ui.settle().keys("up").showing == "PlayScreen"
    for _ in range(3):
        ui.app.safely(fail)
        assert ui.settle().showing == "Demo"
    assert (home / "errors.log").read_text(encoding="utf-8").count("Error: a slip") == 3


@pytest.mark.parametrize("broken", ["screens.home.Home.draw", "navigation.Navigator.home"])
def test_when_there_is_no_going_on_it_closes_and_says_where_the_log_is(home, monkeypatch, capsys, broken):
    boxes = []
    monkeypatch.setattr(f"arcgames.ui.{broken}", fail)
    monkeypatch.setattr("pygame.display.message_box", lambda title, text, kind: boxes.append(text))
    monkeypatch.setattr("arcgames.ui.app._close_on_hangup", lambda: None)
    assert main([]) == 1
    said = capsys.readouterr().err
    assert str(home / "errors.log") in said and "Traceback" not in said
    assert str(home / "errors.log") in boxes[0]
    assert "a slip" in (home / "errors.log").read_text(encoding="utf-8")


def test_a_booth_goes_back_to_its_attract_screen_still_locked(ui, home):
    ui.app.go.booth(Plan([load_pack("re86")]))
    assert ui.wait(0.5).keys("space").wait(0.5).keys("return", "up").showing == "VisitorsTurn"
    ui.screen.draw = fail
    ui.app.safely(lambda: ui.keys("up"))
    ui.app.safely(fail)
    assert ui.send(pygame.Event(pygame.QUIT)).wait(100).showing == "Attract"
    (save,) = (home / "booth").rglob("*.play")
    assert line_in(save).position.actions == 2
    assert "a slip" in (home / "errors.log").read_text(encoding="utf-8")
