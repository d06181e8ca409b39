"""Advice that would harm a level if it were wrong."""

import pytest

from arcgames.engine.explainer import names_of
from arcgames.engine.search import Effort
from arcgames.workbench.checking import CHECKS, check_luck
from arcgames.workbench.editing import part_at
from support import level_of, review

BUT_LUCK = [check for check in CHECKS if check is not check_luck]
LEFT, RIGHT = ({"colour": "green", "at": [x, 29], "size": 3} for x in (20, 38))
BY_THE_LEFT = "left 2, right 2, up 3"


def painting(*pads, **data):
    """A red cross has to turn green, and go three steps up."""
    pieces = [{"shape": "cross", "colour": "red", "at": [30, 30], "size": 7}]
    return level_of("re86", budget=40, pieces=pieces, dots=[{"colour": "green", "at": [30, 18]}], pads=[*pads], **data)


def walk(picture, *shows, **data):
    demos = [{"program": [instruction], "at": [3, 3]} for instruction in shows]
    ends = {"block": {"at": [0, 0]}, "target": {"at": [len(picture.split("/")[0]) - 1, 0]}}
    return level_of("tn36", map=picture.replace("/", "\n") + "\n", demos=demos, **ends | data)


def advice(level):
    found = review(level, Effort(), checks=BUT_LUCK)
    assert not found.errors
    return [part.label for part in found.unneeded], [warning.text for warning in found.warnings]


def test_a_shortcut_is_blamed_on_the_pad_that_allows_it():
    unneeded, (text,) = advice(painting(LEFT, RIGHT | {"at": [29, 22]}, solution=BY_THE_LEFT))
    assert unneeded == []
    assert text.endswith("on the green pad at the top and never touches the green pad at the left")


def test_a_shortcut_is_blamed_on_the_save_square_that_allows_it():
    level = walk("..S../..S..", "up", columns=3, solution="right, right, down; right, right, up")
    unneeded, (text, *_) = advice(level)
    assert unneeded == []
    assert "stops on the save square at the top," in text and "never stops on the save square at the bottom" in text


@pytest.mark.parametrize("picture", [".#.", ".v."])
@pytest.mark.parametrize("solution", ["", "right 2"])
def test_what_has_to_be_jumped_is_not_to_be_removed(picture, solution):
    assert advice(walk(picture, "right 2", "up", solution=solution)) == ([], [])


def test_what_only_a_secret_does_without_is_not_to_be_removed():
    unneeded, (text,) = advice(walk(".#./...", "up", columns=4))
    assert (unneeded, "which no demo has shown" in text) == ([], True)


@pytest.mark.parametrize(
    ("solution", "labels", "keep"),
    [("", ["pads[0]", "pads[1]"], "keep one,"), (BY_THE_LEFT, ["pads[1]"], "keep the green pad at the left,")],
)
def test_either_twin_may_go_but_not_both(solution, labels, keep):
    unneeded, (text,) = advice(painting(LEFT, RIGHT, solution=solution))
    assert (unneeded, "but not without both" in text, keep in text) == (labels, True, True)


def test_a_thing_that_is_simply_spare_is_told_apart_from_twins():
    _, (spare, twins) = advice(painting(LEFT, {"colour": "blue", "at": [50, 50]}, RIGHT))
    assert "without the blue pad; remove it" in spare
    assert "without the green pad at the left or the green pad at the right, but not" in twins


@pytest.mark.parametrize(
    ("level", "text"),
    [
        (painting(LEFT | {"decoy": True}), "the green pad is marked as a decoy, but the level cannot be cleared"),
        (
            painting(LEFT | {"decoy": True}, solution=BY_THE_LEFT),
            "the green pad is marked as a decoy, but the solution",
        ),
        (walk(".S.", columns=1, switches=2, decoys=[[1, 0]]), "the save square is marked as a decoy, but the level"),
    ],
)
def test_a_decoy_that_is_needed_draws_a_warning(level, text):
    assert [warning.startswith(text) for warning in advice(level)[1]] == [True]


def test_a_decoy_that_only_misleads_draws_none():
    assert advice(painting(LEFT, RIGHT | {"decoy": True}, solution=BY_THE_LEFT)) == ([], [])


def test_things_are_named_by_where_they_are_only_if_others_look_the_same():
    assert part_at(painting(LEFT), ("pads", 0)).name == "the green pad"
    assert part_at(painting(LEFT, RIGHT), ("pads", 1)).name == "the green pad at the right"
    assert part_at(walk("....../##..##/......"), ("map", 1, 1)).name == "the wall at the left"
    assert names_of([("pad", (0.1, 0.1)), ("pad", (0.3, 0.15)), ("pad", (0.5, 0.5))]) == [
        "the left-hand pad at the top left",
        "the right-hand pad at the top left",
        "the pad in the middle",
    ]
    assert len(set(names_of([("pad", (0.1, 0.1))] * 32))) == 32
