"""Helpers for building small levels and reading their pictures."""

from arcgames.engine.document import Document
from arcgames.engine.level import read_level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.games import GAMES


def level_of(game, **data):
    return read_level(Document({"format": 1, "game": game, **data}), GAMES)


def play_of(*levels):
    return Playthrough(Pack("test", "Test", levels))


def crop(frame, x, y, w, h):
    """Part of a frame as rows of hex digits, with black as '.'."""
    return ["".join(f"{pixel:x}" for pixel in row).replace("5", ".") for row in frame[y : y + h, x : x + w]]
