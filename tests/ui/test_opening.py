"""Share, Open, and files that are dropped."""

import zipfile

import pygame

import arcgames
from arcgames.games import load_pack
from arcgames.records.folder import DataFolder
from arcgames.records.plays.playtests import Playtests
from arcgames.ui.screens.picker import folders


def sent_back(monkeypatch, tmp_path, *names):
    """Plays that testers made on another computer."""
    with monkeypatch.context() as patch:
        patch.setenv("ARCGAMES_HOME", str(tmp_path / "theirs"))
        playtests = Playtests(DataFolder())
        return [playtests.write_to_send(playtests.open(load_pack("re86"), name)) for name in names]


def kept_testers(ui):
    return sorted(play.heading.player for play in Playtests(ui.app.folder).plays_of(load_pack("re86")))


def test_a_shared_playtest_opens_blind_and_is_not_listed(ui):
    ui.press("re86", "Share", "As a playtest")
    (path,) = ui.app.folder.outbox.iterdir()
    assert path.name in ui.screen.text
    assert ui.press("Done").drop(path).showing == "Welcome"
    assert not ui.app.settings.recent


def test_open_by_mouse_typing_and_gamepad(ui, tmp_path):
    arcgames.export("tn36", tmp_path / "sent" / "maze.zip")
    assert ui.press("Open", "File sent", "File maze.zip").showing == "PackScreen"
    assert "Edit a copy" in ui.controls()
    ui.keys("escape").press("Open").type(f'"{tmp_path}/sent/maze.zip"').keys("return").settle()
    assert ui.showing == "PackScreen"
    ui.keys("escape").press("Open").type("sen").keys("return").settle()
    for _ in range(3):
        ui.pad("DPAD_DOWN", "DPAD_DOWN", "DPAD_RIGHT")
    assert ui.pad("DPAD_DOWN", "A").settle().showing == "PackScreen"


def test_huge_and_unreadable_folders_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MAX_LOOKED_AT", 2)
    for name in "abc":
        (tmp_path / f"{name}.zip").touch()
    assert "over 2 files" in folders.contents(tmp_path, len).trouble
    assert "cannot be read" in folders.contents(tmp_path / "gone", len).trouble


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
    assert ui.press("Open").keys("ctrl+v", "return").settle().showing == "PackScreen"
