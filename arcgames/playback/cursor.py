"""A place on a timeline, which time moves on."""

from bisect import bisect_right

from arcgames.playback.timeline import HAIR, Scene, Timeline

OPENING, CLOSING = 1.0, 2.0  # seconds that a level's first and last boards are held
_QUICKEST_HOLD = 2  # however fast the plays go, there is time to read the results


class Cursor:
    """The window moves it by the clock, and an export by `wait`. Its seconds are those of the watcher."""

    def __init__(self, timeline: Timeline, speed: float = 1) -> None:
        self.timeline, self.speed = timeline, speed
        self.enter(0)

    def enter(self, beat: int) -> None:
        """Go to a beat's start."""
        self.beat = max(0, min(self.timeline.last, beat))
        self.round = self.timeline.round_at(self.beat)
        self.seconds = 0.0
        hurry = min(self.speed, _QUICKEST_HOLD)
        self._span = self.timeline.span(self.beat)
        self._lead = OPENING / hurry if self.opens_level else 0
        self.length = self._lead + self._span / self.speed + (CLOSING / hurry if self.ends_level else 0)

    def seek(self, beat: int) -> None:
        """Go to where a beat comes to rest. An opening rests at its start."""
        self.enter(beat)
        if self.ends_level or not self.opens_level:
            self.seconds = self.length

    def step_frame(self, by: int) -> None:
        """To the next picture, or to the one before."""
        starts = self._frame_starts()
        number = bisect_right(starts, self._played + HAIR) - 1 + by
        if not 0 <= number < len(starts):
            if not 0 <= self.beat + by <= self.timeline.last:
                return
            self.enter(self.beat + by)
            starts, number = self._frame_starts(), 0 if by > 0 else -1
        self.seconds = self._lead + starts[number] / self.speed

    def _frame_starts(self) -> list[float]:
        starts = [0.0]
        while (following := self.timeline.next_frame(self.beat, starts[-1])) <= self._span + HAIR:
            starts.append(following)
        return starts

    def skip_opening(self) -> None:
        self.seconds = max(self.seconds, self._lead)

    def set_speed(self, speed: float) -> None:
        share = self.seconds / self.length  # a beat always has some length
        self.speed = speed
        self.enter(self.beat)
        self.seconds = share * self.length

    def advance(self, seconds: float, stop: int | None = None) -> None:
        """No further than the end of beat `stop`."""
        stop = self.timeline.last if stop is None else stop
        seconds += self.seconds
        while seconds >= self.length and self.beat < stop:
            seconds -= self.length
            self.enter(self.beat + 1)
        self.seconds = min(seconds, self.length)

    @property
    def _played(self) -> float:
        return max(0, min(self._span, (self.seconds - self._lead) * self.speed))

    @property
    def scene(self) -> Scene:
        return self.timeline.scene(self.beat, self._played)

    @property
    def wait(self) -> float:
        """The seconds until the scene changes, or the beat ends."""
        change = self.timeline.next_change(self.beat, self._played)
        until = self._lead + change / self.speed if change <= self._span + HAIR else self.length
        return max(0, min(self.length, until) - self.seconds)

    @property
    def opens_level(self) -> bool:
        return self.beat == self.round.beats[0]

    @property
    def ends_level(self) -> bool:
        return self.beat == self.round.beats[-1]

    @property
    def at_rest(self) -> bool:
        """Whether this beat has had all its time."""
        return self.seconds >= self.length

    @property
    def played_out(self) -> bool:
        """Whether every board has come to rest at the level's end."""
        return self.ends_level and self._played >= self._span - HAIR

    @property
    def at_end(self) -> bool:
        return self.beat == self.timeline.last and self.at_rest
