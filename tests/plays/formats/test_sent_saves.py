"""Saves and zips as they arrive from other people: changed on the way, or damaged."""

import random
import zipfile

import pytest

import arcgames
from arcgames.games import load_pack
from arcgames.plays.play import Header, Kind
from arcgames.plays.reading import read_play
from arcgames.plays.saves import checksums
from arcgames.plays.saves.history import CameBack, Moved
from arcgames.plays.saves.journal import new_log
from driver import solution
from support import frames_at


@pytest.fixture
def stored():
    log = new_log(load_pack("tn36"), Header(kind=Kind.OWNER))
    log.add(CameBack(1_800_000_000.0, "a"))
    for move in solution("tn36", 1):
        log.add(Moved(move), 500)
    return log.lines.file()


@pytest.mark.parametrize(("line_end", "ending"), [(b"\n", b""), (b"\n", b"\n\n  \n"), (b" \r\n", b" "), (b"\r", b"\r")])
def test_a_save_opens_whatever_an_editor_did_to_its_line_ends(tmp_path, stored, line_end, ending):
    (tmp_path / "a.play").write_bytes(line_end.join(stored.splitlines()) + ending)
    assert arcgames.verify(tmp_path / "a.play")["level_actions"] == [7]


def test_a_long_save_gives_its_opening_first(tmp_path, stored, monkeypatch):
    (tmp_path / "a.play").write_bytes(stored)
    begun = []
    read_play(tmp_path / "a.play", begun=begun.append)
    assert not begun
    monkeypatch.setattr("arcgames.plays.reading.LONG", 5)
    whole = read_play(tmp_path / "a.play", begun=begun.append)
    assert [(len(start.steps), frames_at(start, 0)) for start in begun] == [(1, frames_at(whole, 0))]


def test_a_save_past_the_limit_is_told_the_limit(tmp_path):
    with (tmp_path / "a.play").open("wb") as file:
        file.truncate(checksums.MAX_BYTES + 1)
    with pytest.raises(arcgames.InputError, match="this save is over 32 MiB"):
        arcgames.verify(tmp_path / "a.play")


def test_a_damaged_zip_gives_the_true_play_or_a_clear_error(tmp_path, stored):
    with zipfile.ZipFile(tmp_path / "whole.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sent/a.play", stored)
    whole, rng, outcomes = (tmp_path / "whole.zip").read_bytes(), random.Random(2), set()
    for number in range(200):
        damaged = bytearray(whole)
        damaged[rng.randrange(-90, 60)] = rng.choice((0, 255, rng.randrange(256)))
        path = tmp_path / f"{number}.zip"
        path.write_bytes(damaged)
        try:
            outcomes.add(tuple(arcgames.verify(path)["level_actions"]))
        except arcgames.InputError as error:
            outcomes.add(error.problems[0].file.startswith(str(path)))
    assert outcomes == {(7,), True}
