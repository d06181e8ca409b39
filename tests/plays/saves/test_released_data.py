"""A data folder as the second release left it. The figures are those that it gave itself."""

import shutil
from datetime import date

import pytest

import arcgames
from arcgames.exports.talks import Talks
from arcgames.games import load_pack
from arcgames.plays.saves.library import Library
from arcgames.playtests.booth import BoothDay, Turn, recall
from arcgames.progress.puzzles import DailyStatus, daily_status
from arcgames.progress.stars import own_records, stored_goals
from arcgames.storage.folder import DataFolder
from arcgames.storage.settings import SettingsFile
from arcgames.workbench.project import Project
from support import STORED

BESTS = {"c11f47102abfd3d2": 7, "e39b732b92baadd2": 9, "5bf5dbba9025008a": 5, "a7f8075a0f0d5b05": 4}
BESTS |= {"0dd0faf9d0df14e6": 5}
BESTS |= {"94cc9f6f36593b82": 3, "1c738c5fe575d5b4": None}  # cleared in Practice, which earned less then


@pytest.fixture
def folder(home):
    shutil.copytree(STORED.with_name("format-2"), home)
    return DataFolder()


def progress(folder):
    library = Library(folder)
    return {key: record.best for key, record in own_records(library).items()}, daily_status(library, date(2027, 1, 2))


def test_every_best_star_and_streak_is_there(folder):
    assert progress(folder) == (BESTS, DailyStatus(solved=1, boards=2, begun=True, streak=2))
    records = own_records(Library(folder))
    assert [stored_goals(each).stars(records.get(each.fingerprint)) for each in load_pack("tn36").levels[:3]] == [
        3,
        3,
        0,
    ]
    assert folder.notices == []


def test_plays_go_on_and_keep_what_an_edit_cut_short(folder):
    library = Library(folder)
    journal = library.open(load_pack(folder.packs / "my-re86-levels"))
    assert [[run.actions for run in play.runs] for play in (journal.play, *journal.play.earlier)] == [[5, 1], [1]]
    assert library.open(load_pack("tn36")).line.position.level == 2
    assert library.open(load_pack(folder.packs / "my-re86-levels-2")).line.position.level == 2
    assert len(library.distinct_plays()) == 6
    assert progress(DataFolder())[0] == BESTS


def test_two_packs_of_one_title_have_their_own_testers_and_the_doubts_are_told(folder):
    first, second = (arcgames.report(folder.packs / name) for name in ("my-re86-levels", "my-re86-levels-2"))
    assert [(row["name"], row["kind"]) for row in first["testers"]] == [
        ("You", "owner"),
        ("Alex", "tester"),
        ("Bo", "tester"),
        ("Visitor 1, 2027-01-02", "visitor"),
    ]
    assert [row["baseline"] for row in first["levels"] if row["present"]] == [23, 6, 7]
    assert [row["name"] for row in second["testers"]] == ["You", "Cy"]
    assert any("Cy" in note and "unless you include 'unclear'" in note for note in first["notes"])
    both = arcgames.report(folder.packs / "my-re86-levels", include=["unclear"])
    assert "Cy" in [row["name"] for row in both["testers"]]


def test_an_export_is_its_play_and_says_how_it_ended(folder):
    summed = arcgames.report([folder.exports / "cy.jsonl", folder.packs / "my-re86-levels-2"], first_plays=True)
    assert [(row["name"], row["kind"], row["plays"], row["ending"]) for row in summed["testers"]] == [
        ("Cy", "tester", 1, "gave up")
    ]


def test_settings_the_booth_and_the_draft_open(folder):
    settings = SettingsFile(folder).settings
    assert (settings.player, settings.reduced_motion, settings.volume) == ("Ada", True, 2)
    assert [(entry.name, entry.actions) for entry in BoothDay(folder, date(2027, 1, 2)).entries] == [("ZED", 4)]
    assert recall(folder).turn == Turn(2, 3)
    project = Project(folder.packs / "my-re86-levels-2", folder)
    assert project.level.start.left == 99
    project.close()


def test_what_an_older_release_set_aside_is_taken_back(folder, launch):
    for path in [*folder.path.glob("play*/*.play"), *folder.drafts.iterdir(), folder.path / "settings.json"]:
        folder.set_aside(path, "It is from a newer arcgames")
    (folder.aside / "damaged.play").write_bytes(b"junk")
    (folder.path / "settings.json").write_bytes(b'{"format": 1, "volume": 9}')
    settings = launch().app.settings
    assert (progress(DataFolder())[0], len(list(folder.playtests.iterdir()))) == (BESTS, 3)
    assert (settings.player, settings.volume) == ("Ada", 9)
    project = Project(folder.packs / "my-re86-levels-2", folder)
    assert project.level.start.left == 99
    project.close()
    assert [path.name for path in folder.aside.glob("*.play")] == ["damaged.play"]


def test_each_file_of_the_third_format_opens_whole(home):
    shutil.copytree(STORED.with_name("format-3"), home)
    folder = DataFolder()
    (game,), (talk,) = Library(folder).plays(), Talks(folder).listed()
    assert (game.latest.level, game.header.practice, progress(folder)[0]) == (
        2,
        True,
        {"c11f47102abfd3d2": 7, "e39b732b92baadd2": None},
    )
    assert [len(play.steps) for play in Talks(folder).plays_of(talk)] == [18, 51]
    assert SettingsFile(folder).settings.hide_help and recall(folder).turn == Turn(1, None)
    (entry,) = BoothDay(folder, date(2030, 1, 7)).ranking(load_pack("tn36"), Turn(1, None))
    assert (entry.actions, folder.notices) == (7, [])
