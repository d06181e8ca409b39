"""Values that several formats have in common. Each function raises BadLine."""

from typing import Any

from arcgames.engine.actions import Action, Move, Status, make_move
from arcgames.engine.errors import printable
from arcgames.plays.formats.entries import BadLine

LONGEST_NAME = 80
_ACTIONS = {key: action for action in Action for key in (action.value, action.name)}
_STATES = {status.name: status for status in Status}


def action_named(name: object, key: str) -> Action:
    """By its official name or number."""
    if isinstance(name, str) and not name.strip().isdecimal():
        action = _ACTIONS.get(name.strip().upper())
    else:
        action = None if (number := whole(name, key)) is None else _ACTIONS.get(number)
    if action is None:
        raise BadLine(f"unknown action {name!r:.40}", "use RESET or ACTION1 to ACTION6")
    return action


def move_of(action: Action, x: object, y: object) -> Move:
    try:
        return make_move(action, whole(x, "x"), whole(y, "y"))
    except ValueError as error:  # a click with no place on the board
        raise BadLine(str(error)) from None


def status_of(state: object) -> Status | None:
    if state is None or state == "NOT_PLAYED":
        return None
    if status := _STATES.get(str(state).strip().upper()):
        return status
    raise BadLine(f"unknown state {state!r:.30}", "use NOT_FINISHED, WIN or GAME_OVER")


def whole(value: object, key: str) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, str | float):
        digits = str(value).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < 100:
            return int(digits)
    raise BadLine(f"'{key}' is {value!r:.30}", "write a whole number")


def player_in(holder: dict[str, Any]) -> dict[str, str] | None:
    """The name of a person or a model, as an export of ours would hold it."""
    name = holder.get("player") or holder.get("model")
    return {"player": " ".join(printable(name[:LONGEST_NAME]).split())} if isinstance(name, str) else None
