"""The checks as the editor shows them."""

import pytest

from arcgames.games import load_pack
from arcgames.workbench.checking import CHECKS

LEVEL = """\
format: 1
game: re86
budget: 30
pieces:
  - {shape: cross, colour: yellow, at: [15, 48], size: 13}
dots:
  - {colour: yellow, at: [15, 30]}
pads:
  - {colour: yellow, at: [27, 47]}
"""


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "a.yaml").write_text(LEVEL)
    (tmp_path / "b.yaml").write_text(LEVEL.replace("[15, 30]", "[15, 21]"))
    (tmp_path / "pack.yaml").write_text("format: 1\nlevels: [a.yaml, {file: b.yaml, human: 5}]\n")
    return tmp_path


def test_the_verdict_is_told_before_the_other_checks(ui, pack, monkeypatch):
    ui.edit(pack)
    seen = []
    stream = ui.app.jobs.stream
    monkeypatch.setattr(ui.app.jobs, "stream", lambda owner, work, each: stream(owner, work, seen.append))
    ui.press("All levels…")
    reviews = [review for found in seen for review in found.values()]
    verdicts_alone = [review.verdict.needs for review in reviews[:2] if review.pending == len(CHECKS)]
    assert verdicts_alone == [4, 7]
    assert not reviews[-1].pending and reviews[-1].luck


def test_a_route_that_clears_the_level_is_kept_and_undone(ui, pack):
    fingerprint = load_pack(pack).levels[0].fingerprint
    ui.edit(pack).press("Play").keys("left", "right", *["up"] * 4).wait(2).keys("escape").press("Keep it")
    assert len(ui.wait(1).screen.review.intended) == 6
    saved = load_pack(ui.keys("ctrl+s") and pack).levels[0]
    assert saved.data["solution"] and saved.fingerprint == fingerprint
    assert ui.keys("z").screen.project.level.data["solution"] == ""


def test_what_show_me_played_is_not_offered_as_the_designers_route(ui, pack):
    assert ui.edit(pack).press("Solution").wait(10).keys("escape").showing == "Editor"


def test_a_decoy_is_no_longer_unneeded(ui, pack):
    ui.edit(pack).wait(1)
    assert [part.label for part in ui.screen.review.unneeded] == ["pads[0]"]
    assert ui.click(ui.at(29, 49)).press("Decoy").wait(1).screen.review.unneeded == ()


@pytest.mark.parametrize("key", ["hint", "notes", "author"])
def test_texts_are_typed_and_saved(ui, pack, key):
    ui.edit(pack).press(key.title()).type("Go: #up").keys("return", "ctrl+s")
    assert load_pack(pack).levels[0].data[key] == "Go: #up"


def test_par_is_typed_checked_and_taken_away(ui, pack):
    ui.edit(pack).press("Par").type("3").keys("return", "ctrl+s").wait(1)
    assert load_pack(pack).levels[0].par == 3
    assert [error.where for error in ui.screen.review.errors] == [("par",)]
    ui.press("Par").type("few").keys("return")
    assert (ui.screen.project.level.par, "cannot be 'few'" in ui.screen.editing.refusal) == (3, True)
    ui.press("Par").keys("backspace", "return", "ctrl+s")
    assert load_pack(pack).levels[0].par is None


def test_the_editor_counts_and_keeps_the_pack_that_is_followed(ui, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "format: 1\ngame: tn36\nmap: |\n  .\n  .\nblock: {at: [0, 1]}\ntarget: {at: [0, 0]}\n"
    )
    (tmp_path / "pack.yaml").write_text("format: 1\nfollows: tn36\nlevels: [a.yaml]\n")
    assert len(ui.edit(tmp_path).wait(1).screen.review.taught.route) == 3
    ui.press("All levels…", "Baseline").type("9").keys("return", "escape", "ctrl+s")
    assert (load_pack(tmp_path).follows, load_pack(tmp_path).levels[0].human) == ("tn36", 9)


def test_a_baseline_below_the_shortest_is_an_error_until_it_is_raised(ui, pack):
    ui.edit(pack, 2).wait(1).press("Details")
    assert "The human baseline of 5 is below the shortest count, 7" in ui.screen.text
    assert ui.keys("escape").screen.review.errors
    ui.press("All levels…", "Baseline").type("9").keys("return", "escape")
    assert ui.wait(1).screen.review.errors == []


def test_a_bypass_is_played_beside_the_solution(ui, pack):
    text = "format: 1\ngame: tn36\nmap: |\n  . . .\n  . # .\nblock: {at: [0, 1]}\ntarget: {at: [2, 1]}\ncolumns: 4\n"
    (pack / "c.yaml").write_text(text + "solution: up, right, right, down\n")
    ui.edit(pack / "c.yaml").wait(1).press("Both routes").wait(3)
    timeline = ui.screen.cursor.timeline
    intended, shorter = timeline.scene(timeline.last).glimpses
    assert shorter.actions < intended.actions
    assert ui.screen.cursor.beat > 0 and "jumps the wall with right 2" in ui.screen.look.caption
    ui.press("Line-up", "Rename 1").type("Mine").keys("return")
    assert "jumps the wall" in ui.app.go.talks.listed()[0].caption
