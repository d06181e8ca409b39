"""The reader of the official format: a JSON object on each line, with 'action_input' in it or in its 'data'."""

from arcgames.plays.formats import json_lines
from arcgames.plays.formats.entries import BadLine, Entry
from arcgames.plays.formats.stored_frames import canvases
from arcgames.plays.formats.values import action_named, move_of, status_of, whole

OUR_KEY = "arcgames"  # in an export's lines: what the official format has no place for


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
        move=move_of(action_named(given["id"], "id"), details.get("x"), details.get("y")),
        timestamp=str(row.get("timestamp") or ""),
        game_id=str(data.get("game_id") or details.get("game_id") or "").strip().lower(),
        status=status_of(data.get("state")),
        full_reset=_flag(data.get("full_reset")),
        levels_completed=whole(data.get("levels_completed", data.get("score")), "levels_completed"),
        frames=canvases(frames) if frames else None,
        reasoning=given.get("reasoning"),
        ours=data.get(OUR_KEY),
        guid=str(data.get("guid") or ""),
        addressed="game_id" in details,
    )


def _flag(flag: object) -> bool | None:
    if flag not in (None, True, False):
        raise BadLine(f"'full_reset' is {flag!r:.30}", "write true or false")
    return None if flag is None else bool(flag)
