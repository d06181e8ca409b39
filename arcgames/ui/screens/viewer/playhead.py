"""A place in a replay, and the shortest solution kept in step beside it."""

from collections.abc import Callable, Sequence

from arcgames.engine.actions import RESET, Status
from arcgames.engine.canvas import Canvas
from arcgames.records.recordings.replay import Replay
from arcgames.records.recordings.steps import Step


class Playhead:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.steps = replay, replay.steps
        self.last = len(self.steps) - 1
        self.rival: Callable[[int], Replay | None] = lambda level: None  # the solution to compare with
        self.marks = {index: kind for index in range(1, len(self.steps)) if (kind := self._mark(index))}
        self.seek(0)

    def _mark(self, index: int) -> str:
        before, step = self.steps[index - 1], self.steps[index]
        if step.new_play or self.replay.opens_level(index):
            return "level"
        if step.status_known and step.status is Status.GAME_OVER and before.status is not Status.GAME_OVER:
            return "death"
        return "reset" if step.move and step.move.action is RESET else ""

    def seek(self, index: int, to_start: bool = False) -> None:
        self.index = max(0, min(self.last, index))
        own = list(self.replay.frames(self.index))
        self.clears = self.replay.opens_level(self.index) and len(own) > 1
        self.frames: Sequence[Canvas] = own
        self.rival_frames: Sequence[Canvas] = ()
        if rival := self.rival(self.replay.level_after(self.index - self.clears)):
            made = min(self.step.actions, len(rival.steps) - 1)
            self.rival_frames = rival.frames(made) if made == self.step.actions else rival.frames(made)[-1:]
            # Our side waits on its last frame while the other's longer animation finishes.
            rest = len(own) - self.clears
            self.frames = own[:rest] + own[rest - 1 : rest] * (len(self.rival_frames) - rest) + own[rest:]
        self.frame = 0 if to_start else len(self.frames) - 1

    def step_frame(self, by: int) -> None:
        if 0 <= self.frame + by < len(self.frames):
            self.frame += by
        elif 0 <= self.index + by <= self.last:
            self.seek(self.index + by, to_start=by > 0)

    def step_level(self, by: int) -> None:
        starts = [0, *(index for index, kind in self.marks.items() if kind == "level"), self.last]
        self.seek(next((start for start in starts[::by] if (start - self.index) * by > 0), self.index))

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def resting(self) -> bool:
        return self.frame == len(self.frames) - 1

    @property
    def on_new_level(self) -> bool:
        return self.clears and self.resting

    @property
    def level(self) -> int:
        """The index of the level in the picture."""
        return self.replay.level_after(self.index - (self.clears and not self.resting))

    @property
    def actions(self) -> int:
        return 0 if self.on_new_level else self.step.actions

    @property
    def canvas(self) -> Canvas:
        return self.frames[self.frame]

    def rival_canvas(self) -> Canvas | None:
        if self.on_new_level:
            rival = self.rival(self.level)
            return rival.frames(0)[-1] if rival else None
        return self.rival_frames[min(self.frame, len(self.rival_frames) - 1)] if self.rival_frames else None
