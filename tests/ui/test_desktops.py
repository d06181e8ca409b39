"""Input that is not meant for the game, text boxes, the screensaver, the window's size and the file manager."""

import os
import sys
import threading
from math import inf
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event, Rect

import arcgames
from arcgames.engine.actions import DOWN, LEFT, RIGHT, UP, Move
from arcgames.games import load_pack
from arcgames.playtests.booth import Plan
from arcgames.ui.kit.desktop import start_file_manager, wait_for_event
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.keyboard import KeyboardLayout
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.kit.window import Window, first_place

LOST, GAINED = Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWFOCUSGAINED)


@pytest.mark.parametrize("order", ["focus first", "click first", "no word of the focus"])
def test_the_click_that_gives_the_focus_back_is_not_played(ui, order):
    point = ui.play("tn36").at(26, 42)
    click = Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
    ui.send(LOST).wait(5)
    ui.send(*{"focus first": [GAINED, click], "click first": [click, GAINED]}.get(order, [click]))
    assert ui.position.actions == 0
    assert ui.wait(0.3).click(point).position.actions == 1


def test_nor_does_it_press_restart_and_a_gamepad_belongs_to_the_window_in_front(ui):
    ui.play("re86").keys("up").send(LOST).pad("DPAD_UP", "X")
    ui.send(Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=32_000))
    ui.send(GAINED).press("Restart")
    assert ui.screen.line.moves == [Move(UP)]
    assert ui.pad("DPAD_UP").position.actions == 2


def test_the_desktops_chords_spend_nothing(ui):
    ui.play("re86").keys("up")
    ui.keys("alt+r", "alt+space", "alt+tab", "alt+left", "altgr+f", "ctrl+altgr+z", "cmd+up", "cmd+space", "ctrl+left")
    assert (ui.screen.line.moves, ui.screen.focus) == ([Move(UP)], None)
    tool = ui.edit("re86").screen.editing.tool
    assert ui.keys("altgr+2", "ctrl+altgr+3").screen.editing.tool == tool


def test_switching_windows_does_not_take_over_a_demo(ui):
    ui.app.go.demo([load_pack("re86")])
    assert ui.keys("left alt", "alt+tab", "alt+return").showing == "Demo"


@pytest.mark.parametrize("chord", ["alt+return", "alt+enter", "altgr+return", "f11"])
def test_full_screen(ui, chord):
    assert ui.play("re86").keys(chord).app.window.fullscreen
    assert not ui.keys(chord).app.window.fullscreen
    assert ui.position.actions == 0


def test_the_keypads_arrows_move_unless_they_are_bound(ui):
    assert ui.play("re86").keys("[8]", "[4]", "[2]", "[6]").screen.line.moves == [*map(Move, (UP, LEFT, DOWN, RIGHT))]
    ui.app.keymap.bind(Intent.MUTE, "[8]")
    assert (ui.keys("[8]").app.settings.mute, ui.position.actions) == (True, 4)
    assert ui.app.keymap.label(Intent.MUTE) == "Keypad 8"


def test_cmd_is_the_command_key_on_a_mac(ui, monkeypatch):
    monkeypatch.setattr("arcgames.ui.kit.keyboard.MAC", True)
    assert ui.play("re86", practice=True).keys("up", "up", "cmd+z").position.actions == 1
    assert ui.keys("cmd+shift+z").position.actions == 2
    assert ui.keys("ctrl+cmd+f").app.window.fullscreen
    assert [ui.app.keymap.label(each) for each in (Intent.SAVE, Intent.FULLSCREEN)] == ["Cmd+S", "Ctrl+Cmd+F"]


def test_a_label_never_names_a_key_that_the_screen_has_taken(ui):
    keymap, of_screen = ui.app.keymap, {"t": Intent.TURN}
    keymap.bind(Intent.UNDO, "t")
    assert (keymap.label(Intent.UNDO), keymap.label(Intent.UNDO, of_screen)) == ("T", "Z")
    assert keymap.label(Intent.TURN, of_screen) == "T"


def test_only_a_show_keeps_the_screensaver_off(ui):
    assert ui.play("re86") and pygame.display.get_allow_screensaver()
    ui.app.go.demo([load_pack("re86")])
    assert ui.settle() and not pygame.display.get_allow_screensaver()
    assert ui.keys("up").showing == "PlayScreen"
    assert not pygame.display.get_allow_screensaver()
    ui.app.pop_to(ui.app.stack[0])
    assert ui.send() and pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("usable", "scaling", "last", "size"),
    [
        ((0, 0, 1920, 1040), 1, None, (1280, 800)),
        ((0, 0, 1366, 728), 1, None, (1280, 680)),
        ((70, 25, 730, 575), 1, None, (714, 527)),
        ((0, 0, 3840, 2080), 2, None, (2560, 1600)),
        ((0, 0, 1920, 1020), 1.5, None, (1896, 948)),
        ((0, 0, 3840, 2080), 2, [900, 700], (900, 700)),
        ((0, 0, 1366, 728), 1, [2560, 1600], (1350, 680)),
    ],
)
def test_the_first_window_follows_the_scaling_and_fits_with_its_title_bar(usable, scaling, last, size):
    place = first_place(Rect(usable), scaling, last)
    assert place.size == size
    assert Rect(usable).contains(place.union(place.move(0, -32 * scaling)))


def test_on_a_retina_display_the_mouse_is_in_points(ui, monkeypatch):
    x, y = ui.play("tn36").at(26, 42)
    monkeypatch.setattr(Window, "density", 2)
    assert ui.click((x // 2, y // 2)).screen.line.moves[0][1:] == (26, 42)
    assert ui.hover((100, 50)).app.router.pointer == (200, 100)


def test_a_minimised_window_sleeps_and_draws_nothing(ui, monkeypatch):
    ui.app.go.demo([load_pack("tn36")])
    draws = []
    monkeypatch.setattr(ui.settle().screen, "draw", draws.append)
    ui.send(Event(pygame.WINDOWMINIMIZED), Event(pygame.WINDOWEXPOSED))
    assert (ui.app.due(), ui.wait(60) and draws) == (inf, [])
    assert ui.send(Event(pygame.WINDOWRESTORED)).app.due() < inf
    assert draws


def test_no_button_spells_out_a_key_of_its_own(ui, tmp_path, monkeypatch):
    keys = set()
    monkeypatch.setattr(KeyboardLayout, "label", lambda _, name: "from the layout")
    monkeypatch.setattr(Ui, "button", lambda _, label, rect, act, key="", **more: keys.add(key))
    arcgames.export("re86", recording := tmp_path / "won.jsonl", level=1)
    ui.play("re86", practice=True).edit("re86")
    ui.click(ui.at(*ui.screen.editing.toolbox.things(ui.screen.editing.level, ())[0].box.middle)).keys("ctrl+c")
    assert ui.drop(recording).wait(0.5).showing == "Viewer"
    assert keys - {"", "Esc", "Enter", "Space", "PgUp", "PgDn", "←", "→"} == {"from the layout"}


def test_a_booth_keeps_the_screensaver_off_and_so_does_the_presenters_view(ui, tmp_path):
    for name in "ab":
        arcgames.export("re86", tmp_path / f"{name}.jsonl", level=1)
    ui.send(*(Event(pygame.DROPFILE, file=str(path)) for path in tmp_path.glob("*.jsonl"))).wait(0.3)
    assert ui.press("Watch side by side").wait(0.3) and pygame.display.get_allow_screensaver()
    assert ui.keys("p") and not pygame.display.get_allow_screensaver()
    assert ui.keys("escape") and pygame.display.get_allow_screensaver()
    ui.app.go.booth(Plan([load_pack("re86")]))
    assert ui.settle() and not pygame.display.get_allow_screensaver()


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize(("system", "opener"), [("linux", "xdg-open"), ("darwin", "open")])
def test_a_folder_goes_to_the_file_manager_and_to_a_browser_only_without_one(tmp_path, monkeypatch, system, opener):
    folder, browsed = tmp_path / "my $files; 100%", []
    monkeypatch.setattr("webbrowser.open", browsed.append)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", system)
    start_file_manager(folder)
    assert browsed == [folder.as_uri()]

    (tmp_path / opener).write_bytes(b'#!/bin/sh\nprintf %s "$1" > "$0.asked"\n')
    (tmp_path / opener).chmod(0o755)
    start_file_manager(folder)
    assert (tmp_path / f"{opener}.asked").read_bytes() == bytes(folder) and len(browsed) == 1


@pytest.mark.parametrize("unheard", ["", "a job", "a gamepad"])
def test_the_loop_waits_on_the_system_unless_something_cannot_wake_it(ui, monkeypatch, unheard):
    waits, job_may_end = [], threading.Event()

    def waiting(way):
        return lambda _: waits.append(way) or pygame.event.post(Event(pygame.USEREVENT))

    ui.play("re86").wait(1)
    monkeypatch.setattr("arcgames.ui.app.wait_for_event", waiting("on the system"))
    monkeypatch.setattr("arcgames.ui.app.time", SimpleNamespace(sleep=waiting("a nap")))
    monkeypatch.setattr("arcgames.ui.app.has_joystick", lambda: unheard == "a gamepad")
    if unheard == "a job":
        ui.app.jobs.start(None, lambda _: job_may_end.wait(), bool)
    pygame.event.clear()
    events = ui.app._wait()
    job_may_end.set()
    assert (waits, [event.type for event in events]) == (["a nap" if unheard else "on the system"], [pygame.USEREVENT])


def test_a_wait_leaves_its_event_to_be_read(ui):
    pygame.event.clear()
    pygame.event.post(Event(pygame.USEREVENT))
    wait_for_event(600)
    assert [event.type for event in pygame.event.get()] == [pygame.USEREVENT]
