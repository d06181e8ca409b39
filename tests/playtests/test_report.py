import json
import shutil
from collections import Counter
from itertools import count, permutations

import pytest
from msgspec import structs

import arcgames
from arcgames.engine.actions import DOWN, LEFT, RIGHT, UP, Move
from arcgames.games import load_pack
from arcgames.plays.play import Maker
from arcgames.plays.reading import read_play
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.library import Library
from arcgames.playtests.report.picture import heat_map
from arcgames.storage.folder import DataFolder
from driver import solution
from support import toolkit_rows, write_rows


@pytest.fixture
def library():
    return Library(DataFolder(), count(step=0.371).__next__)


def play(journal, *actions, by=Maker.PLAYER):
    for action in actions:
        journal.move(Move(action), by)
    return journal


def counts(*sources):
    summed = arcgames.report(sources)
    assert not summed["skipped"]
    return summed["plays"], [(row["reached"], row["cleared"], row["actions"]) for row in summed["levels"]]


def test_a_play_its_copy_and_its_exports_count_once(tmp_path, library, pack):
    journal = play(library.start(load_pack(pack)), RIGHT, RIGHT, RIGHT, LEFT, LEFT)
    arcgames.export(journal.file.path, tmp_path / "early.jsonl", frames=False)
    journal.undo(), journal.undo()
    play(journal, *[RIGHT] * 4)
    shutil.copy(journal.file.path, tmp_path / "copy.play")
    for level in (None, 1, 2):
        arcgames.export(journal.file.path, tmp_path / f"{level}.jsonl", level=level, frames=False)
    once = (1, [(1, 1, 3), (1, 1, 4)])
    assert counts(tmp_path) == counts(tmp_path / "early.jsonl", tmp_path / "None.jsonl") == once
    assert counts(tmp_path / "1.jsonl", tmp_path / "2.jsonl") == once


def test_copies_that_parted_count_once_by_the_one_that_cleared_it(tmp_path, library, pack):
    journal = play(library.start(load_pack(pack)), RIGHT, RIGHT, RIGHT, RIGHT)
    journal.close()
    start = library.plays()[0]
    stored = library.path_of(start).read_bytes()
    for name, actions in (("one", [RIGHT] * 3), ("other", [UP, DOWN])):
        library.path_of(start).write_bytes(stored)
        shutil.copy(play(library.resume(start, None), *actions).file.path, tmp_path / f"{name}.play")
    assert counts(tmp_path / "one.play", tmp_path / "other.play") == (1, [(1, 1, 3), (1, 1, 4)])


def test_a_clear_counts_once_however_often_the_next_level_is_edited(library, pack):
    journal = play(library.start(load_pack(pack)), RIGHT, RIGHT, RIGHT, UP)
    for old, new in ((b"45", b"48"), (b"48", b"51")):
        (pack / "b.yaml").write_bytes((pack / "b.yaml").read_bytes().replace(old, new))
        journal = play(library.reload(journal, load_pack(pack)), UP)
    assert counts(pack) == (1, [(1, 1, 3), *[(1, 0, 1)] * 3])
    (pack / "pack.yaml").write_bytes(b"format: 1\ntitle: Mine\nlevels: [b.yaml, a.yaml]\n")
    assert [row["level"] for row in arcgames.report(pack)["levels"]] == [1, 1, 1, 2]


def test_shown_and_inherited_moves_are_nobodys(tmp_path, library, pack):
    shown = play(play(library.start(load_pack(pack)), RIGHT), RIGHT, RIGHT, by=Maker.SHOW_ME)
    heir = play(library.take_over(play(shown, RIGHT).line, shown.play.header.id), RIGHT, RIGHT, RIGHT)
    for journal, wanted in ((shown, [(1, 0, 1), (1, 0, 1)]), (heir, [(1, 0, 3)])):
        arcgames.export(journal.file.path, tmp_path / "a.jsonl", frames=False, overwrite=True)
        assert counts(journal.file.path) == counts(tmp_path / "a.jsonl") == (1, wanted)


def test_an_export_gives_back_who_when_and_with_what_help(tmp_path, library, pack):
    library.player = "Tester 1"
    journal = play(library.start(load_pack(pack)), RIGHT)
    journal.record(Did.HINT), journal.leave()
    play(play(journal, RIGHT, by=Maker.SHOW_ME), RIGHT, RIGHT, RIGHT)
    arcgames.export(journal.file.path, tmp_path / "a.jsonl", frames=False)
    arcgames.export(tmp_path / "a.jsonl", tmp_path / "b.jsonl", frames=False)
    assert (tmp_path / "a.jsonl").read_bytes() == (tmp_path / "b.jsonl").read_bytes()
    replay = read_play(tmp_path / "b.jsonl")
    assert (replay.header, replay.score) == (structs.replace(journal.play.header, started=0, utc_offset=None), None)
    for step, made in zip(replay.steps[1:], journal.play.steps[1:], strict=True):
        assert (step.time, step.seconds) == pytest.approx((made.time, made.seconds), abs=0.001, rel=0)
        assert (step.by, step.help) == (made.by, made.help)


@pytest.mark.parametrize("stamped", [True, False])
def test_anothers_recording_keeps_its_times_and_counts_once_beside_its_export(tmp_path, stamped):
    lines = [{"data": row} for row in toolkit_rows("re86", solution("re86", 1))]
    for second, line in enumerate(lines if stamped else ()):
        line["timestamp"] = f"2026-05-01T10:00:{second:02}.123456+00:00"
    (tmp_path / "a.jsonl").write_bytes("\n".join(map(json.dumps, lines)).encode())
    arcgames.export(tmp_path / "a.jsonl", tmp_path / "b.jsonl", frames=False)
    written = map(json.loads, (tmp_path / "b.jsonl").read_bytes().splitlines())
    assert [line.get("timestamp") for line in written] == [line.get("timestamp") for line in lines]
    assert counts(tmp_path) == (1, [(1, 1, 20), (1, 0, 0)])


def test_equal_plays_in_one_file_are_each_counted(tmp_path):
    for name in "ab":
        write_rows(tmp_path / f"{name}.jsonl", toolkit_rows("re86", [Move(UP)]) * 2)
    assert counts(tmp_path) == (2, [(2, 0, 2)])


def test_versions_are_numbered_by_date(tmp_path, level_file, library, monkeypatch):
    paths = []
    for day, name, x in ((1, "c", b"42"), (2, "a", b"48"), (3, "b", b"45")):
        monkeypatch.setattr("time.time", lambda day=day: day * 86400.0)
        version = tmp_path / "level.yaml"
        version.write_bytes(level_file.read_bytes().replace(b"42", x))
        paths.append(tmp_path / f"{name}.jsonl")
        arcgames.export(play(library.start(load_pack(version)), UP).file.path, paths[-1], frames=False)
    for order in permutations(paths):
        rows = arcgames.report(order)["levels"]
        assert [(row["version"], row["shortest"]) for row in rows] == [(1, 3), (2, 5), (3, 4)]


def test_a_named_pack_gives_its_baselines_names_and_order(tmp_path, pack):
    arcgames.export(pack, tmp_path / "a.jsonl", frames=False)
    (pack / "pack.yaml").write_bytes(b"format: 1\ntitle: New\nlevels: [{file: b.yaml, human: 9}, a.yaml]\n")
    for order in permutations([pack, tmp_path / "a.jsonl"]):
        rows = arcgames.report(order)["levels"]
        assert [(row["pack"], row["shortest"], row["human"]) for row in rows] == [("New", 4, 9), ("New", 3, None)]


def test_plays_of_a_renamed_level_are_counted_together(tmp_path, level_file):
    arcgames.export(level_file, tmp_path / "a.jsonl", frames=False)
    arcgames.export(level_file.rename(tmp_path / "renamed.yaml"), tmp_path / "b.jsonl", frames=False)
    assert [(row["pack"], row["cleared"]) for row in arcgames.report(tmp_path)["levels"]] == [("renamed", 2)]


def test_a_heat_map_keeps_its_contrast_however_many_plays_there_are():
    level = load_pack("re86").levels[0]
    few, many = (heat_map(level, Counter({(9, 9): plays, (30, 9): 16 * plays})) for plays in (1, 1000))
    assert few.tobytes() == many.tobytes()
    assert sum(many.getpixel((47, 47))) < sum(many.getpixel((152, 47))) * 0.6
