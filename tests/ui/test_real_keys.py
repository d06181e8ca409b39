"""Real keys on real layouts, and the real window's size and signals."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from threading import Timer

import pytest

import arcgames
from desktop import Program, can_show_windows, environment, until, virtual_display
from support import line_in

pytestmark = pytest.mark.skipif(not can_show_windows(), reason="needs Linux, Xvfb, xdotool and setxkbmap")
ROWS = {10: "1234567890", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL", 52: "ZXCVBNM,."}
US_KEYCODES = {cap: str(first + i) for first, caps in ROWS.items() for i, cap in enumerate(caps)}
WASD = [US_KEYCODES[cap] for cap in "WASD"]


def run(display, *command):
    return subprocess.check_output(command, env=environment(display), text=True, timeout=30)


@contextmanager
def probe(layout):
    """Gives the labels, and a function that presses keys and tells what the program made of them."""
    with virtual_display() as display:
        run(display, "setxkbmap", *layout.split())
        command = [sys.executable, Path(__file__).parents[1] / "key_probe.py"]
        with subprocess.Popen(command, env=environment(display), stdout=subprocess.PIPE, text=True) as process:

            def press(*keys):
                run(display, "xdotool", "key", "--delay", "8", *keys, "F1")
                return list(takewhile("HELP".__ne__, map(str.strip, process.stdout)))

            watchdog = Timer(60, process.terminate)
            watchdog.start()
            try:
                labels = json.loads(process.stdout.readline())
                window = run(display, "xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid))
                run(display, "xdotool", "windowfocus", "--sync", window.split()[-1])
                time.sleep(0.3)
                yield labels, press
            finally:
                watchdog.cancel()
                process.kill()


def key_labelled(label, layout):
    """The X server knows which key types a character. Russian keyboards have the US labels printed on them."""
    cap = label.removeprefix("Ctrl+")
    chord = "ctrl+" if "Ctrl+" in label else ""
    if len(cap) > 1:
        return cap
    return chord + (US_KEYCODES[cap] if layout == "ru" else f"0x{ord(cap.lower()):04x}")


@pytest.mark.parametrize(
    ("layout", "wasd", "others"),
    [
        ("us", "WASD", "RE,.[]"),
        ("fr", "ZQSD", "RE,:)="),
        ("de", "WASD", "RE,.Ü+"),
        ("cz", "WASD", "RE,.Ú)"),
        ("ru", "WASD", "RE,.[]"),
        ("us -variant colemak", "WARS", "DE,.[]"),
        ("us -variant dvorak", ",AOE", "RDW.[]"),
    ],
)
def test_every_label_names_the_key_that_does_it(layout, wasd, others):
    with probe(layout) as (labels, press):
        assert press(*(key_labelled(label, layout) for label in labels.values())) == list(labels)
        assert press(*WASD) == press("KP_Up", "KP_Left", "KP_Down", "KP_Right") == ["UP", "LEFT", "DOWN", "RIGHT"]
        assert press("64+27", "108+18", "133+25", "alt+Return") == ["FULLSCREEN"]  # Alt+R, AltGr+9, Super+W
    assert "".join(labels[each] for each in ("UP", "LEFT", "DOWN", "RIGHT")) == wasd
    assert "".join(labels[each] for each in ("RESET", "EDIT", "FRAME_BACK", "FRAME_ON", "SMALLER", "LARGER")) == others


@pytest.mark.parametrize(
    ("layout", "stored", "us_place", "label"),
    [
        ("fr", "a key", "Q", "A"),
        ("fr", "w key", "Z", "W"),
        ("ru", "k", "K", "K"),
        ("us -variant colemak", "d key", "G", "D"),
        ("us -variant dvorak", "w key", ",", "W"),
    ],
)
def test_a_binding_stored_by_the_first_release_keeps_its_key(home, layout, stored, us_place, label):
    home.mkdir()
    keys = [{"intent": "hint", "key": stored}, {"intent": "down", "key": "s"}, {"intent": "reset", "key": "r"}]
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": keys}), encoding="utf-8")
    with probe(layout) as (labels, press):
        assert (press(US_KEYCODES[us_place], US_KEYCODES["S"]), labels["HINT"]) == (["HINT", "DOWN"], label)
        assert press(*(key_labelled(label, layout) for label in labels.values())) == list(labels)


@pytest.mark.parametrize(
    ("screen", "dpi", "size"),
    [((1366, 768), 96, "1280x720"), ((2560, 1440), 144, "1920x1200"), ((3840, 2160), "", "2560x1600")],
)
def test_the_first_window_suits_the_screen(tmp_path, monkeypatch, screen, dpi, size):
    (tmp_path / "resources").write_text(f"Xft.dpi: {dpi}\n", encoding="utf-8")
    monkeypatch.setenv("XENVIRONMENT", str(tmp_path / "resources"))
    with virtual_display(*screen) as display, Program(display) as program:
        window = program.xdotool("search", "--sync", "--onlyvisible", "--pid", program.process.pid).split()[-1]
        assert f"Geometry: {size}" in program.xdotool("getwindowgeometry", int(window)).decode()


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_closes_the_window_in_good_order(home, name):
    game = arcgames.make("re86")
    with virtual_display() as display, Program(display, "play", "re86") as program:
        program.find(game.frame)
        program.xdotool("key", "Up")
        game.step(1)
        until(lambda: program.shows(game.frame), "the move")
        program.process.send_signal(getattr(signal, name))
        assert program.process.wait(30) == 0
    (save,) = home.glob("plays/*.play")
    assert (line_in(save).position, program.errors) == (game.position, "")
