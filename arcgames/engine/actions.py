"""What a player can do, and how a game can stand."""

from enum import Enum, IntEnum
from typing import NamedTuple

from arcgames.engine.errors import whole

SIDE = 64
quickly = tuple.__new__  # builds a named tuple in half the time, for the few that every step makes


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
_WORDS = dict(zip(Action, ("reset", "up", "down", "left", "right", "next", "click", "action 7")))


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
    return quickly(Move, (CLICK, whole(x, "x"), whole(y, "y")))
