"""Playing a pack: levels in order, RESET, counting, the official score, undo and redo, for every game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy import ndarray
from numpy.typing import NDArray

from arcgames.engine.actions import CLICK, RESET, SIDE, Action, Move, State, Status, make_move
from arcgames.engine.canvas import Canvas
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack

LEVEL_CAP = 115.0
Frame = NDArray[np.uint8]
PLAYING, WIN, GAME_OVER = Status
_SHAPE, _BYTE = (SIDE, SIDE), np.dtype(np.uint8)


def level_score(baseline: int, actions: int) -> float:
    return min(LEVEL_CAP, 100 * (baseline / actions) ** 2)


def game_score(baselines: Sequence[int | None], cleared: Mapping[int, int]) -> float | None:
    """The score for the actions spent on each cleared level, by index. None if one of those has no baseline."""
    earned = 0.0
    for index, actions in cleared.items():
        baseline = baselines[index]
        if baseline is None:
            return None
        earned += (index + 1) * level_score(baseline, actions)
    ceiling = 100 * sum(index + 1 for index in cleared)
    return min(earned, ceiling) / sum(range(1, len(baselines) + 1))


class Position(Struct, frozen=True, gc=False):
    """Everything about a play at one moment.

    What every step makes is a Struct, which is built and read three times as fast as a named tuple.
    """

    level: int  # an index
    state: State
    status: Status = PLAYING
    actions: int = 0  # spent on this level, over all attempts
    cleared: tuple[tuple[int, int], ...] = ()  # (level index, actions spent on it)

    @property
    def levels_completed(self) -> int:
        return self.level + 1 if self.status is WIN else self.level


class Result(NamedTuple):
    """What `step` gives a Python program."""

    frames: list[Frame]
    state: Status
    levels_completed: int


def as_frame(canvas: Canvas | bytes) -> Frame:
    return ndarray(_SHAPE, _BYTE, canvas)


def opening(pack: Pack, level: int = 0) -> Position:
    return Position(level, pack.levels[level].start)


class Transition(Struct, frozen=True, gc=False):
    """What one move did. Its frames are drawn only when they are asked for."""

    pack: Pack
    before: Position
    move: Move
    ended: Position  # how the move left the level that it was made on
    after: Position  # the same, unless that level was cleared and the next has opened

    @property
    def cleared(self) -> bool:
        return len(self.ended.cleared) > len(self.before.cleared)

    @property
    def opens_level(self) -> bool:
        return self.after is not self.ended

    @property
    def wasted(self) -> bool:
        """Whether it cost an action and did nothing else."""
        level = self.pack.levels[self.before.level]
        if self.after is self.before or self.cleared or self.move.action is RESET:
            return False
        if self.move.action not in level.game.actions:
            return True
        return level.game.explainer.wasted(level.puzzle, self.before.state, self.move, self.ended.state)

    def frames(self) -> list[Canvas]:
        """As the official games give them: a level that is cleared ends with the next one's opening."""
        before, move, ended = self.before, self.move, self.ended
        if ended is before:
            return []
        level = self.pack.levels[before.level]
        if move.action not in level.game.actions:
            return [picture(self.pack, ended)]
        frames = level.game.animate(level.puzzle, before.state, move, ended.state)
        return frames if self.after is ended else [*frames, picture(self.pack, self.after)]

    def own_frames(self) -> list[Canvas]:
        """The animation on the level that the move was made on."""
        return replace(self, after=self.ended).frames()


def advance(pack: Pack, at: Position, move: Move) -> Transition:
    """The rules that all games share: RESET, counting, game over, and one level after another."""
    level, action, actions = pack.levels[at.level], move.action, at.actions + 1
    if action is RESET:
        ended = opening(pack) if at.status is WIN else Position(at.level, level.start, PLAYING, actions, at.cleared)
    elif at.status is not PLAYING:
        ended = at
    elif action not in level.game.actions:
        ended = replace(at, actions=actions)
    else:
        state = level.game.step(level.puzzle, at.state, move)
        if state.cleared:
            return _clearing(pack, at, move, state)
        ended = Position(at.level, state, PLAYING if state.left > 0 else GAME_OVER, actions, at.cleared)
    return Transition(pack, at, move, ended, ended)


def _clearing(pack: Pack, at: Position, move: Move, state: State) -> Transition:
    actions, following = at.actions + 1, at.level + 1
    cleared = (*at.cleared, (at.level, actions))
    if following == len(pack.levels):
        won = Position(at.level, state, WIN, actions, cleared)
        return Transition(pack, at, move, won, won)
    ended = Position(at.level, state, PLAYING, actions, cleared)
    return Transition(pack, at, move, ended, Position(following, pack.levels[following].start, PLAYING, 0, cleared))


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
        try:
            move = make_move(action, x, y)
        except ValueError:
            if CLICK in self.pack.game.actions:
                raise
            move = make_move(action, 0, 0)  # a game that takes no clicks does not care where one is
        transition = self.play(move)
        frames: list[Frame] = []
        for canvas in transition.frames():
            frames.append(ndarray(_SHAPE, _BYTE, canvas))
        after = transition.after
        return Result(frames, after.status, after.levels_completed)

    def play(self, move: Move) -> Transition:
        before = self.positions[-1]
        transition = advance(self.pack, before, move)
        if transition.after is not before:
            self.positions.append(transition.after)
            self.moves.append(move)
            self.undone.clear()
        return transition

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
        self.positions.append(advance(self.pack, self.position, self.moves[-1]).after)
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
