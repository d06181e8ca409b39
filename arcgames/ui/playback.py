"""The one player of timed frames, for live play, the demo and replays."""

from collections.abc import Callable, Sequence
from math import inf

from arcgames.playback.pacing import Phase, Shot


class Playback:
    """Shows shots one after another, each for its time. None is ever dropped, however late a tick comes."""

    def __init__(self, clock: Callable[[], float], shots: Sequence[Shot]) -> None:
        self.clock = clock
        self.index = 0
        self.due = inf  # when the present shot's time is up
        self.show(shots)

    def show(self, shots: Sequence[Shot], index: int = 0) -> None:
        """In place of whatever was showing."""
        self.shots = list(shots)
        self.seek(index)

    def seek(self, index: int) -> None:
        self._start(index % len(self.shots), self.clock())

    def skip(self) -> None:
        """Past the frames of an animation, to where the board rests."""
        if self.shot.phase is Phase.MOVING:
            self.seek(next(i for i in range(self.index, len(self.shots)) if self.shots[i].phase is not Phase.MOVING))

    def tick(self) -> bool:
        """Whether a shot's time was up."""
        now = self.clock()
        if now < self.due:
            return False
        if self.on_last:
            self.due = inf
        else:
            on_time = now - self.due < self.shot.seconds
            self._start(self.index + 1, self.due if on_time else now)
        return True

    def _start(self, index: int, now: float) -> None:
        self.index = index
        self.due = inf if self.on_last and not self.shot.seconds else now + self.shot.seconds

    @property
    def shot(self) -> Shot:
        return self.shots[self.index]

    @property
    def on_last(self) -> bool:
        return self.index == len(self.shots) - 1

    @property
    def finished(self) -> bool:
        """Whether the last shot has had its time. It stays up."""
        return self.due == inf
