"""One named play, cut into its levels."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import NamedTuple

from arcgames.engine.actions import Move, Status
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import count
from arcgames.playback.pacing import WATCHING, Clip
from arcgames.plays.formats.replay import Replay

LONGEST_NAME = 40
_LEAST_GAP = 0.001  # between actions that a file stamps with one time


class Outcome(Enum):
    """How a play stands on the level that is showing."""

    PLAYING = auto()
    GAME_OVER = auto()
    CLEARED = auto()
    STOPPED = auto()  # the play goes no further
    OUT = auto()  # it stopped on an earlier level
    ABSENT = auto()  # it starts on a later one


class Glimpse(NamedTuple):
    """One play at one moment."""

    canvas: Canvas | None
    outcome: Outcome
    actions: int = 0  # on this level
    move: Move | None = None
    pressed: bool = False  # the move has only just been made
    seconds: int | None = None  # on this level, by its file's clock
    thinking: str = ""


class Lane:
    """A play and its name. A level that it visits twice is shown as `Replay.stays` chooses."""

    def __init__(self, name: str, replay: Replay) -> None:
        self.name, self.replay = name, replay
        self.stays = replay.stays()
        self._clip = 0, replay.clip(0)

    def actions(self, level: int) -> int:
        return len(self.stays[level]) - 1 if level in self.stays else 0

    def clears(self, level: int) -> bool:
        if not self.actions(level):
            return False
        last = self.stays[level][-1]
        return self.replay.opens_level(last) or self.replay.steps[last].status is Status.WIN

    @property
    def notes(self) -> list[str]:
        left_out = len(self.replay.steps) - 1 - sum(map(self.actions, self.stays))
        again = f"It starts the game again, and each level is shown once: {count(left_out, 'action')} not shown."
        return [*self.replay.notes, again] if left_out else self.replay.notes

    @cached_property
    def thinks(self) -> bool:
        return any(step.reasoning for step in self.replay.steps)

    @cached_property
    def timed(self) -> bool:
        """Whether its file says when each action was made."""
        seconds = [self.replay.steps[index].deed.seconds for stay in self.stays.values() for index in stay[1:]]
        return any(seconds) and all(each is not None and 0 <= each < inf for each in seconds)

    def times(self, level: int) -> Sequence[float]:
        """The seconds from the level's opening to each action. A play with no times goes at the viewer's pace."""
        made = range(1, self.actions(level) + 1)
        if not self.timed:
            return list(accumulate(self.lasts(level, number - 1) or WATCHING.after_click for number in made))
        seconds = (self.replay.steps[self.stays[level][number]].deed.seconds or 0.0 for number in made)
        return list(accumulate(seconds, lambda before, now: max(now, before + _LEAST_GAP), initial=0.0))[1:]

    def clip(self, level: int, made: int) -> Clip:
        index = self.stays[level][made]
        kept = self._clip  # read once, as an export may be drawing this lane in another thread
        if kept[0] != index:
            kept = self._clip = index, self.replay.clip(index)
        return kept[1]

    def animation(self, level: int, made: int) -> float:
        """The seconds until an action's board comes to rest."""
        return (len(self.clip(level, made).frames) - 1) / self.replay.frame_rate if made else 0

    def lasts(self, level: int, made: int) -> float:
        """The seconds that an action is shown for, at the viewer's pace."""
        move = self.clip(level, made).move
        return self.animation(level, made) + WATCHING.after(move) if made and move else 0

    def glimpse(self, level: int, made: int, age: float) -> Glimpse:
        """`age` seconds after it has made that many actions on the level."""
        if level not in self.stays:
            return Glimpse(self._last_board, Outcome.OUT) if level > min(self.stays) else Glimpse(None, Outcome.ABSENT)
        stay, clip = self.stays[level], self.clip(level, made)
        step = self.replay.steps[stay[made]]
        frames = clip.frames if made else clip.all_frames[-1:]
        frame = int(min(len(frames) - 1, age * clip.frame_rate))
        outcome = Outcome.PLAYING
        if frame == len(frames) - 1:
            ended = made == len(stay) - 1
            if ended and self.clears(level):
                outcome = Outcome.CLEARED
            elif step.status is Status.GAME_OVER and step.status_known:
                outcome = Outcome.GAME_OVER
            elif ended:
                outcome = Outcome.STOPPED
        canvas = frames[frame] if step.has_picture else None
        move = step.move if made and outcome is Outcome.PLAYING else None
        return Glimpse(canvas, outcome, made, move, frame == 0, thinking=step.reasoning if made else "")

    @cached_property
    def _last_board(self) -> Canvas:
        return self.replay.frames(self.replay.last_pictured(self.stays[max(self.stays)][-1]))[-1]
