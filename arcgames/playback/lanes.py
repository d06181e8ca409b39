"""One play on a timeline: what it shows at each moment."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import NamedTuple

from arcgames.engine.actions import Move, Status
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.playback.pacing import WATCHING, Clip, clip_at, frame_rate_of
from arcgames.plays.identity import key_of, same_levels
from arcgames.plays.play import Play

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


class Lane:
    """A play's runs, under the numbers that their levels have in the timeline's pack."""

    def __init__(self, play: Play, pack: Pack | None) -> None:
        self.play, self.name, self.runs = play, play.name, play.by_level()
        if pack and play.pack and pack is not play.pack:
            # Two versions of a level are not one race.
            pairs = same_levels(list(map(key_of, play.pack.levels)), list(map(key_of, pack.levels)))
            runs = ((pairs[level], run) for level, run in self.runs.items() if level in pairs)
            self.runs = {level: run for level, run in runs if run.fingerprint == pack.levels[level].fingerprint}
        self._clip = 0, clip_at(play, 0)

    def actions(self, level: int) -> int:
        return self.runs[level].actions if level in self.runs else 0

    def clears(self, level: int) -> bool:
        return level in self.runs and self.runs[level].cleared

    @property
    def notes(self) -> list[str]:
        left_out = sum(run.actions for run in self.play.runs) - sum(map(self.actions, self.runs))
        why = (
            "It starts the game again, and each level is shown once"
            if self.play.runs[-1].game
            else "It has other levels too"
        )
        return [*self.play.notes, f"{why}: {count(left_out, 'action')} not shown."] if left_out else self.play.notes

    @cached_property
    def thinks(self) -> bool:
        return any(step.reasoning for step in self.play.steps)

    @cached_property
    def timed(self) -> bool:
        """Whether its file says when each action was made."""
        seconds = [self.play.steps[number].seconds for run in self.runs.values() for number in run.steps[1:]]
        return any(seconds) and all(each is not None and 0 <= each < inf for each in seconds)

    def times(self, level: int) -> Sequence[float]:
        """The seconds from the level's opening to each action. A play with no times goes at the viewer's pace."""
        made = range(1, self.actions(level) + 1)
        if not self.timed:
            return list(accumulate(self.lasts(level, number - 1) or WATCHING.after_click for number in made))
        seconds = (self.play.steps[self.runs[level].first + number].seconds or 0.0 for number in made)
        return list(accumulate(seconds, lambda before, now: max(now, before + _LEAST_GAP), initial=0.0))[1:]

    def clip(self, level: int, made: int) -> Clip:
        index = self.runs[level].first + made
        kept = self._clip  # read once, as an export may be drawing this lane in another thread
        if kept[0] != index:
            kept = self._clip = index, clip_at(self.play, index)
        return kept[1]

    def animation(self, level: int, made: int) -> float:
        """The seconds until an action's board comes to rest."""
        return (len(self.clip(level, made).frames) - 1) / frame_rate_of(self.play) if made else 0

    def lasts(self, level: int, made: int) -> float:
        """The seconds that an action is shown for, at the viewer's pace."""
        move = self.clip(level, made).move
        return self.animation(level, made) + WATCHING.after(move) if made and move else 0

    def glimpse(self, level: int, made: int, age: float) -> Glimpse:
        """`age` seconds after it has made that many actions on the level."""
        if level not in self.runs:
            is_out = level > max(self.runs) and not self.runs[max(self.runs)].passed
            return Glimpse(self._last_board, Standing.OUT) if is_out else Glimpse(None, Standing.ABSENT)
        run, clip = self.runs[level], self.clip(level, made)
        step = self.play.steps[run.first + made]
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
        return Glimpse(canvas, standing, made, move, frame == 0, thinking=step.reasoning if made else "")

    @cached_property
    def _last_board(self) -> Canvas:
        return clip_at(self.play, self.play.last_pictured(self.runs[max(self.runs)].last)).all_frames[-1]
