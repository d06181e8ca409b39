"""Telling packs, levels and people apart, case by case."""

import gzip
import io
import random
import re
import shutil
import time
import zipfile
from datetime import date, datetime
from functools import partial
from types import SimpleNamespace

import pygame
import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.actions import RIGHT, Move
from arcgames.engine.files import free_name
from arcgames.engine.pack import Pack
from arcgames.engine.source import Daily
from arcgames.games import GAMES, load_pack
from arcgames.playback.timeline import Timeline
from arcgames.plays.reading import read_play
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.shelf import read_index
from arcgames.playtests.booth import BoothDay
from arcgames.playtests.report.columns import LEVEL_COLUMNS
from arcgames.progress.puzzles import daily_status
from arcgames.progress.stars import Goals, own_records
from arcgames.storage.settings import SettingsFile
from arcgames.workbench.project import Project
from arcgames.workbench.starters import start_pack
from studio import TITLE, agent_list, clear, waste
from support import write_json

either_kind_of_pack = pytest.mark.parametrize("with_ids", [True, False], ids=["by Create", "typed by hand"])


def humans(folder):
    return [level.human for level in load_pack(folder).levels]


def set_baselines(studio, *sources):
    studio.at()
    assert main(["report", *map(str, sources), "--set-baselines"]) == 0
    return humans(sources[0])


@either_kind_of_pack
def test_two_packs_of_one_title_have_two_reports_and_two_files(studio, with_ids):
    a, b = studio.pack(2, with_ids), studio.pack(2, with_ids)
    sent = {studio.test("one", "Al", studio.share(a), 9)}
    journal = studio.sit("one", "Al", studio.share(b))
    assert journal.line.position.level == 0
    sent.add(studio.send_back(clear(journal, 22, 23)))
    assert len(sent) == 2
    assert (set_baselines(studio, a), set_baselines(studio, b)) == ([9, None], [22, 23])
    assert studio.rows(a, b, keys=["pack"]) == [(TITLE,)] * 2 + [(f"{TITLE} (2)",)] * 2


def test_two_new_packs_are_apart_though_both_hold_the_starter_level(studio):
    a, b = (start_pack(free_name(studio.at().packs, TITLE), GAMES["re86"], TITLE) for _ in range(2))
    studio.send_back(waste(studio.sit("one", "Al", studio.share(a)), 2))
    assert (studio.rows(a), studio.rows(b)) == ([(1, None, 1, 0)], [])


@either_kind_of_pack
def test_each_level_keeps_its_history_through_a_revision_and_a_swap(studio, with_ids):
    pack = studio.pack(3, with_ids)
    studio.test("one", "Al", studio.share(pack), 3, 4, 5)
    studio.rewrite(pack / "level2.yaml")
    studio.relist(pack, lambda levels: [levels[0], levels[2], levels[1]])
    studio.test("two", "Bo", studio.share(pack), 3, 5, 9)
    keys = "level", "version", "cleared", "median"
    assert studio.rows(pack, keys=keys) == [(1, None, 2, 3), (2, None, 2, 5), (3, 1, 1, 4), (3, 2, 1, 9)]


def test_a_level_with_an_id_is_followed_when_its_file_is_renamed_too(studio):
    pack = studio.pack(2)
    studio.test("one", "Al", studio.share(pack), 3, 4)
    studio.rewrite((pack / "level2.yaml").rename(pack / "gate.yaml"))
    studio.relist(pack, lambda levels: ["gate.yaml", levels[0]])
    assert studio.rows(pack, keys=("level", "median", "present")) == [(1, 4, False), (2, 3, True)]


def test_an_id_is_no_part_of_a_fingerprint(studio):
    level = load_pack(studio.pack(1)).levels[0]
    assert level.id and level.edited(level.data | {"id": "other"}).fingerprint == level.fingerprint


@either_kind_of_pack
def test_a_folder_copied_by_hand_does_not_inherit_the_testers(studio, with_ids):
    pack = studio.pack(3, with_ids)
    studio.test("one", "Al", studio.share(pack), 3)
    other = shutil.copytree(pack, pack.with_name("other"))
    studio.rewrite(other / "level3.yaml")
    assert studio.rows(other) == []
    studio.test("one", "Al", studio.share(other), 8)
    assert (studio.rows(pack, keys=["actions"]), studio.rows(other, keys=["actions"])) == ([(3,), (0,)], [(8,), (0,)])


def test_the_editor_gives_ids_to_what_it_makes_and_a_copy_gets_its_own(studio):
    first = studio.pack(1)
    project = Project(first, studio.at())
    project.add(project.level)
    project.save()
    project.save_as_new_pack()
    packs = [load_pack(first), load_pack(project.files.folder)]
    assert len({pack.id for pack in packs} | {level.id for level in packs[0].levels}) == 4
    assert all(pack.id for pack in packs)


def test_a_baseline_stays_with_the_version_that_it_was_measured_on(studio):
    pack = studio.pack(2)
    studio.test("one", "Al", studio.share(pack), 28)
    set_baselines(studio, pack)
    studio.relist(pack, lambda levels: [levels[0], {"file": "level2.yaml", "human": 11}])
    measured = (pack / "level.yaml").read_bytes()
    studio.rewrite(pack / "level.yaml"), studio.rewrite(pack / "level2.yaml")
    assert humans(pack) == [None, 11]
    assert "this version has no human baseline, as 28 was" in " ".join(arcgames.check(pack)[0].warnings)
    assert studio.rows(pack, keys=("human", "present"))[0] == (28, False)
    (pack / "level.yaml").write_bytes(measured)
    assert humans(pack) == [28, 11]


def test_agents_are_measured_only_if_the_designer_asks(studio, tmp_path):
    pack = studio.pack(1)
    playtest = studio.share(pack)
    studio.test("one", "Al", playtest, 5), studio.test("two", "Bo", playtest, 7)
    agents = [agent_list(tmp_path / "agents" / f"{actions}.json", actions) for actions in (43, 45, 47)]
    assert set_baselines(studio, pack, *agents) == [7]
    assert set_baselines(studio, pack, *agents, "--include", "agents") == [43]
    assert "3 agent" in arcgames.report([pack, *agents])["notes"][0]


@pytest.mark.parametrize(
    ("document", "kind"),
    [
        ({"model": "m", "actions": ["UP"]}, "agent"),
        ({"actions": ["UP", {"action": "UP", "reasoning": "why not"}]}, "agent"),
        ({"player": "Al", "actions": ["UP"]}, "unknown"),
    ],
)
def test_an_outside_file_is_an_agents_only_by_evidence(tmp_path, document, kind):
    assert read_play(write_json(tmp_path / "re86.json", document)).header.kind == kind


def test_visitors_and_the_designer_move_no_median(studio):
    pack = studio.pack(1)
    studio.test("one", "Al", studio.share(pack), 23)
    for _ in range(3):
        clear(BoothDay(studio.at(), date(2030, 1, 7)).begin(load_pack(pack)), 4).close()
    clear(Library(studio.at()).start(load_pack(pack)), 3).close()
    keys = "cleared", "median", "baseline"
    assert studio.rows(pack, keys=keys) == [(5, 23, 23)]
    assert studio.rows(pack, keys=keys, include=["visitors"]) == [(5, 4, 4)]


def test_three_people_of_one_name_are_three_testers(studio):
    pack = studio.pack(1)
    for computer, name, actions in (("a", "Alex", 3), ("b", "Alex", 23), ("c", "Alex", 25), ("d", "Bo", 5)):
        studio.test(computer, name, studio.share(pack), actions)
    studio.test("c", " alex", studio.share(pack), 3)
    assert [row["name"] for row in arcgames.report(pack)["testers"]] == ["Alex", "Alex (2)", "Alex (3)", "Bo"]
    assert set_baselines(studio, pack) == [23]


def test_a_play_that_came_back_is_not_resumed_by_a_namesake_here(studio):
    pack = studio.pack(2)
    studio.test("one", "Alex", studio.share(pack), 3)
    assert studio.sit(None, "Alex", pack).line.moves == []


def test_visitors_at_two_booths_are_each_a_person(studio):
    pack = load_pack(studio.pack(1))
    for computer in ("one", "two"):
        clear(BoothDay(studio.at(computer), date(2030, 1, 7)).begin(pack), 4).close()
    summed = arcgames.report([studio.root / "one" / "booth", studio.root / "two" / "booth"], first_plays=True)
    assert (len(summed["testers"]), summed["levels"][0]["cleared"]) == (2, 2)


@either_kind_of_pack
def test_a_struggle_before_a_revision_is_in_the_file_and_uses_up_first_sight(studio, with_ids):
    pack = studio.pack(2, with_ids)
    waste(clear(studio.sit("one", "Al", studio.share(pack)), 3), 30).close()
    studio.rewrite(pack / "level2.yaml")
    sent = studio.test("one", "Al", studio.share(pack), 4)
    keys = "level", "version", "actions", "cleared", "baseline"
    expected = [(1, None, 3, 1, 3), (2, 1, 30, 0, None), (2, 2, 4, 1, None)]
    assert studio.rows(sent, keys=keys) == studio.rows(pack, keys=keys) == expected


def test_copies_that_part_within_a_level_and_both_clear_it_are_one_clear(studio):
    pack = studio.pack(1)
    playtest = studio.share(pack)
    waste(studio.sit("one", "Al", playtest), 2).close()
    shutil.copytree(studio.root / "one", studio.root / "two")
    for computer, actions in (("one", 9), ("two", 3)):
        journal = clear(studio.sit(computer, "Al", playtest), actions)
        studio.send_back(journal)
    assert studio.rows(pack, keys=("reached", "cleared", "median")) == [(1, 1, 11)]


def test_a_level_that_show_me_played_is_cleared_nowhere(studio, ui):
    pack = studio.pack(1)
    path = ui.play(pack, practice=True).keys("j").wait(10).screen.journal.file.path
    assert arcgames.verify(path)["level_actions"] == []
    assert not Timeline([read_play(path)]).rounds[0].runs[0].cleared
    (row,) = ui.keys("escape").press("Report").screen.report.levels
    assert [(each.text(row), each.detail(row)) for each in LEVEL_COLUMNS if each.key in ("cleared", "helped")] == [
        ("0", ""),
        ("1", ""),
    ]
    assert studio.rows(pack, keys=["cleared"]) == [(0,)]


def test_the_same_levels_race_wherever_they_stand(studio):
    folder = studio.pack(3)
    library = Library(studio.at())
    whole = clear(library.start(load_pack(folder)), 3, 4, 5)
    retry = clear(library.start(load_pack(folder).alone(1)), 9)
    studio.relist(folder, lambda levels: levels[::-1])
    studio.rewrite(folder / "level2.yaml")
    later = clear(library.start(load_pack(folder)), 15, 14, 13)
    timeline = Timeline([read_play(journal.file.path) for journal in (retry, whole, later)])
    assert [[lane.runs[at].actions if at in lane.runs else 0 for at in range(3)] for lane in timeline.lanes] == [
        [0, 9, 0],
        [3, 4, 5],
        [13, 0, 15],
    ]
    assert "14 actions not shown" in timeline.notes[-1]


def test_a_star_for_par_stays_when_the_baseline_drops(studio):
    folder = studio.pack(1)
    studio.relist(folder, lambda _: [{"file": "level.yaml", "human": 30}])
    clear(Library(studio.at()).start(load_pack(folder)), 25).close()
    studio.relist(folder, lambda _: [{"file": "level.yaml", "human": 20}])
    (record,) = own_records(Library(studio.at())).values()
    assert Goals(load_pack(folder).levels[0], 3, 3).stars(record) == 2


def daily_board(studio):
    return Pack(Daily("re86", date(2027, 5, 1)), "Daily", load_pack(studio.pack(1)).levels)


def test_a_daily_stays_earned_after_an_undo(studio):
    studio.now = datetime(2027, 5, 1, 12).timestamp()
    library = Library(studio.at())
    journal = clear(library.start(daily_board(studio)), 3)
    journal.undo(), journal.close()
    assert daily_status(library, date(2027, 5, 1))[::3] == (1, 1)
    assert len(own_records(library)) == 1


def test_a_daily_goes_by_the_clock_where_it_was_finished(studio, monkeypatch):
    def fly(hours_east, moment):
        studio.now = datetime.fromisoformat(moment).timestamp()
        monkeypatch.setattr(time, "localtime", lambda _: SimpleNamespace(tm_gmtoff=hours_east * 3600))

    library, pack = Library(studio.at()), daily_board(studio)
    fly(1, "2027-05-01T08:00+01:00")
    waste(library.start(pack), 1).close()
    fly(-7, "2027-05-01T18:30-07:00")
    clear(library.open(pack), 3).close()
    assert daily_status(library, date(2027, 5, 2)).streak == 1


def test_merged_folders_resume_the_copy_that_went_further(studio):
    pack = load_pack(studio.pack(3, with_ids=False))
    clear(Library(studio.at()).open(pack), 3).close()
    shutil.copytree(studio.home, studio.root / "laptop")
    clear(Library(studio.at("laptop")).open(pack), 4).close()
    for _ in range(3):  # which gives the shorter copy the later turn
        waste(Library(studio.at()).open(pack), 1).close()
    shutil.copytree(studio.root / "laptop" / "plays", studio.home / "plays", dirs_exist_ok=True)
    assert Library(studio.at()).latest_unfinished().latest.level == 2
    assert Library(studio.at()).open(pack).line.position.level == 2


@either_kind_of_pack
def test_own_packs_go_on_in_a_copy_of_the_data_folder(studio, with_ids):
    folder = studio.pack(2, with_ids)
    studio.at().packs.mkdir(parents=True, exist_ok=True)
    folder = folder.rename(studio.home / "packs" / "mine")
    clear(Library(studio.at()).open(load_pack(folder)), 3).close()
    twin = shutil.copytree(studio.home, studio.root / "elsewhere") / "packs" / "mine"
    library = Library(studio.at("elsewhere"))
    assert library.pack_now(library.latest_unfinished()).address == twin
    assert library.open(load_pack(twin)).line.position.level == 1


def test_a_newer_formats_files_stay_where_they_are(studio):
    path = clear(Library(studio.at()).start(load_pack(studio.pack(2))), 3).file.path
    newer = {
        path: path.read_bytes().replace(b'"format": 3', b'"format": 4'),
        studio.home / "settings.json": b'{"format": 3}',
    }
    for each, content in newer.items():
        each.write_bytes(content)
    folder = studio.at()
    settings = SettingsFile(folder)
    settings.settings.grid = True
    settings.save_changes()
    assert Library(folder).plays() == []
    assert {each: each.read_bytes() for each in newer} == newer
    assert ["newer arcgames" in notice for notice in folder.notices] == [True, True]


@pytest.mark.parametrize("zipped", [False, True])
def test_every_file_beside_a_pack_is_counted_or_named(studio, zipped):
    pack = studio.pack(1)
    sent = [studio.test(name, name, studio.share(pack), 4).read_bytes() for name in "abcde"]
    files = [(f"pack/{path.name}", path.read_bytes()) for path in pack.iterdir()]
    files += [("a.play", sent[0]), ("bo.play.txt", sent[1]), ("c.play.gz", gzip.compress(sent[2]))]
    files += [("list.txt", b"# mine\nRIGHT\n"), ("notes.txt", b"Hello"), ("notes.docx", b"PK")]
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        archive.writestr("d.play", sent[3])
    files.append(("inner.zip", inner.getvalue()))
    source = studio.root / ("all.zip" if zipped else "all")
    if zipped:
        with zipfile.ZipFile(source, "w") as archive, pytest.warns(UserWarning, match="Duplicate name"):
            for name, content in [*files, ("a.play", sent[4])]:
                archive.writestr(name, content)
    for name, content in [] if zipped else files:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(content)
    studio.at("fresh")
    summed = arcgames.report(source)
    assert [row["name"] for row in summed["testers"]] == ["a", "b", "c", "e" if zipped else "d"]
    named = {
        re.search(r"[a-z]+\.(txt|docx|zip): (.*?);", text.replace("all.zip:", "").replace(":1:", ":"))[0]
        for text in summed["skipped"]
    }
    assert named == {
        "list.txt: unknown action '# mine';",
        "notes.txt: it does not start like a play;",
        "notes.docx: it is not named like a play;",
    } | ({"inner.zip: it is a zip inside a zip;"} if zipped else set())


def test_the_window_takes_in_the_plays_that_lie_in_a_packs_folder(studio, ui):
    pack = studio.pack(1)
    journal = clear(studio.sit("one", "Al", studio.share(pack)), 4)
    (pack / "al.play.txt").write_bytes(journal.log.lines.file())
    studio.at()
    assert "Kept 1 play" in ui.drop(pack).screen.text
    assert ui.press("See the report").screen.report.plays == 1


@pytest.mark.parametrize(("name", "saved"), [("a.play.txt", bytes), ("a.play.gz", gzip.compress), ("a", bytes)])
def test_a_save_opens_under_any_name(studio, tmp_path, name, saved):
    stored = clear(Library(studio.at()).start(load_pack(studio.pack(1))), 5).log.lines.file()
    (tmp_path / name).write_bytes(saved(stored))
    assert arcgames.verify(tmp_path / name)["level_actions"] == [5]


def test_the_close_button_does_not_ask_twice(launch, home):
    home.write_bytes(b"a file where the folder should be")
    ui = launch().play("re86").keys("return", "up")
    assert ui.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)).screen.title == "Not saved yet"


def test_a_long_save_streams_to_the_same_steps_as_it_was_played(studio, monkeypatch):
    monkeypatch.setattr("arcgames.plays.saves.log._AT_ONCE", 3)
    for seed in range(20):
        rng, folder, library = random.Random(seed), studio.pack(6), Library(studio.at())
        journal = library.start(load_pack(folder))
        for _ in range(60):
            act = rng.choice(
                [journal.undo, journal.undo, journal.redo, None, *[partial(journal.move, Move(RIGHT))] * 5]
            )
            if act:
                act()
            elif rng.random() < 0.3:
                studio.rewrite(rng.choice(load_pack(folder).levels).path)
                journal = library.reload(journal, load_pack(folder))
        read = read_play(journal.file.path)
        assert (read.steps, read.runs) == (journal.play.steps, journal.play.runs)
        assert [step.position for step in read.steps] == journal.line.positions
        assert [part.steps for part in read.earlier] == [part.steps for part in journal.play.earlier]


def test_the_index_is_only_a_help(studio):
    pack = load_pack(studio.pack(2))
    journal = clear(Library(studio.at()).start(pack), 5)
    truth = Library(studio.at()).plays()
    (index,) = (studio.home / "index").iterdir()
    assert list(read_index(index).values()) == truth
    index.write_bytes(index.read_bytes()[:-9])
    assert Library(studio.at()).plays() == truth
    clear(journal, 6)
    assert [run.actions for run in Library(studio.at()).plays()[0].clears] == [5, 6]


def test_a_renamed_pack_keeps_its_plays_even_if_a_copy_of_it_is_opened_first(studio):
    folder = studio.pack(1)
    studio.send_back(clear(studio.sit(None, "Ada", folder), 3))
    copy = shutil.copytree(folder, studio.root / "elsewhere")
    studio.rewrite(load_pack(copy).levels[0].path)
    renamed = folder.rename(folder.with_name("renamed"))
    assert [arcgames.report(pack)["plays"] for pack in (copy, renamed)] == [0, 1]


def test_a_level_that_an_edit_restarted_stays_in_view_though_the_pack_was_reordered(studio):
    folder, library = studio.pack(2), Library(studio.at())
    waste(library.start(load_pack(folder)), 1).close()
    studio.rewrite(load_pack(folder).levels[0].path)
    studio.relist(folder, lambda levels: levels[::-1])
    assert [library.open(load_pack(folder)).line.level.fingerprint for _ in range(2)] == load_pack(folder).fingerprints[
        1:
    ] * 2
