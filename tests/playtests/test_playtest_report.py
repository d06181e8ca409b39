import csv
import json

import openpyxl
import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.actions import LEFT, RESET, RIGHT, Move
from arcgames.engine.yaml_writing import inline
from arcgames.games import load_pack
from arcgames.plays.play import Header, Kind
from arcgames.plays.reading import read_play
from arcgames.plays.saves.history import CameBack, Did, Moved, Rated
from arcgames.plays.saves.journal import new_log
from arcgames.plays.saves.library import Library
from arcgames.playtests.testers import Playtests
from arcgames.storage.folder import DataFolder
from arcgames.workbench.baselines import preview_baselines
from driver import solution
from support import build_report, toolkit_rows, write_rows


@pytest.fixture
def plays(tmp_path):
    (tmp_path / "plays").mkdir()
    return tmp_path / "plays"


@pytest.fixture
def blind(plays, pack):
    def write(name, *events):
        """Each event comes a second after the last, or as many as the number before it."""
        number, seconds = len(list(plays.iterdir())), 1
        log = new_log(load_pack(pack), Header(kind=Kind.TESTER, player=name))
        log.add(CameBack(1.8e9 + number * 1000, "sitting"))
        for event in events:
            if type(event) is float:
                seconds = event
            else:
                log.add(event if isinstance(event, Did | Rated) else Moved(Move(event)), int(seconds * 1000))
                seconds = 1
        (plays / f"{number}.play").write_bytes(log.lines.file())
        return plays / f"{number}.play"

    return write


@pytest.mark.parametrize("exported", [False, True])
def test_giving_up_pauses_and_opinions_have_their_moments(tmp_path, blind, exported):
    path = blind("One", RIGHT, 40.0, RIGHT, RIGHT, Rated(0, 4, "Nice"), LEFT, 50.0, Did.GIVE_UP, Rated(1, 1, ""))
    if exported:
        arcgames.export(path, path := tmp_path / "one.jsonl", frames=False)
    first, second = build_report(path).levels
    assert (first.seconds.median, first.stars, second.stars) == (42, 4, 1)
    assert [(at.step, at.comment) for at in first.comments] == [(3, "Nice")]
    assert [(at.step, at.seconds) for at in first.pauses + second.pauses] == [(1, 40), (4, 50)]
    assert [at[:6] for at in second.gave_up] == [(path, 4, "One", 2, 1, 52)]
    assert second.given_up_on[0].state == read_play(path).steps[4].position.state


def test_an_unfinished_play_is_not_given_up_but_an_outside_recording_is(plays, blind):
    blind("One", RIGHT)
    write_rows(plays / "agent.jsonl", toolkit_rows("re86", [Move(LEFT)]))
    assert [(len(row.gave_up), len(row.unfinished)) for row in build_report(plays).levels] == [(0, 1), (1, 0)]


def test_of_two_copies_the_one_that_says_more_counts(plays, pack):
    journal = Playtests(DataFolder()).open(load_pack(pack), "One")
    journal.move(Move(RIGHT))
    (plays / "a.play").write_bytes(journal.log.lines.file())
    journal.record(Did.GIVE_UP)
    for sources in ([pack], [plays, pack]):
        assert [(len(row.reached), len(row.gave_up)) for row in build_report(sources).levels] == [(1, 1)]


def test_a_tester_who_saw_an_earlier_version_is_not_new_to_it(plays, pack, blind):
    blind("One", LEFT, Did.GIVE_UP)
    (pack / "a.yaml").write_bytes((pack / "a.yaml").read_bytes().replace(b"42", b"39"))
    blind(" ONE", RIGHT, RIGHT), blind("Two", RIGHT, RIGHT)
    rows = build_report([pack, plays], first_only=True).levels
    assert [(row.label, [at.tester for at in row.reached]) for row in rows] == [
        ("1 v1", ["One"]),
        ("1 v2", ["Two"]),
        ("2", ["One", "Two"]),
    ]


def test_a_level_is_easier_only_if_enough_cleared_it_sooner_and_no_more_failed(plays, blind):
    for number in range(5):
        assert not any(row.easier for row in build_report(plays).levels)
        blind(f"Tester {number}", 20.0, *[RIGHT] * 7)
    assert [row.easier for row in build_report(plays).levels] == [False, True]
    for events in ([20.0, *[RIGHT] * 3, Did.GIVE_UP], [20.0, *[RIGHT] * 4], [*[RIGHT] * 6, 20.0, RIGHT]):
        other = blind("Another", *events)
        assert [row.easier for row in build_report(plays).levels] == [False, False]
        other.unlink()


def test_baselines_are_upper_medians_of_first_unaided_clears(plays, pack, blind, capsys):
    listing = (pack / "pack.yaml").read_bytes().decode()
    for extra in range(4):
        blind(f"Tester {extra}", *[RESET] * extra, *[RIGHT] * 3)
    blind("tester 0", *[RIGHT] * 3), blind("Helped", Did.HINT, *[RIGHT] * 3)
    arcgames.export(pack, plays / "solution.jsonl", frames=False)
    own = Library(DataFolder()).start(load_pack(pack))
    for _ in range(7):
        own.move(Move(RIGHT))
    assert main(["report", str(pack), str(plays), "--set-baselines"]) == 0
    printed = capsys.readouterr().out
    assert "Level 1: none to 5, from only 4 plays" in printed
    assert max(map(len, printed.splitlines())) <= 80
    entry = f"{{file: a.yaml, human: 5, measured on: {inline(load_pack(pack).fingerprints[0])}}}"
    assert (pack / "pack.yaml").read_bytes().decode() == listing.replace("a.yaml", entry)


def test_baselines_need_a_pack_of_ones_own(plays, blind, capsys):
    blind("One", RIGHT)
    for named in ([], ["re86"]):
        assert main(["report", str(plays), *named, "--set-baselines"]) != 0
        assert "pack's folder" in capsys.readouterr().err


def test_names_and_comments_stay_text_in_a_spreadsheet(tmp_path, plays, blind):
    blind("=1+1", *[RIGHT] * 3, Rated(0, 2, '@é, "x"')), blind("007", RIGHT)
    summed = arcgames.report(plays, tmp_path / "r.csv")
    stored = (tmp_path / "r.csv").read_bytes()
    cells = {cell for row in csv.reader(stored.decode().splitlines()) for cell in row}
    assert {"\ufeffpack", "'=1+1", "'007", '\'@é, "x"'} <= cells
    assert [row["name"] for row in json.loads(json.dumps(summed))["testers"]] == ["=1+1", "007"]


AWKWARD = ["hard;=1+1", 'a; @b;"+1', "May 5", "TRUE", "007", "=1+1", "{=1}", "https://example.org", "<r>a</r>", "x\n-1"]


def test_no_text_becomes_a_formula_where_a_semicolon_separates(tmp_path, plays, blind):
    for text in AWKWARD:
        blind(text, *[RIGHT] * 3, Rated(0, 2, text))
    arcgames.report(plays, tmp_path / "r.csv")
    lines = (tmp_path / "r.csv").read_bytes().decode("utf-8-sig").splitlines()
    for separator in ",;\t":
        cells = [cell.strip() for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_a_workbook_has_a_sheet_for_each_table_and_typed_cells(tmp_path, plays, blind):
    for number, text in enumerate(AWKWARD):
        blind(f"={number}", *[RIGHT] * 3, Rated(0, 2, text))
    arcgames.report(plays, tmp_path / "r.xlsx")
    book = openpyxl.load_workbook(tmp_path / "r.xlsx")
    assert book.sheetnames == ["Levels", "Testers", "Routes", "Comments"]
    assert [row[-1] for row in book["Comments"].values] == ["comment", *AWKWARD]
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f" or cell.hyperlink]
    first = {heading.value: (cell.value, cell.data_type) for heading, cell, _ in book["Levels"].columns}
    assert (first["cleared"], first["time"], first["in the pack now"]) == ((10, "n"), (3, "n"), (False, "b"))


def test_a_level_that_is_in_a_pack_twice_gets_the_figure_in_its_own_row(plays, pack, blind):
    (pack / "b.yaml").write_bytes((pack / "a.yaml").read_bytes())
    blind("One", RESET, *[RIGHT] * 6)
    shown = [row["baseline"] for row in arcgames.report([pack, plays], include="repeats")["levels"]]
    assert main(["report", str(pack), str(plays), "--include", "repeats", "--set-baselines"]) == 0
    assert [level.human for level in load_pack(pack).levels] == shown == [4, 3]


def test_tn36_says_which_programs_were_run(plays):
    moves = solution("tn36", 1)
    write_rows(plays / "a.jsonl", toolkit_rows("tn36", [moves[-1], moves[-1], *moves]))
    miss, clear = build_report(plays).levels[0].tried
    assert (miss.times, miss.result, [at.step for at in miss.moments]) == (2, "ends at [4, 3]", [1])
    assert (clear.words, clear.result) == (", ".join(["down"] * 5), "clears the level")


def test_a_level_that_nobody_cleared_keeps_its_baseline(pack, plays, blind):
    (pack / "pack.yaml").write_bytes(b"format: 1\ntitle: Mine\nlevels: [a.yaml, {file: b.yaml, human: 9}]\n")
    blind("One", RIGHT, RIGHT, RIGHT, LEFT)
    report = build_report([pack, plays])
    baselines = preview_baselines(report, report.levels[0].slot.group.pack)
    assert [(each.old, each.new, each.plays) for each in baselines] == [(None, 3, 1), (9, 9, 0)]


def test_two_plays_under_one_name_are_said_to_be_taken_as_one_persons(plays, blind):
    blind("One", RIGHT)
    assert not any("one person's" in note for note in build_report(plays).notes)
    blind("One", LEFT)
    assert any("one person's" in note for note in build_report(plays).notes)


def test_the_longest_pause_comes_first(blind):
    level = build_report(blind("One", RIGHT, 40.0, RIGHT, 50.0, RIGHT)).levels[0]
    assert [at.seconds for at in level.pauses] == [50, 40]


def test_a_level_that_only_came_into_view_is_still_at_first_sight_next_time(plays, blind):
    blind("One", RIGHT, RIGHT, RIGHT)
    blind("One", *[RIGHT] * 7)
    first, second = build_report(plays).levels[:2]
    assert [sight.run.actions for sight in first.sights if sight.first] == [3]
    assert 4 in [sight.run.actions for sight in second.sights if sight.first]


def test_a_counted_move_is_shown_just_after_it_was_made(blind):
    level = build_report(blind("One", LEFT, RESET, RIGHT)).levels[0]
    assert [at.actions for at in level.moves("reset")] == [2]
