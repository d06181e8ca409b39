"""Small recordings for the tests of plays side by side."""

import json

from arcgames.engine.actions import RESET, Move
from arcgames.plays.formats.extras import timestamp_of
from arcgames.plays.reading import read_play
from driver import solution

GAME_IDS = {"tn36": "tn36-ef4dde99", "re86": "re86-8af5384d"}


def solved(game, *levels):
    return [move for level in levels for move in solution(game, level)]


def recording(path, game, moves, gap=None, thinking=None):
    """`gap` is the seconds between its actions."""
    rows = []
    for number, move in enumerate([Move(RESET), *moves]):
        action = {"id": move.action.value, "data": move.where(), "reasoning": thinking and f"{thinking} {number}"}
        when = {} if gap is None else {"timestamp": timestamp_of(1e9 + number * gap)}
        rows.append({**when, "data": {"game_id": GAME_IDS[game], "full_reset": not number, "action_input": action}})
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def lane(path, game, moves, gap=None, thinking=None):
    return read_play(recording(path, game, moves, gap, thinking))
