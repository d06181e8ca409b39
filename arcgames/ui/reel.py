"""An action's frames, shown one after another."""

from collections.abc import Sequence
from math import inf

from arcgames.engine.canvas import Canvas

CLEARED_HOLD = 0.7


class Reel:
    def __init__(self, frames: Sequence[Canvas], now: float = 0, interval: float = 0, cleared: bool = False) -> None:
        """With `cleared`, the last frame but one is the cleared board, and it stays up for a moment."""
        self.frames, self.interval, self.cleared = frames, interval, cleared
        self._go(0, now)

    def _go(self, index: int, now: float) -> None:
        self.index = index
        self.due = now + (CLEARED_HOLD if self.holding else self.interval) if self.running else inf

    @property
    def canvas(self) -> Canvas:
        return self.frames[self.index]

    @property
    def running(self) -> bool:
        return self.index < len(self.frames) - 1

    @property
    def holding(self) -> bool:
        return self.cleared and self.index == len(self.frames) - 2

    def advance(self, now: float) -> None:
        """One frame on, however late: none is ever dropped."""
        self._go(self.index + 1, self.due if now - self.due < self.interval else now)

    def skip(self, now: float) -> None:
        """To the end, or to the cleared board."""
        if self.running and not self.holding:
            self._go(len(self.frames) - 1 - self.cleared, now)
