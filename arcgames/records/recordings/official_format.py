"""The reader of the official format: a JSON object on each line, with 'action_input' in it or in its 'data'."""

from typing import Any

from arcgames.engine.actions import Move, Status, make_move
from arcgames.records.recordings import json_lines
from arcgames.records.recordings.entries import BadLine, Entry
from arcgames.records.recordings.stored_frames import canvases

OUR_KEY = "arcgames"  # in an export's lines: what the official format has no place for
_STATES = {status.name: status for status in Status}


def read_line(text: str) -> Entry | None:
    """None for a line that holds no action. Raises BadLine."""
    if text.isspace():
        return None
    row = json_lines.parse(text)
    data = row.get("data", row) if isinstance(row, dict) else None
    frames = data.pop("frame", None) if isinstance(data, dict) else None  # they have a check of their own
    json_lines.check_depth(text, row)
    if not isinstance(data, dict) or data.get("action_input") is None:
        return None
    given = data["action_input"]
    details = (given.get("data") or {}) if isinstance(given, dict) else None
    if not isinstance(details, dict) or "id" not in given:
        raise BadLine("'action_input' needs an 'id', and an object as its 'data'")
    return Entry(
        move=_move(given["id"], details),
        timestamp=str(row.get("timestamp") or ""),
        game_id=str(data.get("game_id") or details.get("game_id") or "").strip().lower(),
        status=_status(data.get("state")),
        full_reset=_flag(data.get("full_reset")),
        levels_completed=_whole(data.get("levels_completed", data.get("score")), "levels_completed"),
        frames=canvases(frames) if frames else None,
        reasoning=given.get("reasoning"),
        ours=data.get(OUR_KEY),
        guid=str(data.get("guid") or ""),
        addressed="game_id" in details,
    )


def _move(action: Any, details: dict[str, Any]) -> Move:
    if not isinstance(action, str) or action.strip().isdecimal():
        action = "" if action is None else _whole(action, "id")
    x, y = _whole(details.get("x"), "x"), _whole(details.get("y"), "y")
    try:
        known = make_move(action, 0, 0).action
    except ValueError:
        raise BadLine(f"unknown action {action!r:.40}", "use RESET or ACTION1 to ACTION6") from None
    try:
        return make_move(known, x, y)
    except ValueError as error:  # a click with no place on the board
        raise BadLine(str(error)) from None


def _status(state: object) -> Status | None:
    if state is None or state == "NOT_PLAYED":
        return None
    if status := _STATES.get(str(state).strip().upper()):
        return status
    raise BadLine(f"unknown state {state!r:.30}", "use NOT_FINISHED, WIN or GAME_OVER")


def _flag(flag: object) -> bool | None:
    if flag not in (None, True, False):
        raise BadLine(f"'full_reset' is {flag!r:.30}", "write true or false")
    return None if flag is None else bool(flag)


def _whole(value: object, name: str) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, str | float):
        digits = str(value).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < 100:
            return int(digits)
    raise BadLine(f"'{name}' is {value!r:.30}", "write a whole number")
