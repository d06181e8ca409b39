"""Moves that are played for the player, at a pace that can be followed."""

from collections import deque
from collections.abc import Sequence
from math import inf

from arcgames.engine.actions import CLICK, Move

KEY_PACE, CLICK_PACE = 0.11, 0.35


class Script:
    def __init__(self, moves: Sequence[Move] = (), made: int = 0) -> None:
        """`made` is how many moves the play had when the script began."""
        self.moves = deque(moves)
        self.due = 0 if moves else inf
        self.first = self.last = made

    def take(self) -> Move:
        self.due, self.last = inf, self.last + 1
        return self.moves.popleft()

    def rest(self, now: float, speed: float) -> None:
        """The last move's animation is over."""
        if self.moves:
            self.due = now + (CLICK_PACE if self.moves[0].action is CLICK else KEY_PACE) / speed

    def stop(self) -> None:
        self.moves.clear()
        self.due = inf

    def undos(self, made: int) -> int:
        """One undo takes back all that was played, if nothing has been done since."""
        return self.last - self.first if made == self.last else 0
