"""Many attempts at once on the rules themselves, for a game that has no tables."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.search import Effort
from arcgames.engine.state import PuzzleT, StateT

if TYPE_CHECKING:
    from arcgames.engine.game import Game


def play_plainly(
    game: "Game[PuzzleT, StateT]", puzzle: PuzzleT, attempts: int, turns: Iterable[NDArray[np.intp]], effort: Effort
) -> NDArray[np.bool_]:
    moves = game.moves(puzzle)

    @lru_cache(10_000)
    def step(state: StateT, move: int) -> StateT:
        return state if state.cleared else game.step(puzzle, state, moves[move])

    states = [game.start(puzzle)] * attempts
    for turn in turns:
        effort.tick(attempts)
        states = list(map(step, states, turn.tolist()))
    return np.array([state.cleared for state in states])
