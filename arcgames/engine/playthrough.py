"""Playing a pack: levels in order, RESET, counting, undo and redo, for every game."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.actions import CLICK, RESET, SIDE, Action, Move, Status, make_move
from arcgames.engine.canvas import Canvas
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.score import game_score

Frame = NDArray[np.uint8]
PLAYING, WIN, GAME_OVER = Status
_SHAPE, _BYTE = (SIDE, SIDE), np.dtype(np.uint8)


class Position(NamedTuple):
    """Everything about a play at one moment."""

    level: int  # an index
    state: Any
    status: Status = PLAYING
    actions: int = 0  # spent on this level, over all attempts
    cleared: tuple[tuple[int, int], ...] = ()  # (level index, actions spent on it)

    @property
    def levels_completed(self) -> int:
        return self.level + (self.status is WIN)


class Result(NamedTuple):
    frames: list[Frame]
    state: Status
    levels_completed: int


def as_frame(canvas: Canvas | bytes) -> Frame:
    return np.ndarray(_SHAPE, _BYTE, canvas)


def opening(pack: Pack, level: int = 0) -> Position:
    return Position(level, pack.levels[level].start)


def advance(pack: Pack, at: Position, move: Move, frames: list[Canvas] | None = None) -> Position:
    """The position after a move. Its animation is drawn only if there is a list to add it to."""
    index, state, status, actions, cleared = at
    level = pack.levels[index]
    game = level.game
    if move.action is RESET:
        at = opening(pack) if status is WIN else Position(index, level.start, PLAYING, actions + 1, cleared)
    elif status is not PLAYING:
        return at
    elif move.action not in game.actions:
        at = Position(index, state, status, actions + 1, cleared)
    else:
        after = game.step(level.puzzle, state, move)
        actions += 1
        if frames is not None:
            frames += game.animate(level.puzzle, state, move, after)
        if not after.cleared:
            return Position(index, after, PLAYING if after.left > 0 else GAME_OVER, actions, cleared)
        cleared = (*cleared, (index, actions))
        if index + 1 == len(pack.levels):
            return Position(index, after, WIN, actions, cleared)
        at = Position(index + 1, pack.levels[index + 1].start, PLAYING, 0, cleared)
    if frames is not None:
        frames.append(picture(pack, at))
    return at


def picture(pack: Pack, at: Position) -> Canvas:
    level = pack.levels[at.level]
    return level.game.draw(level.puzzle, at.state)


def score(pack: Pack, at: Position) -> float | None:
    """Rated against the human baseline or, for a level that has none, its shortest count."""
    return game_score([level.human or level.shortest for level in pack.levels], dict(at.cleared))


class Playthrough:
    """A play of a pack, with all its history."""

    def __init__(self, pack: Pack, first_level: int = 0) -> None:
        self.pack = pack
        self.positions = [opening(pack, first_level)]
        self.moves: list[Move] = []
        self.undone: list[Move] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def level(self) -> Level:
        return self.pack.levels[self.position.level]

    @property
    def frame(self) -> Frame:
        return as_frame(picture(self.pack, self.position))

    @property
    def score(self) -> float | None:
        return score(self.pack, self.position)

    def step(self, action: Action | str | int, x: int | None = None, y: int | None = None) -> Result:
        frames: list[Canvas] = []
        try:
            move = make_move(action, x, y)
        except ValueError:
            if CLICK in self.pack.game.actions:
                raise
            move = make_move(action, 0, 0)  # a game that takes no clicks does not care where one is
        at = self.play(move, frames)
        return Result([np.ndarray(_SHAPE, _BYTE, canvas) for canvas in frames], at.status, at.levels_completed)

    def play(self, move: Move, frames: list[Canvas] | None = None) -> Position:
        before = self.positions[-1]
        after = advance(self.pack, before, move, frames)
        if after is not before:
            self.positions.append(after)
            self.moves.append(move)
            self.undone.clear()
        return after

    def undo(self) -> bool:
        if not self.moves:
            return False
        self.positions.pop()
        self.undone.append(self.moves.pop())
        return True

    def redo(self) -> bool:
        if not self.undone:
            return False
        self.moves.append(self.undone.pop())
        self.positions.append(advance(self.pack, self.position, self.moves[-1]))
        return True

    def copy(self) -> "Playthrough":
        twin = Playthrough(self.pack)
        twin.positions, twin.moves, twin.undone = self.positions.copy(), self.moves.copy(), self.undone.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Playthrough":
        """Levels and positions never change, so they are shared."""
        return self.copy()

    def level_began(self) -> int:
        """How many moves had been made when the present level opened."""
        return len(self.moves) - self.position.actions

    def attempt_began(self, made: int | None = None) -> int:
        """How many moves had been made when the attempt opened: the present one, or that after `made` moves."""
        made = len(self.moves) if made is None else made
        first = made - self.positions[made].actions
        return next((i + 1 for i in reversed(range(first, made)) if self.moves[i].action is RESET), first)
