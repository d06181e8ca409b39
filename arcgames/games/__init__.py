"""The games, and loading their levels."""

from functools import cache
from pathlib import Path

from arcgames.engine.errors import refuse, suggest
from arcgames.engine.game import AnyGame
from arcgames.engine.pack import Pack, bundled_names, read_pack
from arcgames.engine.playthrough import Playthrough
from arcgames.games.re86 import Re86
from arcgames.games.tn36 import Tn36

GAMES: dict[str, AnyGame] = {game.name: game for game in (Tn36(), Re86())}


def find_game(name: str) -> AnyGame:
    if name.lower() not in GAMES:
        raise refuse(f"unknown game '{name}'", suggest(name, GAMES))
    return GAMES[name.lower()]


def load_pack(source: str | Path) -> Pack:
    """A bundled pack by name, a pack folder, a zip of one, or one level file."""
    return read_pack(source, GAMES)


bundled_pack = cache(load_pack)  # those never change


def official_packs() -> list[Pack]:
    return [pack for pack in map(bundled_pack, bundled_names()) if pack.official]


def make(source: str | Path, level: int = 1) -> Playthrough:
    """Start playing a pack at a level, counted from 1."""
    pack = load_pack(source)
    return Playthrough(pack, pack.index(level))
