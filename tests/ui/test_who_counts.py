"""One report for a pack, and the designer's choices about who is in it."""

import json

import pytest

import arcgames
from arcgames.games import load_pack
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.library import Library
from arcgames.playtests import testers
from arcgames.storage.folder import DataFolder
from studio import agent_list, clear, waste


@pytest.fixture
def pack(studio):
    return studio.pack(1)


@pytest.fixture
def report(studio, pack, launch):
    """Ada, Bo and Cy clear in 5, 9 and 21."""
    for name, actions in (("Ada", 5), ("Bo", 9), ("Cy", 21)):
        studio.test(name, name, studio.share(pack), actions)
    return launch().drop(pack).keys("escape").press("Report")


def figures(pack):
    summed = arcgames.report(pack)
    return [row["name"] for row in summed["testers"]], summed["levels"][0]["baseline"]


def test_the_plays_behind_a_share_say_how_each_ended(studio, pack, launch):
    studio.test("Ada", "Ada", studio.share(pack), 5)
    stuck = studio.sit("Bo", "Bo", studio.share(pack))
    waste(stuck, 4)
    stuck.record(Did.GIVE_UP)
    studio.send_back(stuck)
    ui = launch().drop(pack).keys("escape").press("Report", "Level 1: people cleared")
    assert [ui.screen.words(moment).split(" after ")[0] for moment in ui.screen.moments] == ["Cleared", "Gave up"]


def test_each_choice_holds_in_python_and_can_be_undone(report, pack):
    ui, seen = report.press("Testers"), [(["Ada", "Bo", "Cy"], 9)]
    for presses, expected in (
        (["2. Bo", "Merge with another", "Option 1", "1. Ada"], (["Ada", "Cy"], 21)),
        (["Play 2: split", "← Back"], (["Ada", "Bo", "Cy"], 9)),
        (["3. Cy", "Play 1: kind", "Option 4", "← Back"], (["Ada", "Bo", "Cy"], 9)),
        (["2. Bo", "Leave out"], (["Ada", "Cy"], 5)),
        (["Measured", "agent", "Done"], (["Ada", "Cy"], 21)),
    ):
        ui.press(*presses)
        assert figures(pack) == expected
        seen.append(expected)
    assert ui.screen.report.levels[0].baseline == 21
    assert any("Left out, as you chose in the window: Bo" in note for note in arcgames.report(pack)["notes"])
    ui.press("Choices")
    for expected in reversed(seen[:-1]):
        ui.press("Undo 1")
        assert figures(pack) == expected
    assert not any("chose" in note for note in arcgames.report(pack)["notes"])


def test_leaving_out_and_including_are_for_one_pack(studio, report, pack):
    other = studio.pack(1)
    studio.test("Ada", "Ada", studio.share(other), 7)
    clear(Library(DataFolder()).start(load_pack(other)), 31).close()
    report.press("Measured", "owner", "Done", "Testers", "1. Ada", "Rename").type("Ada L").keys("return")
    report.press("Leave out")
    assert (figures(pack), figures(other)) == ((["Bo", "Cy"], 21), (["Ada L", "You"], 7))


def test_with_everyone_left_out_there_is_still_a_way_back(report, pack):
    for name in ("Ada", "Bo", "Cy"):
        report.press("Testers", f"1. {name}", "Leave out")
    assert arcgames.report(pack)["levels"] == []
    assert report.press("Choices", "Undo 3", "Done").screen.report.plays == 1


def test_a_play_at_the_owners_computer_can_be_a_testers(pack, launch):
    for actions in (3, 11):
        clear(Library(DataFolder()).start(load_pack(pack)), actions).close()
    launch().drop(pack).keys("escape").press("Report", "Testers", "1. You", "Play 2: kind", "Option 1")
    assert figures(pack)[1] == 11
    assert [row["kind"] for row in arcgames.report(pack)["testers"]] == ["owner", "tester"]


@pytest.mark.parametrize(("stored", "kept_as_it_is"), [(b"{", False), (b'{"format": 2, "choices": 7}', True)])
def test_choices_that_cannot_be_read_are_told_of_and_never_lost(report, pack, studio, stored, kept_as_it_is):
    path = studio.home / "report-choices.json"
    path.write_bytes(stored)
    assert any("do not hold" in note for note in arcgames.report(pack)["notes"])
    report.press("Testers", "1. Ada", "Leave out")
    assert ("Ada" in figures(pack)[0]) == kept_as_it_is
    (place,) = [path] if kept_as_it_is else (studio.home / "set-aside").iterdir()
    assert place.read_bytes() == stored


def test_choices_of_format_1_open(report, pack, studio):
    person = report.screen.report.testers[0].tester.person
    choice = {"verb": "rename", "whom": person, "words": "Renamed Ada to Z", "to": "Z"}
    (studio.home / "report-choices.json").write_bytes(json.dumps({"format": 1, "choices": [choice]}).encode())
    assert figures(pack)[0][0] == "Z"


def opened_for(ui, path, pack):
    ui.drop(path)
    return ui.pick(f"{load_pack(pack).title} ·")


def test_see_the_report_leads_to_all_of_the_packs_plays(report, pack, studio, tmp_path):
    for actions in (7, 13):
        agent_list(tmp_path / "agents" / f"{actions}.json", actions)
    ui = opened_for(report, tmp_path / "agents", pack).press("See the report")
    (row,) = ui.screen.report.levels
    assert (len(row.people.cleared), len(row.agents.cleared), row.baseline) == (3, 2, 9)
    assert opened_for(ui, tmp_path / "agents", pack).press("See the report").screen.report.plays == 5


def test_a_kept_recording_outlives_its_file_and_its_version(report, pack, studio, tmp_path, launch):
    path = agent_list(tmp_path / "agent.json", 7)
    opened_for(report, path, pack)
    path.unlink()
    studio.rewrite(pack / "level.yaml")
    assert studio.rows(pack, keys=("reached", "agents_cleared", "agents_median")) == [(4, 1, 7)]
    ui = launch().drop(pack).keys("escape").press("Report", "Level 1: agents cleared")
    assert ui.showing not in ("Pick", "Dialog", "ReportScreen")


def test_of_a_huge_recording_only_the_place_is_kept(report, pack, studio, tmp_path, monkeypatch):
    monkeypatch.setattr(testers, "LARGEST_COPY", 10)
    path = agent_list(tmp_path / "agent.json", 7)
    opened_for(report, path, pack)
    assert [each.suffix for each in (studio.home / "outside").iterdir()] == [".entry"]
    assert arcgames.report(pack)["plays"] == 4
    path.write_bytes(b"spoilt")
    assert "agent.json" in arcgames.report(pack)["skipped"][0]
    ui = report.drop(pack).keys("escape").press("Report", "Notes", "Forget the skipped recordings")
    assert (ui.screen.report.skipped, path.exists()) == ([], True)


def test_a_recording_that_cannot_be_kept_is_still_shown(report, pack, studio, tmp_path):
    (studio.home / "outside").touch()
    assert "could not be kept" in opened_for(report, agent_list(tmp_path / "agent.json", 7), pack).screen.text
    assert report.press("OK").settle().showing == "Viewer"
    assert arcgames.report(pack)["plays"] == 3


def test_plays_of_a_pack_that_is_not_here_are_one_report_too(studio, pack, launch):
    sent = [studio.test(name, name, studio.share(pack), 5) for name in ("Ada", "Bo")]
    studio.at("elsewhere")
    assert launch().drop(sent[0]).press("Close").drop(sent[1]).press("See the report").screen.report.plays == 2


def test_a_large_group_is_watched_in_parts(report, pack, studio, launch):
    studio.test("Di", "Di", studio.share(pack), 3)
    ui = launch().drop(pack).keys("escape").press("Report", "Level 1", "Route 1", "Option 2")
    assert [lane.name for lane in ui.screen.cursor.timeline.lanes] == ["Shortest", "Di"]
