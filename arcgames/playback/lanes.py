"""One play on a timeline: what it shows at each moment."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import NamedTuple

from arcgames.engine.actions import Move, Status
from arcgames.engine.canvas import Canvas
from arcgames.engine.pack import Pack
from arcgames.playback.pacing import WATCHING, Clip, clip_at, frame_rate_of
from arcgames.plays.identity import key_of, same_levels
from arcgames.plays.play import LevelRun, Play

_LEAST_GAP = 0.001  # between actions that a file stamps with one time


class Standing(Enum):
    """How a play stands on the level that is showing."""

    PLAYING = auto()
    GAME_OVER = auto()
    CLEARED = auto()
    SHOWN = auto()  # "Show me" got it past the level
    STOPPED = auto()  # the play goes no further
    OUT = auto()  # it stopped on an earlier level
    ABSENT = auto()  # it has no run on this one, as when it starts later


class Glimpse(NamedTuple):
    """One play at one moment."""

    canvas: Canvas | None
    standing: Standing
    actions: int = 0  # on this level
    move: Move | None = None
    pressed: bool = False  # the move has only just been made
    seconds: int | None = None  # on this level, by its file's clock
    thinking: str = ""
    step: int | None = None  # its number in the play


class Lane:
    """A play's runs, under the numbers that their levels have in the timeline's pack."""

    def __init__(self, play: Play, pack: Pack | None) -> None:
        self.play, self.name = play, play.name
        self.runs = play.by_level()
        if pack and play.pack and pack is not play.pack:
            # Two versions of a level are not one race.
            pairs = same_levels(list(map(key_of, play.pack.levels)), list(map(key_of, pack.levels)))
            runs = ((pairs[level], run) for level, run in self.runs.items() if level in pairs)
            self.runs = {level: run for level, run in runs if run.fingerprint == pack.levels[level].fingerprint}
        self._clip = 0, clip_at(play, 0)

    @cached_property
    def thinks(self) -> bool:
        return any(step.reasoning for step in self.play.steps)

    @cached_property
    def timed(self) -> bool:
        """Whether its file says when each action was made."""
        seconds = [step.seconds for step in self.play.steps if step.actions]
        return any(seconds) and all(each is not None and 0 <= each < inf for each in seconds)

    def times(self, run: LevelRun) -> Sequence[float]:
        """The seconds from the level's opening to each action. A play with no times goes at the viewer's pace."""
        if not self.timed:
            return list(accumulate(self.lasts(run, made) or WATCHING.after_click for made in range(run.actions)))
        seconds = (self.play.steps[number].seconds or 0.0 for number in run.steps[1:])
        return list(accumulate(seconds, lambda before, now: max(now, before + _LEAST_GAP), initial=0.0))[1:]

    def _clip_at(self, number: int) -> Clip:
        kept = self._clip  # read once, as an export may be drawing this lane in another thread
        if kept[0] != number:
            kept = self._clip = number, clip_at(self.play, number)
        return kept[1]

    def animation(self, run: LevelRun | None, made: int) -> float:
        """The seconds until an action's board comes to rest."""
        return (len(self._clip_at(run.first + made).frames) - 1) / frame_rate_of(self.play) if run and made else 0

    def lasts(self, run: LevelRun | None, made: int) -> float:
        """The seconds that an action is shown for, at the viewer's pace."""
        move = self.play.steps[run.first + made].move if run and made else None
        return self.animation(run, made) + WATCHING.after(move) if move else 0

    def away(self, level: int) -> Glimpse:
        """On a level that it has no run on."""
        last = self.runs[max(self.runs)]
        if level < max(self.runs) or last.passed:
            return Glimpse(None, Standing.ABSENT)
        return Glimpse(self._clip_at(self.play.last_pictured(last.last)).all_frames[-1], Standing.OUT)

    def glimpse(self, run: LevelRun, made: int, age: float) -> Glimpse:
        """`age` seconds after it has made that many actions on the level."""
        step, clip = self.play.steps[run.first + made], self._clip_at(run.first + made)
        frames = clip.frames if made else clip.all_frames[-1:]
        frame = int(min(len(frames) - 1, age * clip.frame_rate))
        standing = Standing.PLAYING
        if frame == len(frames) - 1:
            ended = made == run.actions
            if ended and run.passed:
                standing = Standing.CLEARED if run.cleared else Standing.SHOWN
            elif step.status is Status.GAME_OVER and step.status_known:
                standing = Standing.GAME_OVER
            elif ended:
                standing = Standing.STOPPED
        canvas = frames[frame] if step.has_picture else None
        move = step.move if made and standing is Standing.PLAYING else None
        return Glimpse(canvas, standing, made, move, frame == 0, None, step.reasoning if made else "", run.first + made)
