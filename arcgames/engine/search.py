"""What every solver shares: its limits, its answer, and a plain search for games that have no better."""

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from arcgames.engine.actions import Move, PuzzleT, StateT

if TYPE_CHECKING:
    from arcgames.engine.game import Game

MAX_STATES = 500_000
_SPARE_BUDGET = 2  # every state searched gets this, so that none runs out and the budget tells no two apart


class Exhausted(Exception):
    """A search was cancelled, or met its limit of time, work or memory."""


class OutOfMemory(Exhausted):
    """A search met its limit of memory, so more time would not help."""


class Effort:
    """A search's limits, and the best it has found so far. Another thread may read it and cancel."""

    def __init__(self, seconds: float = 60, work: float = float("inf"), on_tick: Callable[[], None] | None = None):
        self.started = time.monotonic()
        self.seconds = seconds
        self.work_left = work  # in rough microseconds; unlike time, the same on every machine
        self.on_tick = on_tick
        self.cancelled = False
        self.best: tuple[Move, ...] | None = None

    def restart(self) -> None:
        """Count time from now."""
        self.started = time.monotonic()

    def tick(self, work: int = 1) -> None:
        self.work_left -= work
        if self.on_tick:
            self.on_tick()
        if self.cancelled or self.work_left < 0 or time.monotonic() - self.started > self.seconds:
            raise Exhausted


class Proof(NamedTuple):
    """The fewest moves that clear a puzzle given budget enough, or None and the reason."""

    moves: tuple[Move, ...] | None
    reason: str = ""


Solver = Callable[[StateT, Effort], Proof]


def breadth_first(game: "Game[PuzzleT, StateT]", puzzle: PuzzleT, start: StateT, effort: Effort) -> Proof:
    """Try every move from every state, nearest states first."""
    moves = game.moves(puzzle)
    start = start.with_left(_SPARE_BUDGET)
    came_from: dict[StateT, tuple[StateT, Move] | None] = {start: None}
    queue = deque([start])
    while queue:
        effort.tick()
        if len(came_from) > MAX_STATES:
            raise OutOfMemory
        state = queue.popleft()
        for move in moves:
            after = game.step(puzzle, state, move).with_left(_SPARE_BUDGET)
            if after.cleared:
                path = [move]
                while link := came_from[state]:
                    state, earlier_move = link
                    path.append(earlier_move)
                return Proof(tuple(reversed(path)))
            if after not in came_from:
                came_from[after] = state, move
                queue.append(after)
    return Proof(None, "no sequence of actions clears it")
