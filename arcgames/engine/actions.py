"""What a player can do, how a person writes it ("up 4, next, click 26 42"), and how a game can stand."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, IntEnum
from itertools import groupby
from typing import NamedTuple, Protocol, Self, TypeVar

from arcgames.engine.errors import printable, refuse, suggest, whole

SIDE = 64
MOST_MOVES = 9999  # no budget is larger
_STEP = re.compile(r"(action ?\d|[a-z]+?)(?: ?[x×*]? ?([0-9]{1,4}))?")
_CLICK = re.compile(r"click ([0-9]{1,2}) ([0-9]{1,2})")


class Action(IntEnum):
    """The actions of ARC-AGI-3, by their official names and numbers."""

    RESET = 0
    ACTION1 = 1
    ACTION2 = 2
    ACTION3 = 3
    ACTION4 = 4
    ACTION5 = 5
    ACTION6 = 6
    ACTION7 = 7  # found in recordings of other ARC-AGI-3 games


class Status(Enum):
    """How a play stands, by the official names."""

    NOT_FINISHED = "NOT_FINISHED"
    WIN = "WIN"
    GAME_OVER = "GAME_OVER"


RESET, UP, DOWN, LEFT, RIGHT, ACT, CLICK, _ = Action
DIRECTIONS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
_WORDS = dict(zip(Action, ("restart", "up", "down", "left", "right", "next", "click", "action 7")))


class Move(NamedTuple):
    """An action and, for a click, its pixel."""

    action: Action
    x: int = 0
    y: int = 0

    def __str__(self) -> str:
        return f"click ({self.x}, {self.y})" if self.action is CLICK else _WORDS[self.action]

    def where(self) -> dict[str, int]:
        return {"x": self.x, "y": self.y} if self.action is CLICK else {}


_PLAIN: dict[object, Move] = {key: Move(action) for action in Action for key in (action.value, action.name)}


def make_move(action: Action | str | int, x: int | None = None, y: int | None = None) -> Move:
    """The move that an action's name, number or member stands for. Raises ValueError if there is none."""
    move = _PLAIN.get(action) or _PLAIN.get(str(action).strip().upper())
    if move is None:
        raise ValueError(f"unknown action {action!r:.40}; use RESET or ACTION1 to ACTION6")
    if move.action is not CLICK:
        return move
    if x is None or y is None or not (0 <= x < SIDE and 0 <= y < SIDE):
        raise ValueError(f"a click needs x and y from 0 to {SIDE - 1}, not x={x!r:.20}, y={y!r:.20}")
    return Move(CLICK, whole(x, "x"), whole(y, "y"))


class State(Protocol):
    """An immutable value that compares and hashes by content, such as a NamedTuple or a frozen dataclass."""

    @property
    def left(self) -> int:
        """Actions left in the budget."""

    @property
    def cleared(self) -> bool: ...

    def with_left(self, left: int) -> Self:
        """The same state with another budget. Solvers use it to look past the budget's end."""

    def __hash__(self) -> int: ...


PuzzleT = TypeVar("PuzzleT")
StateT = TypeVar("StateT", bound=State)


def write_moves(moves: Sequence[Move]) -> str:
    steps = []
    for move, same in groupby(moves):
        times = len(list(same))
        if move.action is CLICK:
            steps += [f"click {move.x} {move.y}"] * times
        else:
            steps.append(f"{move} {times}" if times > 1 else str(move))
    return ", ".join(steps)


def read_moves(text: str, actions: Collection[Action]) -> list[Move]:
    """Raises InputError."""
    moves: list[Move] = []
    for step in re.split("[,;]", text.lower()):
        if words := step.split():
            moves += _read_step(" ".join(words), actions)
        if len(moves) > MOST_MOVES:
            raise refuse(f"it has more than {MOST_MOVES:,} actions", "shorten it")
    return moves


def _read_step(step: str, actions: Collection[Action]) -> list[Move]:
    click = _CLICK.fullmatch(step)
    if click and CLICK in actions and max(int(click[1]), int(click[2])) < SIDE:
        return [Move(CLICK, int(click[1]), int(click[2]))]
    plain = [Move(action) for action in sorted(actions) if action is not CLICK]
    if found := _STEP.fullmatch(step):
        for move in plain:
            if found[1].replace(" ", "") in (str(move), move.action.name.lower()):
                return [move] * int(found[2] or 1)
    known = [*map(str, plain), *(["click X Y"] if CLICK in actions else [])]
    raise refuse(f"unknown step {printable(step[:40])!r}", suggest(step, known))
