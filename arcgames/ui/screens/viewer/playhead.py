"""A place in a replay, and the shortest solution kept in step beside it."""

from collections.abc import Callable
from enum import Enum

from arcgames.engine.actions import RESET, Status
from arcgames.engine.canvas import Canvas
from arcgames.records.pacing import WATCHING, Clip, Phase, Shot, in_step, shots
from arcgames.records.recordings.replay import Replay
from arcgames.records.recordings.steps import Step
from arcgames.ui.playback import Playback


class Landmark(Enum):
    """A step that is marked on the timeline."""

    RESET = "Reset"
    DEATH = "Death"
    LEVEL = "Level"


class Playhead:
    """Hands the playback one step at a time, so that a long replay is drawn only where it is looked at."""

    def __init__(self, replay: Replay, clock: Callable[[], float]) -> None:
        self.replay, self.steps = replay, replay.steps
        self.last = len(self.steps) - 1
        self.speed: float = 1
        self.rival: Callable[[int], Replay | None] = lambda level: None  # the solution to compare with
        self.landmarks = {index: kind for index in range(1, len(self.steps)) if (kind := self._landmark(index))}
        self.index = 0
        self.playback = Playback(clock, shots(replay.clip(0), WATCHING))
        self._rival_clip: Clip | None = None

    def _landmark(self, index: int) -> Landmark | None:
        before, step = self.steps[index - 1], self.steps[index]
        if step.new_play or self.replay.opens_level(index):
            return Landmark.LEVEL
        if step.status_known and step.status is Status.GAME_OVER and before.status is not Status.GAME_OVER:
            return Landmark.DEATH
        return Landmark.RESET if step.move and step.move.action is RESET else None

    def seek(self, index: int, frame: int = -1) -> None:
        self.index = max(0, min(self.last, index))
        clip, self._rival_clip = self.replay.clip(self.index), None
        if rival := self.rival(clip.level):
            theirs = rival.clip(min(clip.actions, len(rival.steps) - 1))
            if theirs.actions < clip.actions:  # it has finished, and rests on its cleared board
                theirs = theirs._replace(frames=theirs.frames[-1:])
            clip, self._rival_clip = in_step([clip, theirs])
        self.playback.show(shots(clip, WATCHING.faster(self.speed)), frame)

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

    def rival_canvas(self) -> Canvas | None:
        if self.shot.phase is Phase.OPENING:
            rival = self.rival(self.shot.level)
            return rival.frames(0)[-1] if rival else None
        return self._rival_clip.frames[self.playback.index] if self._rival_clip else None
