"""What counts as shown, the counts that rest on it, and a level's par."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

import arcgames
from arcgames.engine.actions import CLICK, Move
from arcgames.engine.errors import InputError
from arcgames.engine.pack import bundled_names
from arcgames.engine.search import Effort
from arcgames.engine.verdict import fewest_shown, lessons_shown
from arcgames.engine.yaml_writing import level_text
from arcgames.exports.sharing import write_zip
from arcgames.games import load_pack
from arcgames.workbench.advice import advise
from arcgames.workbench.checking import check_par, check_route, check_taught
from support import level_of, line_in, review


def room(shows=(), start=(3, 3), **target):
    demos = [{"program": list(shows), "at": list(start)}] if shows else []
    return level_of("tn36", map="....\n" * 4, block={"at": [1, 1]}, target={"at": [1, 1]} | target, demos=demos)


def changed(level, **data):
    return level.edited(level.data | data)


def pack_of(folder, level, follows=""):
    (folder / "a.yaml").write_text(level_text(level), encoding="utf-8")
    (folder / "pack.yaml").write_text(f"format: 1\nfollows: {follows}\nlevels: [a.yaml]\n")
    return folder


def said(level):
    found = review(level, Effort(), checks=[check_taught, check_route, check_par])
    return [remark.text for remark in (*found.errors, *found.warnings)]


@pytest.mark.parametrize("name", bundled_names())
def test_stored_counts_are_the_fewest_with_what_is_shown(name):
    levels = load_pack(name).levels
    bare = [replace(level, taught=None) for level in levels]
    assert [fewest_shown(bare[: i + 1], Effort()) for i in range(len(bare))] == [level.taught for level in levels]


def test_the_official_pack_does_not_show_its_shortest_routes():
    assert [level.taught for level in load_pack("tn36").levels] == [7, 9, 9, 12, 16, 19, 23]


def test_a_demo_shows_one_code_and_not_its_twin():
    assert fewest_shown([room([6], notch="right")], Effort()) == 3
    assert fewest_shown([room([16]), room([6], notch="right")], Effort()) == 2


def test_what_happens_out_of_sight_or_changes_nothing_is_not_shown():
    assert fewest_shown([room(["up", "blue"], (3, 1), colour="blue")], Effort()) == 4
    assert fewest_shown([room(["up", "blue"], (3, 0), colour="blue")], Effort()) is None
    assert lessons_shown([room(["shrink"])]) == {0, 1, 2, 3}


def test_running_the_preset_shows_its_codes():
    assert lessons_shown([changed(room(), preset=["grow"])]) == {0, 1, 2, 3, 8}


def test_a_secret_draws_no_warning_unless_it_saves_much():
    assert said(changed(room([6], notch="right"), solution="turn left")) == []
    assert said(changed(room(at=[3, 1]), columns=2, preset=[], solution="right, right")) == []
    (text,) = said(changed(room(["turn right"], notch="right"), solution=""))
    assert text.endswith("uses turn left, which no demo has shown; it takes 7 actions with what is shown")


def test_a_solution_that_uses_what_nothing_shows_draws_a_warning():
    (text,) = said(changed(room(at=[3, 1]), solution="right 2"))
    assert text.startswith("the solution uses right 2, which nothing has shown")
    (text,) = said(changed(room([6], notch="right"), solution="16"))
    assert text.startswith("the solution uses code 16 for turn left,")


@pytest.mark.parametrize(
    ("par", "errors"),
    [
        (2, ["the par of 2 is below the fewest actions with what is shown, 3; raise it"]),
        (3, []),
        (61, []),
        (62, ["the par of 62 is over the budget of 61; lower it"]),
    ],
)
def test_a_par_must_be_within_reach(par, errors):
    assert said(changed(room([6], notch="right"), par=par)) == errors


def test_checks_hints_and_stars_count_what_a_followed_pack_shows(tmp_path):
    level = room(notch="right")  # three right turns, which the official pack shows
    assert fewest_shown([level], Effort()) is None
    levels = load_pack(pack_of(tmp_path, level, "tn36")).levels
    assert fewest_shown(levels, Effort()) == arcgames.check(tmp_path)[0].shortest_taught == 7
    assert len(advise(levels, [level.start], Effort()).moves) == 7


def test_a_level_played_alone_keeps_what_the_levels_before_it_showed():
    pack = load_pack("tn36")
    assert lessons_shown(pack.alone(6).levels) == lessons_shown(pack.levels) != lessons_shown(pack.levels[6:])


@pytest.mark.parametrize("name", ["re86", "nothing", "../tn36"])
def test_only_a_bundled_pack_of_the_same_game_can_be_followed(tmp_path, name):
    with pytest.raises(InputError, match=r"pack.yaml:2: there is no bundled tn36 pack"):
        load_pack(pack_of(tmp_path, room(), name))


def test_par_and_what_is_followed_travel_and_change_no_fingerprint(ui, tmp_path):
    (tmp_path / "pack").mkdir()
    folder = pack_of(tmp_path / "pack", changed(room(notch="right"), par=9), "tn36")
    write_zip(load_pack(folder), tmp_path / "sent.zip", playtest=True)
    ui.play(folder).move(Move(CLICK, 0, 0))
    (save,) = Path(os.environ["ARCGAMES_HOME"]).rglob("*.play")
    for pack in (load_pack(tmp_path / "sent.zip"), line_in(save).pack):
        assert (pack.levels[0].par, fewest_shown(pack.levels, Effort())) == (9, 7)
        assert pack.fingerprints == [room(notch="right").fingerprint]


def test_a_save_keeps_the_stored_counts(ui):
    ui.play("tn36").move(Move(CLICK, 0, 0))
    (save,) = Path(os.environ["ARCGAMES_HOME"]).rglob("*.play")
    assert line_in(save).pack.levels[6].taught == 23
