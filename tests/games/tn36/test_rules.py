import random

import pytest
from msgspec.structs import replace

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.palette import BLUE, LIGHT_BLUE
from arcgames.games.tn36 import rules
from support import crop, level_of, play_of


def board(picture, program, **more):
    """A level from a picture in which B is the block. The target is out of the way unless it is given."""
    rows = picture.split()
    y = next(y for y, row in enumerate(rows) if "B" in row)
    data = {"block": {"at": [rows[y].index("B"), y]}, "target": {"at": [rows[y].index("B"), y], "colour": "white"}}
    text = "\n".join(rows).replace("B", ".")
    return level_of("tn36", **data | {"map": text, "preset": program, "columns": len(program)} | more)


def after_run(level):
    """The map with the block where its run ends: B if it is whole, X if it broke."""
    puzzle = level.puzzle
    block, broken, _ = rules.run(puzzle.terrain, puzzle.block, puzzle.preset)[-1]
    covers = {(block.x + dx, block.y + dy) for dx in range(block.size) for dy in range(block.size)}
    rows = enumerate(puzzle.terrain.rows)
    return " ".join("".join("BX"[broken] if (x, y) in covers else m for x, m in enumerate(row)) for y, row in rows)


def run(game):
    return game.step("ACTION6", *game.level.puzzle.layout.run.middle)


@pytest.mark.parametrize(
    ("before", "program", "after"),
    [
        ("B.. ...", ["right", "down"], "... .B."),
        ("B#. ...", ["right", "down"], ".#. B.."),
        ("B#.", ["right 2"], ".#B"),
        ("B+.", ["right"], ".B."),
        ("B#.", ["up", "right", "right", "down"], ".#B"),
        ("B.. ...", ["grow"], "BB. BB."),
        ("B.. .#.", ["grow"], "B.. .#."),
        ("B..", ["shrink", 4, 11], "..B"),
        ("B<.", ["right", "right"], ".X."),
        ("B... ...< ....", ["down", "down", "nothing", "nothing"], ".... ...< B..."),
        ("B... ...< ....", ["nothing", "nothing", "down", "down"], ".... X..< ...."),
        ("B... ...< ....", ["nothing", "nothing", "down"], ".... B..< ...."),
        ("B.... ....<", ["nothing", "nothing", "down", "nothing"], "..... B...<"),
        (".v ..  B.", ["nothing", "nothing", "nothing", "right"], ".v .. .X"),
    ],
)
def test_runs(before, program, after):
    assert after_run(board(before, program)) == after


def test_ending_on_a_save_square_keeps_place_facing_and_colour_until_reset():
    game = play_of(board("BS.", ["right", "half turn", "red"]))
    start = game.position.state.block
    run(game)
    assert game.position.state.block == replace(start, x=1, notch=2, colour=8)
    game.step("RESET")
    assert game.position.state.block == start


@pytest.mark.parametrize("program", [["right", "right"], ["right", "grow"]])
def test_passing_over_a_save_square_or_ending_large_saves_nothing(program):
    game = play_of(board("BS. ...", program))
    run(game)
    assert game.position.state.block == game.level.puzzle.block


def test_frames_of_a_run():
    game = play_of(board("B.", ["right"], target={"at": [1, 0]}))
    layout = game.level.puzzle.layout
    frames = run(game).frames
    squares = [crop(frame, layout.board.x, layout.board.y, 8, 4) for frame in frames]
    assert squares[0] == ["bbbb4444", "bbbb4444", "bbbb4444", "b..b4bb4"]
    assert squares[1] == squares[3] == squares[4] == ["...bbbbb"] * 4
    assert squares[2] == ["...eeeee"] * 4
    assert frames[0][layout.run.middle[::-1]] == LIGHT_BLUE
    assert frames[1][layout.columns[0].y, layout.columns[0].x] == BLUE


def test_the_last_click_is_carried_out_and_a_loss_repeats_its_frame():
    assert run(play_of(board("B.", ["right"], target={"at": [1, 0]}, budget=1))).state.name == "WIN"
    lost = play_of(board("B.", ["right"], budget=1)).step("ACTION6", 0, 0)
    assert (lost.state.name, len(lost.frames)) == ("GAME_OVER", 2)


def test_every_layout_fits_the_frame_and_its_switches_show():
    rng = random.Random(1)
    for _ in range(150):
        demos = [{"program": ["up"] * rng.randint(1, 6), "at": [3, 3]} for _ in range(rng.randint(0, 5))]
        width, height = rng.randint(1, 7 if demos else 15), rng.randint(1, 7)
        columns, switches = rng.randint(1, 6 if demos else 7), rng.randint(1, 6)
        picture = ("B" + " ".join(["." * width] * height)[1:]).strip()
        game = play_of(board(picture, ["nothing"] * columns, switches=switches, demos=demos))
        layout = game.level.puzzle.layout
        pixels = [point for box in (layout.board, *layout.hotspots) for point in box.points()]
        assert len(set(pixels)) == len(pixels)
        assert all(0 <= x < 64 and 2 < y < 64 for x, y in pixels)
        switch = layout.hotspots[rng.randrange(layout.run_spot)]
        before = game.frame
        game.play(Move(CLICK, *switch.middle))
        changed = (before != game.frame)[2:].nonzero()
        assert [switch.holds(x, y + 2) for y, x in zip(*changed)] == [True] * 3
