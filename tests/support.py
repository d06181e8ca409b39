"""Helpers for building small levels and reading their pictures."""

import json
from pathlib import Path

import arcgames
from arcgames.engine.actions import RESET, Move
from arcgames.engine.document import Document
from arcgames.engine.level import read_level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Loose
from arcgames.games import GAMES


def level_of(game, **data):
    return read_level(Document({"format": 1, "game": game, **data}), GAMES)


def play_of(*levels):
    return Playthrough(Pack(Loose(), "Test", levels))


def crop(frame, x, y, w, h):
    """Part of a frame as rows of hex digits, with black as '.'."""
    return ["".join(f"{pixel:x}" for pixel in row).replace("5", ".") for row in frame[y : y + h, x : x + w]]


def toolkit_rows(name, moves):
    """Each line's data as the official toolkit would record these moves."""
    game = arcgames.make(name)

    def row(move, frames, first=False):
        return {
            "game_id": game.pack.official,
            "state": game.position.status.name,
            "levels_completed": game.position.levels_completed if frames else 0,
            "action_input": {"id": move.action.name, "data": move.where(), "reasoning": None},
            "full_reset": first,
            "frame": [frame.tolist() for frame in frames],
        }

    return [row(Move(RESET), [game.frame], True), *(row(move, game.step(*move).frames) for move in moves)]


def write_rows(path, rows):
    path.write_bytes("".join(json.dumps({"data": row}) + "\n" for row in rows).encode())
    return path


STORED = Path(__file__).parent / "stored" / "format-1"
