"""A place in a replay."""

from collections.abc import Callable
from enum import Enum

from arcgames.engine.actions import RESET, Status
from arcgames.playback.pacing import WATCHING, Shot, clip_at, shots
from arcgames.plays.play import Play, Step
from arcgames.ui.playback import Playback


class Landmark(Enum):
    """A step that is marked on the timeline."""

    RESET = "Reset"
    DEATH = "Death"
    LEVEL = "Level"


class Playhead:
    """Hands the playback one step at a time, so that a long replay is drawn only where it is looked at."""

    def __init__(self, replay: Play, clock: Callable[[], float]) -> None:
        self.replay, self.steps = replay, replay.steps
        self.last = len(self.steps) - 1
        self.speed: float = 1
        self.landmarks = {index: kind for index in range(1, len(self.steps)) if (kind := self._landmark(index))}
        self.index = 0
        self.playback = Playback(clock, shots(clip_at(replay, 0), WATCHING))

    def _landmark(self, index: int) -> Landmark | None:
        before, step = self.steps[index - 1], self.steps[index]
        if step.new_game or step.level > before.level:
            return Landmark.LEVEL
        if step.status_known and step.status is Status.GAME_OVER and before.status is not Status.GAME_OVER:
            return Landmark.DEATH
        return Landmark.RESET if step.move and step.move.action is RESET else None

    def seek(self, index: int, frame: int = -1) -> None:
        self.index = max(0, min(self.last, index))
        self.playback.show(shots(clip_at(self.replay, self.index), WATCHING.faster(self.speed)), frame)

    def play_on(self) -> None:
        self.playback.tick()
        if self.playback.finished and self.index < self.last:
            self.seek(self.index + 1, frame=0)

    def step_frame(self, by: int) -> None:
        if 0 <= self.playback.index + by < len(self.playback.shots):
            self.playback.seek(self.playback.index + by)
        elif 0 <= self.index + by <= self.last:
            self.seek(self.index + by, frame=0 if by > 0 else -1)

    def step_level(self, by: int) -> None:
        starts = [0, *(index for index, kind in self.landmarks.items() if kind is Landmark.LEVEL), self.last]
        if by > 0:
            self.seek(min((start for start in starts if start > self.index), default=self.index))
        else:
            self.seek(max((start for start in starts if start < self.index), default=self.index))

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def shot(self) -> Shot:
        return self.playback.shot

    @property
    def at_end(self) -> bool:
        return self.index == self.last and self.playback.on_last
