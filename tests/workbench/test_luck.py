"""Random play in bulk, against the rules."""

from random import Random

import numpy as np
import pytest

from arcgames.engine.search import Effort
from arcgames.engine.workshop import play_plainly
from arcgames.games import load_pack
from arcgames.workbench.luck import ATTEMPTS, Luck, measure_luck, percent
from support import level_of


def piece(shape, colour, x, y, **more):
    return {"shape": shape, "colour": colour, "at": [x, y], "size": 7, **more}


def re86(pieces, dots, **more):
    dots = [{"colour": colour, "at": [x, y]} for colour, x, y in dots]
    return level_of("re86", budget=30, pieces=pieces, dots=dots, **more)


def tn36(picture, target, **more):
    rows = picture.replace("/", "\n") + "\n"
    return level_of("tn36", budget=60, map=rows, block={"at": [0, 0]}, target=target, **more)


LEVELS = {
    "marker": re86([piece("cross", "red", 30, 30)], [("red", 33, 30)]),
    "edge": re86([piece("X", "red", 3, 3)], [("red", 0, 6)]),
    "opening": re86([piece("open X", "red", 30, 30), piece("line", "red", 30, 36)], [("red", 30, 30), ("red", 33, 36)]),
    "spoiling": re86(
        [piece("cross", "red", 30, 30), piece("square", "blue", 30, 30, selected=True), piece("line", "red", 30, 33)],
        [("red", 33, 30), ("blue", 27, 33)],
    ),
    "paint and walls": re86(
        [piece("cross", "red", 30, 30), piece("square", "red", 30, 27)],
        [("green", 27, 30)],
        pads=[{"colour": "green", "at": [35, 26], "size": 3}, {"colour": "blue", "at": [21, 30], "size": 3}],
        walls=[{"at": [28, 34], "size": 5}],
    ),
    "saves": tn36(".S../.#S.", {"at": [3, 1]}, columns=2, switches=2),
    "beams": tn36("..../.S.</....", {"at": [1, 2]}, columns=4, switches=3, preset=["down"]),
    "tabs": tn36(".S.", {"at": [1, 0], "notch": "left"}, columns=2, switches=3, demos=[{"program": [2], "at": [0, 0]}]),
}


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_the_same_moves_clear_the_same_attempts_as_on_the_rules(level):
    game, puzzle, attempts = level.game, level.puzzle, 1000
    turns = np.random.default_rng(1).integers(len(game.moves(puzzle)), size=(level.start.left, attempts))
    expected = play_plainly(game, puzzle, attempts, turns, Effort())
    assert 0 < expected.sum() < attempts
    assert game.workshop.bulk_play(puzzle, Effort())(attempts, turns, Effort()).tolist() == expected.tolist()


@pytest.mark.parametrize("name", ["marker", "saves"])
def test_luck_agrees_with_plain_random_play(name):
    level, random, attempts, clears = LEVELS[name], Random(1), 2000, 0
    moves = level.game.moves(level.puzzle)
    for _ in range(attempts):
        state = level.start
        while state.left and not state.cleared:
            state = level.game.step(level.puzzle, state, random.choice(moves))
        clears += state.cleared
    share = measure_luck(level, Effort()).share
    assert abs(clears / attempts - share) < 4 * (share * (1 - share) / attempts) ** 0.5


def test_luck_is_seeded():
    level = load_pack("tn36").levels[0]
    luck = measure_luck(level, Effort())
    assert luck == measure_luck(level, Effort())
    assert (luck.attempts, round(luck.share, 3)) == (ATTEMPTS, 0.004)


def test_the_bar_and_the_wording():
    assert [Luck(clears, ATTEMPTS).over_bar for clears in (10, 11)] == [False, True]
    assert list(map(percent, (0, 0.00001, 0.0642, 1))) == ["0%", "0.001%", "6.4%", "100%"]
