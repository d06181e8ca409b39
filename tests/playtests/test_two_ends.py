"""A report that two processes read."""

import time
from contextlib import contextmanager

import pytest

import arcgames
from arcgames.playtests.report import gathering, two_ends
from driver import solution
from support import write_json


@pytest.fixture
def plays(tmp_path, monkeypatch):
    for number in range(6):
        game = ("tn36", "re86")[number % 2]
        moves = [*solution(game, 1)[:number], *solution(game, 1)]
        actions = [[move.action.value, move.x, move.y] for move in moves]
        write_json(tmp_path / "plays" / f"{number}.json", {"game": game, "actions": actions})
    write_json(tmp_path / "plays" / "3-bad.json", ["JUMP"])
    monkeypatch.setattr(two_ends.os, "cpu_count", lambda: 2)
    return tmp_path / "plays"


def test_the_report_is_the_same_whichever_process_read_a_play(plays, monkeypatch):
    sources = [plays, "tn36"]
    alone = arcgames.report(sources)
    assert (alone["plays"], len(alone["skipped"])) == (6, 1)
    (plays / "pickle.py").write_bytes(b"raise SystemExit")
    monkeypatch.chdir(plays)
    monkeypatch.setattr(two_ends, "MANY", 1)
    filled = []

    @contextmanager
    def watched(*task):
        with two_ends.read_from_the_end(*task) as ready:
            filled.append(ready)
            yield ready

    def wait_halfway(status):
        deadline = time.monotonic() + 60
        while status == "File 3 of 7" and 2 not in filled[0]:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    monkeypatch.setattr(gathering, "read_from_the_end", watched)
    assert arcgames.report(sources, progress=wait_halfway) == alone


def test_all_is_read_if_the_second_process_cannot_start(plays, monkeypatch):
    monkeypatch.setattr(two_ends, "MANY", 1)
    monkeypatch.setattr(two_ends.sys, "executable", str(plays / "gone"))
    assert arcgames.report(plays)["plays"] == 6
