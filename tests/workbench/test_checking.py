"""Whether a level is good: its intended route, what it does not need, what it teaches, and its baseline."""

import json
import os
import zipfile
from pathlib import Path

import pytest

import arcgames
from arcgames.engine.actions import ACT, CLICK, LEFT, RESET, UP, Move
from arcgames.engine.document import parse
from arcgames.engine.level import read_level
from arcgames.engine.search import Effort
from arcgames.engine.verdict import intended_route, judge
from arcgames.engine.yaml_writing import level_text, revise
from arcgames.exports.sharing import write_zip
from arcgames.games import GAMES, load_pack
from arcgames.workbench.checking import CHECKS, check_baseline, check_luck, check_route, reviews
from arcgames.workbench.editing import part_at
from arcgames.workbench.findings import Context, with_solution
from arcgames.workbench.needs import check_mechanics, check_unneeded
from support import level_of, review

CROSS = {"shape": "cross", "colour": "red", "at": [30, 30], "size": 7}
IDLE = {"shape": "square", "colour": "blue", "at": [9, 51], "size": 7}
PADS = [{"colour": "green", "at": [36, 28], "size": 3}, {"colour": "red", "at": [36, 19], "size": 3}]
INTENT = {"solution": "up 3", "hint": "Secret hint", "notes": "Secret\n\n  notes\n", "author": "A. Designer"}


def re86(**data):
    """Three steps up clear it."""
    return level_of("re86", **{"budget": 20, "pieces": [CROSS], "dots": [{"colour": "red", "at": [30, 18]}]} | data)


def tn36(picture, shows=(), **data):
    demos = [{"program": list(shows), "at": [3, 3]}] if shows else []
    ends = {"block": {"at": [0, 0]}, "target": {"at": [len(picture.split("/")[0]) - 1, 0]}}
    return level_of("tn36", map=picture.replace("/", "\n") + "\n", **ends | {"columns": 4, "demos": demos} | data)


def found_by(check, level, **context):
    return review(level, Effort(), context=Context(**context), checks=[check])


def pack_of(folder, *levels, human=""):
    for number, level in enumerate(levels):
        (folder / f"{number}.yaml").write_text(level_text(level), encoding="utf-8")
    entries = "".join(f"  - {{file: {number}.yaml{human}}}\n" for number in range(len(levels)))
    (folder / "pack.yaml").write_text(f"format: 1\nlevels:\n{entries}", encoding="utf-8")
    return folder


def test_intent_and_decoy_marks_change_no_fingerprint():
    assert re86(**INTENT, pads=[PADS[0] | {"decoy": True}]).fingerprint == re86(pads=PADS[:1]).fingerprint
    assert tn36(".#.", **INTENT, decoys=[[1, 0]]).fingerprint == tn36(".#.").fingerprint
    assert re86(pads=PADS[:1]).fingerprint != re86().fingerprint


def test_spoilers_stay_out_of_recordings_and_playtests(tmp_path):
    level = re86(**INTENT, pads=[PADS[0] | {"decoy": True}])
    pack = load_pack(pack_of(tmp_path, level))
    write_zip(pack, tmp_path / "blind.zip", playtest=True)
    write_zip(pack, tmp_path / "whole.zip")
    arcgames.export(tmp_path, tmp_path / "solved.jsonl")
    with zipfile.ZipFile(tmp_path / "blind.zip") as archive:
        blind = archive.read("level1.yaml").decode()
    for text in (blind, json.dumps(pack.snapshot()), (tmp_path / "solved.jsonl").read_text(encoding="utf-8")):
        assert "cross" in text
        assert not [word for word in ("Secret", "up 3", "decoy") if word in text]
    assert load_pack(tmp_path / "whole.zip").levels[0].tidy == level.tidy


def test_spoilers_stay_out_of_saves(ui, tmp_path):
    (tmp_path / "pack").mkdir()
    ui.play(pack_of(tmp_path / "pack", re86(**INTENT))).move(Move(UP))
    (save,) = Path(os.environ["ARCGAMES_HOME"]).rglob("*.play")
    text = save.read_text(encoding="utf-8")
    assert [word for word in ("cross", "Secret", "up 3") if word in text] == ["cross"]


@pytest.mark.parametrize("notes", ["one\ntwo", "one\n\n two\n", " one\n", "one\n\n", "# one\n", "\none\n", "a: b; c"])
def test_notes_are_saved_as_they_are(notes):
    def read(source):
        return read_level(parse(source), GAMES).tidy

    level = re86(notes=notes)
    assert read(level_text(level).encode())["notes"] == notes
    assert read(revise(level_text(re86(notes="old\nnotes\n")).encode(), level.tidy, read)) == level.tidy


@pytest.mark.parametrize("written", ["up 3", "Up, UP x2", ["up", "ACTION1", "up"], "up 2\nup\n", "up 3, left 9,"])
def test_a_re86_solution_reads_as_people_write_it(written):
    assert intended_route(re86(solution=written)) == (Move(UP),) * 3


@pytest.mark.parametrize(
    "written",
    ["right, right; right", "Right, 2\nright, none\n", [["right", "right"], ["right"]], ["right, right", "2"]],
)
def test_a_tn36_solution_reads_as_people_write_it(written):
    assert len(intended_route(tn36("..S.", solution=written))) == 5


@pytest.mark.parametrize("game", GAMES)
def test_every_official_shortest_route_survives_being_written(game):
    for level in load_pack(game).levels:
        moves = judge(level, Effort()).moves
        kept = read_level(parse(level_text(level.edited(with_solution(level, moves))).encode()), GAMES)
        assert len(intended_route(kept)) == len(moves)


def test_a_kept_route_leaves_out_what_came_to_nothing():
    moves = [Move(LEFT), Move(RESET), Move(ACT), *[Move(UP)] * 3]
    assert with_solution(re86(), moves)["solution"] == "next, up 3"
    level = tn36("..")
    run, switch = (Move(CLICK, *box.middle) for box in (level.puzzle.layout.run, level.puzzle.layout.switch(0, 1)))
    assert with_solution(level, [run, Move(CLICK, 0, 0), switch, run])["solution"] == "right"


@pytest.mark.parametrize(
    ("level", "message"),
    [
        (re86(solution="up 2"), "does not clear the level"),
        (re86(solution="down 9, up 12"), "takes 21 steps, over the budget of 20"),
        (re86(solution="up, lefft"), "unknown step 'lefft'; did you mean 'left'?"),
        (re86(solution="up 9999, up"), "more than 9,999 actions"),
        (tn36("..", solution="rigt"), "did you mean 'right'?"),
        (tn36("..", solution="up, down, right", columns=2), "run 1 has 3 instructions for 2 columns"),
        (tn36("..", solution="up", switches=2), "'up' takes 6 switches"),
    ],
)
def test_a_solution_that_does_not_work_is_an_error(level, message):
    (error,) = found_by(check_route, level).errors
    assert (message in error.text, error.where) == (True, ("solution",))


@pytest.mark.parametrize(
    ("level", "skips", "things"),
    [
        (
            re86(pads=PADS, solution="right, up 3, left"),
            ["never touches the green pad", "never touches the red pad"],
            [("pads", 0), ("pads", 1)],
        ),
        (re86(pieces=[CROSS, IDLE], solution="next, up, next, up 3"), ["never moves the blue square"], [("pieces", 1)]),
        (
            re86(walls=[{"at": [34, 28], "size": 5}], solution="right, left, up 3"),
            ["never bends the red cross on the wall"],
            [("walls", 0), ("pieces", 0)],
        ),
        (
            tn36(".#./...", solution="down, right, right, up"),
            ["jumps the wall with right 2", "never uses down", "never uses right", "never uses up"],
            [("map", 0, 1)],
        ),
        (
            tn36("../S.", solution="down; right, up"),
            ["never uses down", "never stops on the save square", "never uses up"],
            [("map", 1, 0)],
        ),
    ],
)
def test_what_a_shorter_route_skips_is_named(level, skips, things):
    found = found_by(check_route, level)
    assert found.bypass == (intended_route(level), found.verdict.moves, skips, things)
    assert [all(skip in warning.text for skip in skips) for warning in found.warnings] == [True]


def test_a_route_that_only_wastes_fewer_moves_is_no_bypass():
    found = found_by(check_route, re86(solution="down, up 4"))
    assert (len(found.intended), found.bypass, found.warnings) == (5, None, [])


@pytest.mark.parametrize(
    ("level", "labels"),
    [
        (re86(pieces=[CROSS, IDLE], pads=PADS, walls=[{"at": [50, 50]}]), "pieces[1] pads[0] pads[1] walls[0]"),
        (re86(pads=PADS, dots=[{"colour": "green", "at": [30, 30]}]), "pads[1]"),
        (tn36("..S../##..>/.#.#S", columns=1), "saves[1] emitters[0] walls[0] walls[1]"),
    ],
)
def test_each_unneeded_thing_is_named_until_it_is_marked_as_a_decoy(level, labels):
    unneeded = found_by(check_unneeded, level).unneeded
    assert [part.label for part in unneeded] == labels.split()
    marked = level
    for part in unneeded:
        marked = marked.edited(part_at(marked, part.things[-1]).toggled)
        assert part_at(marked, part.things[0]).decoy
    assert review(marked, Effort(), checks=[check_unneeded, check_mechanics]).warnings == []
    for part in unneeded:
        marked = marked.edited(part_at(marked, part.things[0]).toggled)
    assert marked.tidy == level.tidy


def test_a_piece_that_is_only_switched_past_draws_a_warning():
    found = found_by(check_unneeded, re86(pieces=[IDLE, CROSS]))
    assert found.unneeded == ()
    assert [("only adds 1 action" in each.text, each.where) for each in found.warnings] == [(True, ("pieces", 0))]


def test_a_decoy_mark_goes_when_its_thing_does():
    assert tn36(".#..", decoys=[[1, 0], [2, 0], [9, 9]]).data["decoys"] == [[1, 0]]


def test_shortest_taught_counts_the_demos_of_this_and_earlier_levels(tmp_path):
    walled = ".#./..."
    levels = tn36(walled), tn36(walled, ["up"]), tn36(walled), tn36("..", ["right 2"]), tn36(walled)
    rows = arcgames.check(pack_of(tmp_path, *levels))
    assert [(row.shortest, row.shortest_taught) for row in rows] == [(3, None), (3, 7), (3, 7), (2, 2), (3, 3)]
    warned = [any("right 2, which no demo has shown" in text for text in row.warnings) for row in rows]
    assert warned == [True, True, True, False, False]


def test_luck_draws_a_warning_except_on_a_first_level(tmp_path):
    first, second = arcgames.check(pack_of(tmp_path, re86(), re86()))
    assert first.luck == second.luck > 0.01
    assert first.warnings == []
    assert ["random play clears it" in text for text in second.warnings] == [True]


def test_a_baseline_below_the_shortest_count(tmp_path):
    (row,) = arcgames.check(pack_of(tmp_path, re86(), human=", human: 2"))
    assert ["pack.yaml:3: level 1: the human baseline of 2 is below" in text for text in row.warnings] == [True]
    write_zip(load_pack(tmp_path), tmp_path / "pack.zip")
    assert ["pack.zip: level 1" in text for text in arcgames.check(tmp_path / "pack.zip")[0].warnings] == [True]
    assert len(found_by(check_baseline, re86(), baseline=2, editing=True).errors) == 1
    assert found_by(check_baseline, re86(), baseline=3)[1:3] == ([], [])


def test_the_verdict_comes_first_and_a_spent_effort_keeps_what_was_found():
    level, effort = re86(solution="up 3", pads=PADS), Effort()
    steps = reviews(level, effort)
    first = next(steps)
    assert (first.verdict.needs, first.pending, first.luck) == (3, len(CHECKS), None)
    effort.work_left = 0
    *_, last = steps
    assert (len(last.intended), last.luck, last.pending) == (3, None, 0)
    assert {check_luck, check_unneeded} <= set(last.unfinished)
    assert ["out of time" in warning.text for warning in last.warnings] == [True]
