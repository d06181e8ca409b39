"""A step of a replay."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Canvas
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Playthrough, Position, advance, opening, picture
from arcgames.plays.formats.extras import UNKNOWN, at_opening
from arcgames.plays.saves.history import Deed

_new = tuple.__new__  # twice as quick as Step(...), which counts in a file of millions of actions


class Step(NamedTuple):
    """One move, and what came of it."""

    move: Move | None  # None for the opening
    position: Position | None  # None where the recording is not of our rules
    status: Status
    levels_completed: int
    actions: int  # so far, on the level that the move was made on
    reasoning: str = ""  # the thinking that led to it, which several steps in a row may share
    new_play: bool = False
    stored: bytes = b""  # its frames, compressed, if there is no position to draw them from
    deed: Deed = UNKNOWN
    status_known: bool = True  # False where the file does not say, and our rules may not be its own

    @property
    def time(self) -> float | None:
        """In Unix seconds, if the file says."""
        return self.deed.time

    @property
    def has_picture(self) -> bool:
        return bool(self.position or self.stored)


def opening_step(position: Position, move: Move | None = None, reasoning: str = "", time: float | None = None) -> Step:
    return Step(move, position, PLAYING, position.level, 0, reasoning, move is not None, deed=at_opening(time))


def take(
    pack: Pack,
    at: Position,
    move: Move,
    full: bool,
    frames: list[Canvas] | None,
    reasoning: str = "",
    deed: Deed = UNKNOWN,
) -> Step:
    """One step on our rules. A full reset starts a new play and costs nothing."""
    if move.action is RESET and (full or at.status is WIN):
        if frames is not None:
            frames.append(picture(pack, opening(pack)))
        return opening_step(opening(pack), move, reasoning, deed.time)
    transition = advance(pack, at, move)
    if frames is not None:
        frames += transition.frames()
    return step_to(transition.after, at, move, reasoning, deed)


def step_to(after: Position, at: Position, move: Move, reasoning: str, deed: Deed) -> Step:
    status = after.status
    completed = after.level if status is PLAYING else after.levels_completed
    return _new(Step, (move, after, status, completed, at.actions + 1, reasoning, False, b"", deed, True))


def steps_of(play: Playthrough, deeds: Sequence[Deed] = (), started: float | None = None) -> Iterator[Step]:
    yield opening_step(play.positions[0], time=started)
    for (at, after), move, deed in zip(pairwise(play.positions), play.moves, deeds or repeat(UNKNOWN)):
        if at.status is WIN:
            yield opening_step(after, move, time=deed.time)
        else:
            yield step_to(after, at, move, "", deed)


def deed_to_follow(step: Step, before: Step | None) -> Deed:
    """What the next move's deed follows on from: time and help are counted afresh on each level."""
    cleared = before is not None and step.levels_completed > before.levels_completed
    return at_opening(step.deed.time) if cleared else step.deed
