"""The patterns that the player has seen at work, read from their saved plays like any other record."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from arcgames.engine.errors import InputError
from arcgames.engine.game import AnyGame
from arcgames.engine.search import Effort
from arcgames.plays.saves.history import Play
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.reading import read_play


def patterns_in(play: Play) -> set[int]:
    patterns: set[int] = set()
    for level, state, move in play.moves_seen():
        if move.action in level.game.actions:
            patterns |= level.game.explainer.patterns_seen(level.puzzle, state, move)
    return patterns


def patterns_saved(library: Library, game: AnyGame, effort: Effort) -> set[int]:
    """Those of all the player's own plays of a game. A tester's are not theirs."""
    patterns: set[int] = set()
    for summary in library.plays():
        effort.tick()
        if summary.standing.has_moves and not summary.heading.blind:
            # A file that has just been replaced by a later one of the same play takes nothing with it.
            with suppress(InputError, OSError):
                name, found = _read(summary.path, summary.path.stat().st_size)
                if name == game.name:
                    patterns |= found
    return patterns


@lru_cache(4096)
def _read(path: Path, size: int) -> tuple[str, set[int]]:
    """A play's file only ever grows, so its size says whether it has to be read again."""
    play = read_play(path)
    return play.line.pack.game.name, patterns_in(play)
