"""Share, Open, and files that are dropped."""

import zipfile

import pygame

import arcgames
from arcgames.games import load_pack
from arcgames.plays.saves.shelf import Shelf
from arcgames.playtests.testers import Playtests
from arcgames.storage.folder import DataFolder
from arcgames.ui.screens import picker
from driver import solution
from support import duck_events, frames_at, write_json, write_lines


def sent_back(monkeypatch, tmp_path, *names):
    """Plays that testers made on another computer."""
    with monkeypatch.context() as patch:
        patch.setenv("ARCGAMES_HOME", str(tmp_path / "theirs"))
        playtests = Playtests(DataFolder())
        return [playtests.write_to_send(playtests.open(load_pack("re86"), name)) for name in names]


def kept_testers(ui):
    return sorted(play.header.player for play in Shelf(ui.app.folder, ui.app.folder.returned).all_plays())


def test_a_shared_playtest_opens_blind_and_is_not_listed(ui):
    ui.press("re86", "Share", "As a playtest")
    (path,) = ui.app.folder.outbox.iterdir()
    assert path.name in ui.screen.text
    assert ui.press("Done").drop(path).showing == "Welcome"
    assert not ui.app.settings.recent


def test_open_by_mouse_typing_and_gamepad(ui, tmp_path):
    arcgames.export("tn36", tmp_path / "sent" / "maze.zip")
    assert ui.press("Studio", "Open", "File sent", "File maze.zip").showing == "PackScreen"
    assert "Edit a copy" in ui.controls()
    ui.keys("escape").press("Studio", "Open").type(f'"{tmp_path}/sent/maze.zip"').keys("return").settle()
    assert ui.showing == "PackScreen"
    ui.keys("escape").press("Studio", "Open", "Downloads").type("sen").keys("return").settle()
    for _ in range(3):
        ui.pad("DPAD_DOWN", "DPAD_DOWN", "DPAD_RIGHT")
    assert ui.pad("DPAD_DOWN", "A").settle().showing == "PackScreen"


def test_huge_and_unreadable_folders_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(picker, "MAX_LOOKED_AT", 2)
    for name in "abc":
        (tmp_path / f"{name}.zip").touch()
    assert "over 2 files" in picker.contents(tmp_path, len).trouble
    assert "cannot be read" in picker.contents(tmp_path / "gone", len).trouble


def test_a_testers_play_is_kept_once(ui, tmp_path, monkeypatch):
    (path,) = sent_back(monkeypatch, tmp_path, "Ada")
    ui.drop(path).press("Close").drop(path)
    assert "Ada's play of re86 is kept" in ui.screen.text
    assert ui.press("Watch it").showing == "Viewer"
    assert ui.drop(path).press("See the report").showing == "ReportScreen"
    assert kept_testers(ui) == ["Ada"]


def test_plays_dropped_together_are_all_kept(ui, tmp_path, monkeypatch):
    *loose, packed = sent_back(monkeypatch, tmp_path, "Ada", "Bo", "Cy")
    with zipfile.ZipFile(tmp_path / "cy.zip", "w") as output:
        output.write(packed, "plays/cy.play")
    ui.send(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in (*loose, tmp_path / "cy.zip"))).settle()
    assert "Kept 3 plays" in ui.screen.text
    assert kept_testers(ui) == ["Ada", "Bo", "Cy"]
    assert ui.press("See the report").showing == "ReportScreen"


def test_a_pasted_url_opens(ui, tmp_path, monkeypatch):
    arcgames.export("tn36", tmp_path / "my maze.zip")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: (tmp_path / "my maze.zip").as_uri() + "\r\n")
    assert ui.press("Studio", "Open").keys("ctrl+v", "return").settle().showing == "PackScreen"


def first_level(game):
    return [{"action": move.action.name, **move.where()} for move in solution(game, 1)]


def test_a_list_that_names_no_game_is_asked_about_each_time_it_is_opened(ui, tmp_path):
    path = write_json(tmp_path / "sent" / "agent.json", [*first_level("re86"), "RESET"])
    assert ui.drop(path).showing == "Pick"
    assert ui.press("Cancel").showing == "Home"
    ui.press("Studio", "Open", "File sent", "File agent.json")
    ui.pick("re86 ·")
    assert (ui.screen.timeline.title, ui.screen.timeline.plays[0].steps[20].levels_completed) == ("re86", 1)
    assert ui.press("Notes", "Read its RESETs the other way").screen.timeline.plays[0].steps[-1].levels_completed == 1
    assert ui.drop(path).showing == "Pick"


def test_the_arrows_choose_a_pack(ui, tmp_path):
    ui.drop(write_json(tmp_path / "agent.json", first_level("re86"))).keys("down", "return").settle()
    assert ui.screen.timeline.title == "re86"


def test_a_report_asks_once_about_the_lists_that_name_no_game(ui, tmp_path):
    for name, extra in (("a", []), ("b", ["UP"]), ("c-tn36", [])):
        write_json(tmp_path / "sent" / f"{name}.json", extra + first_level("tn36" if "tn36" in name else "re86"))
    assert ui.drop(tmp_path / "sent").screen.title == "Which pack was played in 2 files?"
    assert ui.press("Leave out", "See the report").screen.report.plays == 1
    ui.drop(tmp_path / "sent")
    assert ui.pick("re86 ·").press("See the report").screen.report.plays == 3


def test_a_long_play_shows_its_first_frame_before_it_is_read(ui, tmp_path):
    ui.app.go.replay(write_json(tmp_path / "re86.json", ["UP", "RESET"] * 5001))
    ui.app.jobs.wait()
    ui.screen.tick()  # as if the reading went on: its result has not been delivered
    assert not ui.screen.overlay
    assert frames_at(ui.screen.start, 0)[-1] == load_pack("re86").levels[0].opening()
    assert len(ui.settle().screen.timeline.plays[0].steps) == 10_003


def test_all_of_a_duck_logs_thinking_can_be_read_beside_its_actions(ui, tmp_path):
    thought = "".join(f"Idea {number}.\n" for number in range(450)) + "word " * 3000 + "end"
    events = duck_events("tn36", {thought: solution("tn36", 1)})
    viewer = (
        ui.drop(write_lines(tmp_path / "tn36-ef4dde99_p0_events.jsonl", events)).keys("home", "right", "right").screen
    )
    assert viewer.cursor.scene.glimpses[0].thinking == thought
    ui.press("Thinking 1")
    assert ui.screen.title == "Thinking, part 1 of 5"
    read = [ui.screen.text, *(ui.press("Next part").screen.text for _ in range(4))]
    assert " ".join(read).split() == thought.split()
