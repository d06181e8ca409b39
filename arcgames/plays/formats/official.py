"""The reader of the official format: a JSON object on each line, with 'action_input' in it or in its 'data'."""

from collections.abc import Iterator

from msgspec import structs

from arcgames.engine.actions import RESET, Move
from arcgames.engine.playthrough import PLAYING
from arcgames.plays.formats.entries import BadLine, Entry, canvases, move_of, reasoning_text, status_of, whole_in
from arcgames.plays.formats.lines import parse_json, within_depth

OUR_KEY = "arcgames"  # in an export's lines: what the official format has no place for


def read_line(text: str) -> Entry | None:
    """None for a line that holds no action. Raises BadLine."""
    if text.isspace():
        return None
    row = parse_json(text)
    data = row.get("data", row) if isinstance(row, dict) else None
    frames = data.pop("frame", None) if isinstance(data, dict) else None  # they have a check of their own
    within_depth(text, row)
    if not isinstance(data, dict) or data.get("action_input") is None:
        return None
    given = data["action_input"]
    details = (given.get("data") or {}) if isinstance(given, dict) else None
    if not isinstance(details, dict) or "id" not in given:
        raise BadLine("'action_input' needs an 'id', and an object as its 'data'")
    return Entry(
        move=move_of(given["id"], details.get("x"), details.get("y")),
        timestamp=str(row.get("timestamp") or ""),
        game_id=str(data.get("game_id") or details.get("game_id") or "").strip().lower(),
        status=status_of(data.get("state")),
        full_reset=_flag(data.get("full_reset")),
        levels_completed=whole_in(data.get("levels_completed", data.get("score")), "levels_completed"),
        frames=canvases(frames) if frames else None,
        reasoning=reasoning_text(given.get("reasoning")),
        ours=data.get(OUR_KEY),
        guid=str(data.get("guid") or ""),
        addressed="game_id" in details,
    )


def _flag(flag: object) -> bool | None:
    if flag not in (None, True, False):
        raise BadLine(f"'full_reset' is {flag!r:.30}", "write true or false")
    return None if flag is None else bool(flag)


def as_sent(first: Entry, rest: Iterator[Entry]) -> Iterator[Entry]:
    """For a file recorded through the toolkit's REST API, which writes `full_reset: false` on every line.

    The entries after the first, each RESET with its true flag, or with none if the lines do not give it away.
    In a competition, a RESET at a level's very start costs an action, and the line before it is stored again.
    """
    before, level_is_new = first, False
    for entry in rest:
        if level_is_new and entry.frames and (entry.move, entry.frames) == (before.move, before.frames):
            yield structs.replace(entry, move=Move(RESET), full_reset=False, frames=entry.frames[-1:], reasoning="")
            continue
        yield structs.replace(entry, full_reset=_flag_meant(before, entry)) if entry.move.action is RESET else entry
        went_up = (entry.levels_completed or 0) > (before.levels_completed or 0)
        level_is_new = went_up and entry.status is PLAYING and entry.frames is not None and len(entry.frames) > 1
        before = entry


def _flag_meant(before: Entry, reset: Entry) -> bool | None:
    """The client names the game in every action but the opening, so a copy of the opening can be told from a RESET."""
    follows_opening = before.move.action is RESET and not before.addressed and not before.levels_completed
    return reset.addressed if follows_opening else None
