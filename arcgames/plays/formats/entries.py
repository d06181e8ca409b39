"""What every reader of an outside format gives, and the values that several have in common."""

import json
import re
from typing import Any

import msgspec
from msgspec import Struct

from arcgames.engine.actions import ACT, CLICK, DOWN, LEFT, RIGHT, SIDE, UP, Action, Move, Status, make_move
from arcgames.engine.canvas import Canvas
from arcgames.plays.play import Kind

LIST_FORM = 'a list of actions looks like {"game_id": "tn36", "actions": ["ACTION1", "UP", "ACTION6(33,15)"]}'


MAX_REASONING = 16 * 1024


class Entry(Struct, frozen=True, gc=False):
    """One action, and whatever the file says came of it. None stands for what the file does not say."""

    move: Move
    line: int = 0
    timestamp: str = ""
    game_id: str = ""
    full_reset: bool | None = None
    status: Status | None = None
    levels_completed: int | None = None
    frames: list[Canvas] | None = None
    last_frame_only: bool = False  # the file keeps none of the action's animation
    reasoning: str = ""
    ours: object = None  # what our own export added to the line, or the same facts from another format
    guid: str = ""
    addressed: bool = False  # the action's own data names the game


class BadLine(Exception):
    """What is wrong with a line. Whoever knows the file and the line's number turns it into an InputError."""

    def __init__(self, cause: str, remedy: str = "correct or remove the line") -> None:
        self.cause, self.remedy = cause, remedy


_ACTIONS = {name: action for action in Action for name in (action.name, str(action.value))}
_ACTIONS |= {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT, "CLICK": CLICK}
_ACTIONS |= dict.fromkeys(("SELECT", "SEL", "SPACE"), ACT)
_WITH_PLACE = re.compile(r"(\w+) *\( *(-?\d+) *, *(-?\d+) *\)")
_STATES = {status.name: status for status in Status}


def is_word(text: str) -> bool:
    """Whether it names an action."""
    return text.partition("(")[0].strip().upper() in _ACTIONS


def move_of(name: object, x: object = None, y: object = None) -> Move:
    """By an action's name, number or word, in any format. A click's place may follow in brackets."""
    text = str(name).strip().upper().removesuffix(".0")
    if placed := _WITH_PLACE.fullmatch(text):
        text, x, y = placed.groups()
    if (action := _ACTIONS.get(text)) is None:
        raise BadLine(f"unknown action {name!r:.40}", "use RESET or ACTION1 to ACTION6")
    try:
        return make_move(action, whole_in(x, "x"), whole_in(y, "y")) if action is CLICK else make_move(action)
    except ValueError as error:  # a click with no place on the board
        raise BadLine(str(error)) from None


def status_of(state: object) -> Status | None:
    if state is None or state == "NOT_PLAYED":
        return None
    if status := _STATES.get(str(state).strip().upper()):
        return status
    raise BadLine(f"unknown state {state!r:.30}", "use NOT_FINISHED, WIN or GAME_OVER")


def whole_in(value: object, key: str) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, str | float):
        digits = str(value).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < 100:
            return int(digits)
    raise BadLine(f"'{key}' is {value!r:.30}", "write a whole number")


def player_in(holder: dict[str, Any]) -> dict[str, str] | None:
    """Who played, as an export of ours would hold it."""
    name = holder.get("player") or holder.get("model")
    if not isinstance(name, str):
        return None
    kind = Kind.AGENT if holder.get("model") else ""
    return {"player": name, "credit": str(holder.get("credit") or ""), "kind": kind}


def reasoning_text(reasoning: object) -> str:
    """As it is shown: an object gives a line for each key."""

    def plain(value: object) -> str:
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    if isinstance(reasoning, dict):
        reasoning = "\n".join(f"{key}: {plain(value)}" if key else plain(value) for key, value in reasoning.items())
    return "" if reasoning is None else plain(reasoning)[:MAX_REASONING]


_COLOURS = bytes(range(16))


def canvases(frames: Any, key: str = "frame") -> list[Canvas]:
    try:
        try:
            return [_canvas(rows) for rows in frames]
        except TypeError:  # such as 5.0 for 5
            return [_canvas(rows) for rows in msgspec.convert(frames, list[list[list[int]]], strict=False)]
    except (ValueError, msgspec.ValidationError):
        raise BadLine(f"'{key}' must be made of {SIDE}×{SIDE} grids of colours from 0 to 15") from None


def _canvas(rows: list[list[int]]) -> Canvas:
    if len(rows) != SIDE or set(map(len, rows)) != {SIDE}:
        raise ValueError("not square")
    canvas = bytearray().join(map(bytearray, rows))
    if canvas.translate(None, delete=_COLOURS):
        raise ValueError("not a colour")
    return canvas
