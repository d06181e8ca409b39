"""The demo's recordings, and the ways out of it."""

import pytest

import arcgames
from arcgames.cli import main
from arcgames.drawing.painter import Painter
from arcgames.engine.errors import InputError
from arcgames.plays.reading import read_all
from arcgames.ui.app import App
from editor_model import small_pack


def test_it_loops_recordings_and_packs_and_a_recording_can_be_taken_over(ui, tmp_path, level_file):
    arcgames.export(small_pack(tmp_path / "pack"), tmp_path / "play.jsonl")
    ui.app.go.demo(read_all([tmp_path / "play.jsonl", level_file]))
    demo, seen = ui.settle().screen, []
    while len(seen) < 5:
        now = ui.wait(0.5) and (demo.number, demo.cursor.round.level)
        seen += [now] if [now] != seen[-1:] else []
    assert seen == [(0, 0), (0, 1), (0, 2), (1, 0), (0, 0)]
    while (demo.cursor.round.level, demo.cursor.scene.glimpses[0].actions) != (1, 2):
        ui.wait(0.05)
    assert (ui.keys("k").position.level, ui.position.actions) == (1, 2)


def test_the_command_takes_recordings_and_never_calls_one_yaml(tmp_path, monkeypatch):
    arcgames.export("re86", path := tmp_path / "play.jsonl", frames=False)
    shown = []
    monkeypatch.setattr(App, "run", lambda app: (shown.append(len(app.screen.programme)), app.close()))
    assert (main(["demo", str(path), "tn36"]), shown) == (0, [1 + 7])
    path.write_bytes(path.read_bytes().replace(b"\n", b"\n{oops\n", 1))
    with pytest.raises(InputError, match=r"play.jsonl:2: .*JSON"):
        read_all([path])


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("presses", [2, 3])
def test_no_run_of_clicks_or_of_escapes_ends_it(ui, playing, presses):
    demo = ui.press("re86", "Watch demo", "Watch it").screen
    corner = ui.keys(*["k"] * playing).controls()["← Demo" if playing else "← Exit"].rect.center
    ui.wait(61 * playing)
    for press in (lambda: ui.keys("escape"), lambda: ui.click(corner), lambda: ui.pad("B")):
        ui.keys(*["k"] * playing)
        for _ in range(presses):
            press()
        assert ui.wait(61 if playing else 11).screen is demo
    assert ui.keys("escape").press("End it").showing == "PackScreen"


def test_the_pointer_alone_shows_a_click(ui, monkeypatch):
    demo, written = ui.press("tn36", "Watch demo", "Watch it").screen, set()
    monkeypatch.setattr(Painter, "text", lambda _, text, *more, **options: written.add(text))
    while demo.cursor.scene.glimpses[0].actions < 3:
        ui.wait(0.5)
    assert "2" in written and not any("Click at" in text for text in written)
