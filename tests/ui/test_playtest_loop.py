"""A whole playtest by real events, across the designer's computer and three testers'."""

import csv

from arcgames.games import load_pack
from arcgames.playback.lanes import Standing
from editor_model import small_pack
from support import bests


def test_from_sharing_a_pack_to_setting_its_baselines(launch, home, tmp_path, monkeypatch):
    folder = small_pack(tmp_path / "pack")
    (folder / "pack.yaml").write_bytes(b"# mine\n" + (folder / "pack.yaml").read_bytes())

    def designer():
        monkeypatch.setenv("ARCGAMES_HOME", str(home))
        return launch().drop(folder)

    def shared(ui):
        ui.press("Share", "As a playtest")
        return max(home.glob("exports/*.zip"), key=lambda path: len(path.name))

    def tested(zipped, name, detours, gives_up):
        monkeypatch.setenv("ARCGAMES_HOME", str(tmp_path / name))
        ui = launch().drop(zipped).type(name).keys("return")
        ui.keys(*["up", "down"] * detours, *["right"] * 3).wait(1).type("4").keys("return")
        if gives_up:
            ui.keys("left", "left").wait(45).press("Give up", "Give up", "Your comment").type("=lost").keys("return")
        else:
            for _ in range(2):
                ui.keys(*["right"] * 3).wait(1).keys("return")
        return ui.screen.file

    zipped = shared(designer())
    sent = [tested(zipped, "Ada", 0, True), tested(zipped, "Bo", 1, True), tested(zipped, "Cy", 2, False)]
    ui = designer()
    for path in sent:
        ui.drop(path).press("Close")
    rows = ui.press("Report").screen.report.levels
    assert [(len(row.reached), len(row.gave_up), len(row.pauses)) for row in rows] == [(3, 0, 0), (3, 2, 2), (1, 0, 0)]

    scene = ui.press("Counts", "Level 2: gave up", "Moment 1").screen.cursor.scene
    assert (ui.screen.timeline.lanes[0].name, scene.round.level, scene.glimpses[0].actions) == ("Bo", 1, 2)
    assert not ui.screen.playing
    scene = ui.keys("escape", "escape").press("Levels", "Level 1: time", "Moment 0").screen.cursor.scene
    assert scene.glimpses[0].standing is Standing.CLEARED

    ui = designer().edit(folder, 2).press("Budget ›", "Budget ›", "Save", "← Back")
    again = tested(shared(ui), "Di", 3, False)
    ui = designer().drop(again).press("See the report", "Level 2 v2")
    assert [(row.version, len(row.cleared)) for row in ui.screen.rows] == [(1, 1), (2, 1)]

    ui.keys("escape").press("Save as .xlsx", "Also as CSV", "OK", "Set baselines", "Set them")
    assert [level.human for level in load_pack(folder).levels] == [7, 3, 3]
    assert (folder / "pack.yaml").read_bytes().startswith(b"# mine\n")
    assert ui.screen.report.levels[0].human == 7
    (table,) = home.glob("exports/*.csv")
    assert "'=lost" in [cell for row in csv.reader(table.read_text(encoding="utf-8-sig").splitlines()) for cell in row]
    assert bests(ui.app.library) == {}
