"""How often random play clears a level."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.level import Level
from arcgames.engine.search import Effort

ATTEMPTS = 100_000
BAR = 10_000  # the ARC Prize asks that random play clears a level at most once in so many attempts
_AT_ONCE = 20_000  # their arrays fit the processor's cache


class Luck(NamedTuple):
    """How many single attempts cleared the level, with each action drawn evenly from the game's moves."""

    clears: int
    attempts: int

    @property
    def share(self) -> float:
        return self.clears / self.attempts

    @property
    def over_bar(self) -> bool:
        return self.clears * BAR > self.attempts


def percent(share: float) -> str:
    return f"{float(f'{100 * share:.2g}'):g}%"


def measure_luck(level: Level, effort: Effort) -> Luck:
    """The same on every machine. Raises Exhausted."""
    play = level.game.workshop.bulk_play(level.puzzle, effort)
    moves = len(level.game.moves(level.puzzle))
    source = np.random.PCG64(0)
    luck = Luck(0, 0)
    while luck.attempts < ATTEMPTS:
        cleared = play(_AT_ONCE, _turns(source, moves, level.start.left), effort)
        luck = Luck(luck.clears + int(cleared.sum()), luck.attempts + _AT_ONCE)
    return luck


def _turns(source: np.random.PCG64, moves: int, budget: int) -> Iterator[NDArray[np.intp]]:
    """From raw bits, which numpy keeps the same in every version: 16 for a move."""
    for _ in range(budget):
        draws = source.random_raw(_AT_ONCE // 4).view(np.uint16).astype(np.intp)
        draws *= moves
        draws >>= 16
        yield draws
