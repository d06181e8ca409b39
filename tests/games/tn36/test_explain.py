"""What tn36 tells players and designers: solutions in words, the lens, lessons and warnings."""

import pytest

from arcgames.engine.canvas import FRAME
from arcgames.engine.explainer import MarkKind
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import GAMES, load_pack
from support import level_of, review

GAME = GAMES["tn36"]
OFFICIAL = load_pack("tn36").levels


def small(picture, **data):
    data = {"block": {"at": [0, 0]}, "target": {"at": [4, 0]}, "columns": 4} | data
    return level_of("tn36", map=picture.replace("/", "\n") + "\n", **data)


def lens_of(level, kind):
    return [mark for mark in GAME.explainer.lens(level.puzzle, level.start) if mark.kind == kind]


def path_squares(level):
    (path,) = lens_of(level, MarkKind.PATH)
    board = level.puzzle.layout.board
    return [((x - board.x - 2) / 4, (y - board.y - 2) / 4) for x, y in path.points]


def test_a_solution_is_told_run_by_run():
    level = small("..S..", columns=2, switches=2, preset=["down"])
    assert GAME.explainer.narrate(level.puzzle, level.start, judge(level, Effort()).moves) == [
        "Run 1: right, right (saves the block at [2, 0])",
        "  flip column 1 switch 1; column 2 switch 2",
        "Run 2: right, right (clears the level)",
        "  flip nothing",
    ]


def test_on_a_cleared_board_the_lens_shows_no_run_ahead():
    level = small(".....", preset=["right 2", "right 2"])
    cleared = GAME.step(level.puzzle, level.start, *judge(level, Effort()).moves)
    kinds = [mark.kind for mark in GAME.explainer.lens(level.puzzle, cleared)]
    assert [kind for kind in kinds if kind != MarkKind.CAPTION] == [MarkKind.TICK]


def test_the_lens_names_every_column_of_both_panels():
    level = small(".....", preset=[34, 4, "grow"], demos=[{"program": ["up", "red"], "at": [3, 3]}])
    labels = lens_of(level, MarkKind.CAPTION)
    assert [label.text for label in labels] == ["left", "nothing", "grow", "nothing", "up", "red"]
    assert tuple(label.box for label in labels[:4]) == level.puzzle.layout.columns


def test_the_lens_shows_a_wall_that_blocks_and_a_save():
    level = small("..#../..S..", preset=["right", "right", "down", "right"])
    square = level.puzzle.layout.square
    assert path_squares(level) == [(0, 0), (1, 0), (1, 1), (2, 1)]
    assert [(ring.box, ring.bad) for ring in lens_of(level, MarkKind.RING)] == [
        (square(2, 0), True),
        (square(2, 1), False),
    ]
    assert [label.text for label in lens_of(level, MarkKind.LABEL)] == ["blocked", "saved"]


def test_the_lens_stops_where_the_block_breaks():
    level = small("...../>....", preset=["right", "down", "right", "right"])
    assert path_squares(level) == [(0, 0), (1, 0), (1, 1), (2, 1)]
    assert [(label.text, label.bad) for label in lens_of(level, MarkKind.LABEL)] == [("breaks", True)]
    assert [shade.box for shade in lens_of(level, MarkKind.SHADE)] == [
        level.puzzle.layout.square(x, 1) for x in (1, 2, 3)
    ]


def test_the_lens_ticks_a_match_and_says_what_a_near_miss_lacks():
    assert lens_of(small(".....", preset=["right 2", "right 2"]), MarkKind.TICK)
    near = small(".....", preset=["right 2", "right 2", "half turn", "red"])
    assert not lens_of(near, MarkKind.TICK)
    assert [label.text for label in lens_of(near, MarkKind.LABEL)] == ["wrong notch, colour"]


def test_the_lens_stays_in_the_frame_when_the_block_does_not():
    level = small("." * 15, columns=7, preset=["left 2"] * 5 + ["up"] * 2)
    for mark in GAME.explainer.lens(level.puzzle, level.start):
        assert mark.box.w and mark.box.clipped(FRAME) == mark.box
        assert all(FRAME.holds(*point) for point in mark.points)


def test_the_official_levels_bring_up_their_own_topics():
    assert [" ".join(sorted(GAME.explainer.topics(level.puzzle) - {"basics"})) for level in OFFICIAL] == [
        "",
        "demos",
        "demos walls",
        "demos size walls",
        "colours demos size turns walls",
        "demos saves walls",
        "beams demos saves walls",
    ]


@pytest.mark.parametrize(
    ("level", "warning", "where"),
    [
        (small("...../..S.."), "the same 5 actions without the save square;", ("map", 1)),
        (small("...../..#.."), "the same 5 actions without the wall;", ("map", 1)),
        (small("...../>...."), "the same 5 actions without the emitter;", ("map", 1)),
        (small(".....", preset=["right"] * 4), "the preset clears the level", ("preset",)),
        (small("..>..", columns=3), "never fire", ("columns",)),
        (small(".....", demos=[{"program": [4], "at": [0, 0]}]), "demo 1 does nothing", ("demos", 0)),
        (small(".....", switches=2, demos=[{"program": ["up"], "at": [0, 1]}]), "of 6 switches", ("demos", 0)),
        (small("..S../...../...../S....", columns=1), "end on the save square", ("map", 3)),
    ],
)
def test_check_warns(level, warning, where):
    _, errors, warnings, *_ = review(level, Effort())
    assert not errors
    assert [remark.where for remark in warnings if warning in remark.text] == [where]


def test_check_is_quiet_when_everything_matters():
    demos = [{"program": ["right 2", "up"], "at": [0, 3]}]
    assert review(small("..S..", columns=1, demos=demos), Effort())[1:3] == ([], [])
    assert review(small(".##../.....", columns=6, demos=demos), Effort())[1:3] == ([], [])


def test_a_block_that_starts_on_its_target_is_an_error():
    (error,) = review(small("..", target={"at": [0, 0]}), Effort()).errors
    assert "already solved" in error.text
