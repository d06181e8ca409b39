"""A step of a replay."""

from collections.abc import Iterator
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Canvas
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Playthrough, Position, advance, opening, picture


class Step(NamedTuple):
    move: Move | None  # None for the opening
    position: Position | None  # None where the recording is not of our rules
    status: Status
    levels_completed: int
    actions: int  # so far, on the level that the move was made on
    reasoning: str = ""
    new_play: bool = False
    stored: bytes = b""  # its frames, compressed, if there is no position to draw them from


def opening_step(position: Position, move: Move | None = None, reasoning: str = "") -> Step:
    return Step(move, position, PLAYING, position.level, 0, reasoning, move is not None)


def take(pack: Pack, at: Position, move: Move, full: bool, frames: list[Canvas] | None, reasoning: str = "") -> Step:
    """One step on our rules. A full reset starts a new play and costs nothing."""
    if move.action is RESET and (full or at.status is WIN):
        if frames is not None:
            frames.append(picture(pack, opening(pack)))
        return opening_step(opening(pack), move, reasoning)
    after = advance(pack, at, move, frames)
    # Twice as quick as Step(...), which counts in a file of millions of actions.
    return tuple.__new__(
        Step, (move, after, after.status, after.levels_completed, at.actions + 1, reasoning, False, b"")
    )


def steps_of(play: Playthrough) -> Iterator[Step]:
    yield opening_step(play.positions[0])
    for at, move in zip(play.positions, play.moves):
        yield take(play.pack, at, move, False, None)
