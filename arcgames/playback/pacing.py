"""How long each frame of an action stays up, and showing each for its time. Window and exports both go by this."""

import zlib
from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.actions import CLICK, SIDE, Move
from arcgames.engine.canvas import Canvas, blank
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Position, Transition, advance, picture
from arcgames.plays.play import Play

OTHER_GAMES_RATE = 10


class Clip(NamedTuple):
    """How one action looks."""

    move: Move | None  # None for a board on which nothing has happened
    frames: Sequence[Canvas]  # on the level that the move was made on
    frame_rate: int
    cleared: bool = False
    next_opening: Canvas | None = None

    @property
    def all_frames(self) -> list[Canvas]:
        return [*self.frames, self.next_opening] if self.next_opening else list(self.frames)

    def without_next_level(self) -> "Clip":
        return self._replace(next_opening=None)


def opening_clip(pack: Pack, at: Position) -> Clip:
    return Clip(None, [picture(pack, at)], pack.game.frame_rate)


def clip_of(transition: Transition) -> Clip:
    pack = transition.pack
    next_opening = picture(pack, transition.after) if transition.opens_level else None
    return Clip(transition.move, transition.own_frames(), pack.game.frame_rate, transition.cleared, next_opening)


class Pace(NamedTuple):
    """The seconds that a board rests."""

    after_key: float
    after_click: float
    cleared: float
    opening: float
    animation_speed: float = 1

    def after(self, move: Move) -> float:
        return self.after_click if move.action is CLICK else self.after_key

    def faster(self, times: float) -> "Pace":
        rests = self.after_key / times, self.after_click / times, self.cleared / times, self.opening / times
        return Pace(*rests, self.animation_speed * times)


WATCHING = Pace(after_key=0.16, after_click=0.4, cleared=0.8, opening=0.8)
SHOWING = Pace(after_key=0.11, after_click=0.35, cleared=0.7, opening=0)
PLAYING_LIVE = Pace(after_key=0, after_click=0, cleared=0.7, opening=0)


class Phase(Enum):
    """What a shot is of."""

    MOVING = auto()
    RESTING = auto()
    CLEARED = auto()
    OPENING = auto()


class Shot(NamedTuple):
    """One frame, how long it stays, and the move that it is of."""

    canvas: Canvas
    seconds: float
    phase: Phase
    move: Move | None = None
    first: bool = False  # of its move's frames


def shots(clip: Clip, pace: Pace) -> list[Shot]:
    """Frames go by at the game's own rate, and the last one rests."""
    if clip.move is None:
        phase, rest = Phase.OPENING, pace.opening
    elif clip.cleared:
        phase, rest = Phase.CLEARED, pace.cleared
    else:
        phase, rest = Phase.RESTING, pace.after(clip.move)
    interval = 1 / clip.frame_rate / pace.animation_speed
    timed = [
        Shot(canvas, interval, Phase.MOVING, clip.move, first=number == 0) for number, canvas in enumerate(clip.frames)
    ]
    timed[-1] = timed[-1]._replace(seconds=rest, phase=phase)
    if clip.next_opening:
        timed.append(Shot(clip.next_opening, pace.opening, Phase.OPENING))
    return timed


def frame_rate_of(play: Play) -> int:
    return play.pack.game.frame_rate if play.pack else OTHER_GAMES_RATE


def clip_at(play: Play, number: int) -> Clip:
    """How a step looks."""
    step, before = play.steps[number], play.steps[max(0, number - 1)]
    if play.pack and step.position and before.position:
        if step.move is None or step.new_game:
            return opening_clip(play.pack, step.position)._replace(move=step.move)
        return clip_of(advance(play.pack, before.position, step.move))
    stored = bytearray(zlib.decompress(step.stored)) if step.stored else blank(palette.BLACK)
    frames = [stored[start : start + SIDE * SIDE] for start in range(0, len(stored), SIDE * SIDE)]
    if step.level > before.level and len(frames) > 1:
        return Clip(step.move, frames[:-1], frame_rate_of(play), True, frames[-1])
    return Clip(step.move, frames, frame_rate_of(play))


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
