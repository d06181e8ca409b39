"""What must hold on every screen."""

import os
import random
from itertools import combinations

import pygame
import pytest

from arcgames.ui.kit.inputs import HEADINGS
from arcgames.ui.kit.widgets import neighbour
from monkey import random_events
from support import line_in


def win_last_level(ui):
    return ui.play("tn36", level=7).clear("tn36", 7).keys("return")


def watch_a_play(ui):
    return ui.play("re86").keys("up", "r", "escape", "escape").press("Replays", "Play 0").wait(0.3)


def welcome(ui):
    return ui.press("re86", "Playtest", "Start")


def blind_play(ui):
    return welcome(ui).type("Ada").keys("return")


def report(ui):
    for name in ("Ada", "Bo"):
        ui.press("tn36", "Playtest", "Start").type(name).keys("return").click(ui.at(36, 55)).wait(40)
        ui.press("Give up", "Give up").type("3").keys("tab").type("Hard")
        ui.keys("return", "return", "ctrl+shift+e", "escape")
    return ui.press("tn36", "Report")


WAYS_IN = {
    "ReportScreen": report,
    "LevelPage": lambda ui: report(ui).press("Level 1"),
    "Moments": lambda ui: report(ui).press("Testers", "1. Ada: rating"),
    "TesterPage": lambda ui: report(ui).press("Testers", "1. Ada"),
    "Pick": lambda ui: report(ui).press("Testers", "1. Ada", "Merge with another"),
    "Choices": lambda ui: report(ui).press("Testers", "1. Ada", "Leave out", "Choices"),
    "WhoCounts": lambda ui: report(ui).press("Measured"),
    "Welcome": lambda ui: welcome(ui).type("Ada"),
    "BlindPlay": blind_play,
    "Rating": lambda ui: blind_play(ui).press("Give up", "Give up"),
    "Thanks": lambda ui: blind_play(ui).keys("escape").press("Stop for now"),
    "Picker": lambda ui: ui.press("Studio", "Open"),
    "Home": lambda ui: ui,
    "PackScreen": lambda ui: ui.press("re86"),
    "PlayScreen": lambda ui: ui.play("re86", practice=True).keys("up", "h").settle(),
    "Guide": lambda ui: ui.play("tn36", level=7).keys("g"),
    "Studio": lambda ui: ui.press("Studio"),
    "Results": win_last_level,
    "SettingsScreen": lambda ui: ui.press("Settings"),
    "KeyCatcher": lambda ui: ui.press("Settings", "Hint"),
    "Help": lambda ui: ui.keys("f1"),
    "DailyScreen": lambda ui: ui.press("Daily", "2030-01-03"),
    "EndlessScreen": lambda ui: ui.press("Endless"),
    "Create": lambda ui: ui.press("Studio", "Create"),
    "Prompt": lambda ui: ui.press("Studio", "Create", "tn36"),
    "Replays": lambda ui: ui.play("re86").keys("up", "escape", "escape").press("Replays"),
    "Viewer": watch_a_play,
    "Dialog": lambda ui: ui.press("tn36", "Watch demo"),
    "LineUp": lambda ui: watch_a_play(ui).keys("c"),
    "ExportForm": lambda ui: watch_a_play(ui).keys("x").press("Look", "Part"),
    "Demo": lambda ui: ui.press("tn36", "Watch demo", "Watch it"),
    "BoothSetup": lambda ui: ui.press("Studio", "Booth"),
    "Editor": lambda ui: ui.edit("re86", 7).click(ui.at(24, 54)),
    "LevelList": lambda ui: ui.edit("tn36").press("All levels…"),
}


@pytest.mark.parametrize("name", WAYS_IN)
def test_controls_fit_never_overlap_and_can_all_be_reached_by_arrows(ui, name):
    assert WAYS_IN[name](ui).showing == name
    for size in ((800, 600), (1280, 800), (1920, 1080), (3840, 2160)):
        controls = [control for control in ui.resize(size).app.current_ui().controls if control.focusable]
        rects = [control.rect for control in controls]
        assert len({control.name for control in controls}) == len(controls) > 0
        assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
        assert not [(a.name, b.name) for a, b in combinations(controls, 2) if a.rect.colliderect(b.rect)]
        reached = [0]
        for index in reached:
            ways = [way for way in HEADINGS.values() if way[1] or not controls[index].adjust]
            reached += {neighbour(rects[index], rects, way) for way in ways} - {None, *reached}
        assert [control.name for i, control in enumerate(controls) if i not in reached] == []


@pytest.mark.parametrize("name", sorted(set(WAYS_IN) - {"Home", "Welcome", "BlindPlay", "Demo"}))
@pytest.mark.parametrize("go_back", [lambda ui: ui.keys("escape"), lambda ui: ui.pad("B")], ids=["key", "pad"])
def test_back_goes_back(ui, name, go_back):
    depth = len(WAYS_IN[name](ui).app.stack)
    assert len(go_back(ui).app.stack) < depth


def test_a_gamepad_alone_gets_from_home_to_a_move_and_to_the_side_buttons(ui):
    ui.pad("DPAD_DOWN", "A").settle().pad("A")
    assert ui.showing == "PlayScreen"
    ui.pad("START", *["DPAD_DOWN"] * 8, "DPAD_LEFT", "DPAD_LEFT", "A")
    assert ui.showing == "SettingsScreen"


def test_a_dropped_level_opens_and_is_then_in_the_studio(ui, level_file):
    assert ui.drop(level_file).showing == "PlayScreen"
    ui.keys("escape", "escape").wait(0)
    assert ui.press("Studio").screen.sources[-1] == str(level_file)


def test_a_dropped_file_of_nonsense_is_explained(ui, tmp_path):
    (tmp_path / "x.jsonl").write_bytes(b"nonsense\n" * 3)
    assert "x.jsonl" in ui.drop(tmp_path / "x.jsonl").wait(0.3).screen.text


def test_after_one_game_is_won_home_offers_the_next(ui):
    ui.press("Continue")
    for level in range(1, 8):
        ui.clear("tn36", level)
    assert ui.screen.next_pack.title == "Switchback"
    assert ui.keys("escape").settle().press("Continue").screen.line.pack.address == "re86"


def go_back(ui):
    """Esc, but for the screens that are meant to hold on to the player."""
    if ui.showing == "Welcome":
        ui.keys("ctrl+shift+e")
    elif ui.showing == "BlindPlay":
        ui.wait(10).keys("escape")
    elif ui.showing == "Demo":
        ui.keys("escape")
    if ui.app.unlock or ui.showing == "Staff":
        ui.keys("ctrl+shift+e").press("End the booth")
    elif ui.showing == "Dialog" and (ways_out := {"Leave", "Stop for now", "End it"} & set(ui.controls())):
        ui.press(*ways_out)
    elif ui.showing not in ("Home", "BlindPlay", "Welcome"):
        ui.keys("escape")


@pytest.mark.parametrize("seed", range(int(os.environ.get("ARCGAMES_MONKEY_SEEDS", "1"))))
@pytest.mark.parametrize("start", WAYS_IN)
def test_random_events_crash_nothing_trap_nobody_and_lose_no_save(launch, level_file, home, start, seed):
    rng, ui = random.Random(f"{start} {seed}"), WAYS_IN[start](launch((800, 600)))
    drops = [level_file, level_file.parent, level_file.with_suffix(".missing"), *home.glob("plays/*")]
    for _ in range(250):
        ui.now += rng.choice((0, 0.02, 0.1, 0.4))
        ui.send(*random_events(rng, ui, drops))
        if not ui.app.stack:
            ui.app.go.home()
    for screen in ui.app.stack:
        if (journal := getattr(screen, "journal", None)) and journal.file and journal.line.moves:
            saved = [line_in(path).moves for path in home.rglob("*.play")]
            assert journal.line.moves in saved
    for _ in range(4 * len(ui.app.stack)):
        if ui.showing != "Home":
            go_back(ui)
    assert ui.showing == "Home"
