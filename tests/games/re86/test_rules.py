import random

import pytest

from arcgames.games import load_pack
from arcgames.games.re86.shapes import outline_mask
from support import crop, level_of, play_of

WAYS = {"u": "ACTION1", "d": "ACTION2", "l": "ACTION3", "r": "ACTION4", "n": "ACTION5"}


def piece(shape, at, size, colour="red", **more):
    return {"shape": shape, "colour": colour, "at": at, "size": size, **more}


def played(moves, *pieces, **more):
    game = play_of(level_of("re86", **{"pieces": list(pieces), "dots": [{"colour": "red", "at": [60, 60]}]} | more))
    results = [game.step(WAYS[move]) for move in moves]
    return game, results[-1] if results else None


@pytest.mark.parametrize(
    ("shape", "picture"),
    [
        ("cross", "..8.. ..8.. 88088 ..8.. ..8.."),
        ("X", "8...8 .8.8. ..0.. .8.8. 8...8"),
        ("diamond", "..8.. .8.8. 8.0.8 .8.8. ..8.."),
        ("line", "..... ..... 88088 ..... ....."),
        ("square", "88888 8...8 8.0.8 8...8 88888"),
    ],
)
def test_shapes(shape, picture):
    assert crop(played("", piece(shape, [12, 12], 5))[0].frame, 10, 10, 5, 5) == picture.split()


def test_an_open_x_loses_its_middle_at_the_first_switch():
    pieces = piece("line", [40, 40], 5), piece("line", [40, 50], 5), piece("open X", [12, 12], 3)
    assert crop(played("", *pieces)[0].frame, 11, 11, 3, 3) == ["8.8", ".8.", "8.8"]
    assert crop(played("n", *pieces)[0].frame, 11, 11, 3, 3) == ["8.8", "...", "8.8"]


def test_the_middle_stays_on_the_board_and_a_refused_move_costs_a_step():
    game, _ = played("ll", piece("X", [3, 12], 5))
    assert crop(game.frame, 0, 10, 4, 5) == ["..8.", ".8..", "0...", ".8..", "..8."]
    assert game.position.state.left == 98


@pytest.mark.parametrize(
    ("move", "start", "end"),
    [
        ("l", (3, 30), (0, 30)),
        ("l", (2, 30), (2, 30)),
        ("r", (60, 30), (63, 30)),
        ("r", (61, 30), (61, 30)),
        ("u", (30, 3), (30, 0)),
        ("u", (30, 2), (30, 2)),
        ("d", (30, 60), (30, 63)),
        ("d", (30, 61), (30, 61)),
    ],
)
def test_the_middle_may_reach_each_edge_but_not_pass_it(move, start, end):
    game, _ = played(move, piece("X", list(start), 5))
    assert game.position.state.outlines[0].middle == end


def test_choosing_the_next_piece_costs_a_step():
    assert played("nn", piece("X", [12, 12], 5))[0].position.state.left == 98


@pytest.mark.parametrize(
    ("move", "size", "wall", "box"),
    [
        ("r", (8, 7), [24, 18], (19, 14, 5, 10)),
        ("r", (7, 8), [24, 18], (20, 16, 4, 11)),
        ("r", (6, 8), [24, 18], (17, 16, 6, 8)),
        ("d", (7, 8), [18, 24], (14, 19, 10, 5)),
        ("d", (8, 7), [18, 24], (16, 20, 11, 4)),
        ("d", (8, 6), [18, 24], (16, 17, 8, 6)),
    ],
)
def test_a_squash_needs_seven_pixels_and_an_odd_side_grows_up_or_left(move, size, wall, box):
    game, _ = played(move, piece("square", [20, 20], size[0], height=size[1]), walls=[{"at": wall, "size": 5}])
    assert game.position.state.outlines[0].box == box


@pytest.mark.parametrize(
    ("move", "size", "wall", "lines"),
    [("l", 7, [5, 13], (0, 3)), ("u", 7, [13, 5], (3, 0)), ("r", 6, [17, 13], (3, 3)), ("d", 6, [13, 17], (3, 3))],
)
def test_a_bend_may_take_a_line_to_the_edge_of_its_box_but_not_out(move, size, wall, lines):
    game, _ = played(move, piece("cross", [13, 13], size), walls=[{"at": wall, "size": 5}])
    form = game.position.state.outlines[0].form
    assert (form.column, form.row) == lines


def test_a_square_squashes_against_a_wall():
    game, _ = played("r", piece("square", [13, 13], 7), walls=[{"at": [17, 11], "size": 5}])
    assert crop(game.frame, 10, 7, 8, 10) == [
        "...8888.",
        "...8..8.",
        "...8..8.",
        "...8..8.",
        "...8..81",
        "...8.081",
        "...8..81",
        "...8..81",
        "...8..81",
        "...8888.",
    ]
    assert game.step("ACTION4").frames[0][:63].tolist() == game.frame[:63].tolist()
    assert game.position.state.outlines == game.positions[1].state.outlines  # now too thin to squash


def test_a_cross_hit_side_on_leaves_that_line_behind():
    game, _ = played("r", piece("cross", [13, 13], 7), walls=[{"at": [14, 16], "size": 5}])
    assert crop(game.frame, 10, 11, 10, 4) == ["...8......", "...8......", "...8880888", "...8......"]


def test_a_cross_hit_tip_first_moves_only_its_other_line():
    game, _ = played("r", piece("cross", [13, 13], 7), walls=[{"at": [17, 13], "size": 5}])
    assert crop(game.frame, 10, 11, 7, 4) == ["......8", "......8", "8880888", "......8"]


@pytest.mark.parametrize("shape", ["X", "diamond", "line"])
def test_a_wall_stops_other_shapes(shape):
    game, _ = played("r", piece(shape, [13, 13], 7), walls=[{"at": [17, 10]}])
    assert game.position.state.outlines == game.level.puzzle.outlines


def test_paint_spreads_from_the_pad_a_pixel_a_frame():
    _, result = played("r", piece("line", [10, 12], 5), pads=[{"colour": "blue", "at": [15, 10]}])
    rows = [crop(frame, 11, 12, 5, 1)[0] for frame in result.frames]
    assert rows == ["88889", "88899", "88999", "89999", "99999", "99099"]


def test_a_piece_on_two_pads_changes_colour_on_every_move():
    pads = [{"colour": "blue", "at": [8, 10], "size": 9}, {"colour": "green", "at": [40, 10], "size": 9}]
    game, _ = played("rlr", piece("line", [28, 12], 41), pads=pads)
    assert [position.state.colours for position in game.positions] == [(8,), (9,), (14,), (9,)]


def test_the_marker_or_a_piece_on_top_spoils_a_dot():
    dots = [{"colour": "red", "at": [15, 12]}]
    assert played("r", piece("line", [12, 12], 9), dots=dots)[1].state.name == "NOT_FINISHED"
    assert played("rr", piece("line", [12, 12], 9), dots=dots)[1].state.name == "WIN"
    red, blue = piece("line", [12, 15], 9, selected=True), piece("line", [18, 12], 9, "blue")
    assert played("u", red, blue, dots=dots)[1].state.name == "NOT_FINISHED"
    assert played("u", blue, red, dots=dots)[1].state.name == "WIN"


def test_the_bar_empties_and_the_game_ends():
    game, result = played("ud", piece("X", [12, 12], 5), budget=4)
    assert crop(game.frame, 0, 63, 64, 1) == ["f" * 32 + "1" * 32]
    assert result.state.name == "NOT_FINISHED"
    assert played("udud", piece("X", [12, 12], 5), budget=4)[1].state.name == "GAME_OVER"


@pytest.mark.parametrize("index", [5, 6, 7])
def test_no_walk_puts_a_piece_in_a_wall_or_changes_its_girth(index):
    level, rng = load_pack("re86").levels[index], random.Random(index)
    state, moves = level.start, level.game.moves(level.puzzle)
    girths = [outline.form.w + outline.form.h for outline in state.outlines]
    for _ in range(600):
        move = rng.choice(moves)
        for _ in range(rng.randint(1, 6)):
            state = level.game.step(level.puzzle, state, move)
            assert not any(outline_mask(outline) & level.puzzle.any_wall for outline in state.outlines)
    assert [outline.form.w + outline.form.h for outline in state.outlines] == girths
