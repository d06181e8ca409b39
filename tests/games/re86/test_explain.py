import subprocess
import sys
from random import Random

from arcgames.engine.actions import ACT, DOWN, LEFT, UP, Move
from arcgames.engine.canvas import FRAME
from arcgames.engine.explainer import MarkKind
from arcgames.games import load_pack
from support import level_of

OFFICIAL = load_pack("re86").levels
GAME = OFFICIAL[0].game


def moves(*actions):
    return [Move(action) for action in actions]


def three_pieces(**more):
    pieces = [
        {"shape": "cross", "colour": "yellow", "at": [30, 30], "size": 13},
        {"shape": "line", "colour": "red", "at": [39, 30], "size": 7},
        {"shape": "line", "colour": "red", "at": [12, 12], "size": 7},
    ]
    dots = [{"colour": "yellow", "at": at} for at in ([24, 30], [30, 30], [36, 30], [3, 60])]
    return level_of("re86", pieces=pieces, dots=dots, **more)


def test_a_solution_is_told_piece_by_piece():
    level = three_pieces(pads=[{"colour": "blue", "at": [10, 14]}])
    assert GAME.explainer.narrate(level.puzzle, level.start, moves(UP, UP, LEFT, ACT, ACT, DOWN, ACT)) == [
        "yellow cross: up 2, left 1",
        "next piece, 2 times",
        "red line (piece 3): down 1 (ends blue)",
        "next piece",
    ]


def test_the_lens_tells_covered_dots_from_spoiled_ones():
    level = three_pieces()
    marks = GAME.explainer.lens(level.puzzle, level.start)
    on_dots = {mark.box.middle: (mark.kind, mark.bad) for mark in marks if mark.kind != MarkKind.LABEL}
    assert on_dots == {
        (24, 30): (MarkKind.TICK, False),
        (30, 30): (MarkKind.RING, True),  # it is under the marker
        (36, 30): (MarkKind.TICK, True),
    }
    labels = [mark for mark in marks if mark.kind == MarkKind.LABEL]
    assert [label.text for label in labels] == ["1", "2", "3"]
    assert all(outline.box.holds(*label.box.middle) for outline, label in zip(level.start.outlines, labels))


def test_the_lens_stays_on_the_board_and_off_the_marker():
    random = Random(0)
    tiny = level_of(
        "re86",
        pieces=[{"shape": "X", "colour": "red", "at": [0, 0], "size": 3}],
        dots=[{"colour": "red", "at": [1, 1]}],
    )
    for level in (*OFFICIAL, tiny):
        state = level.start
        for move in random.choices(GAME.moves(level.puzzle), k=20):
            marker = state.outlines[state.selected].middle
            for mark in GAME.explainer.lens(level.puzzle, state):
                assert FRAME.holds(*mark.box.middle)
                assert mark.kind == MarkKind.RING or not mark.box.holds(*marker)
            for _ in range(5):
                state = GAME.step(level.puzzle, state, move)


def test_the_official_levels_bring_up_their_topics_in_turn():
    assert [GAME.explainer.topics(level.puzzle) - {"basics"} for level in OFFICIAL] == [
        set(),
        {"shapes"},
        {"shapes", "sharing"},
        {"shapes", "pads"},
        {"shapes", "pads"},
        {"bending", "squashing"},
        {"pads", "bending", "squashing"},
        {"pads", "squashing"},
    ]


def test_playing_does_not_import_the_solver():
    code = "import sys, arcgames.games.re86; print([name for name in sys.modules if 're86' in name])"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "re86.rules" in loaded
    assert not any(f"re86.{name}" in loaded for name in ("solve", "tables", "generate"))
