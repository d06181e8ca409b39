"""What each line of an ARC-AGI-3 recording says, in all the forms that they come in."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from arcgames.engine.actions import Move, Status, make_move
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import refuse
from arcgames.records.recordings import stored_frames
from arcgames.records.recordings.lines import MAX_LINES, MIB, Lines

MAX_DEPTH = 100
MAX_BESIDE_FRAMES = 2 * MIB
OUR_KEY = "arcgames"  # in an export's lines: what the official format has no place for
Progress = Callable[[str], None]

_STATES = {status.name: status for status in Status}
_TIMESTAMP = re.compile(r'\{"timestamp": ?"([-+:.0-9TZ ]*)"(?=,)')
_FLAGGED = re.compile(r'"full_reset"\s*:\s*(true|1)')
_FRAMES = re.compile(r'"frame": ?(?=\[\[\[)')
_LIFTED = "\0frames"  # stands in for frames that were read apart from the rest of their line
_SHORT_LINE, _MOST_REMEMBERED = 600, 8192
_ONE_A_LINE = "a recording has one whole JSON object on each line"
_decode = json.JSONDecoder().decode


class Entry(NamedTuple):
    """One action, and whatever the file says came of it."""

    line: int
    timestamp: str
    game_id: str
    move: Move
    full_reset: bool | None = None
    status: Status | None = None
    levels_completed: int | None = None
    frames: list[Canvas] | None = None
    reasoning: Any = None
    ours: Any = None
    guid: str = ""
    addressed: bool = False  # the action's own data names the game


class _Unparsed(ValueError):
    """Which a line also is when the file was cut off in it."""


class Recording:
    def __init__(self, path: Path, progress: Progress | None = None, most_lines: int = MAX_LINES) -> None:
        self.path, self.progress = path, progress
        self.lines = Lines(path, most_lines)
        self.game_id = ""  # the fullest that the lines read so far have given
        self.cut_at: int | None = None  # the line in which the file ends too soon

    @cached_property
    def flags_a_full_reset(self) -> bool:
        return any(map(_FLAGGED.search, self.lines))

    def digest(self) -> str:
        """The same for the same lines, however they were saved."""
        digest = hashlib.sha256()
        for text in self.lines:
            digest.update(text.strip().encode(errors="replace"))
        return digest.hexdigest()

    def entries(self) -> Iterator[Entry]:
        remembered: dict[
            str, tuple[object, ...]
        ] = {}  # but for its timestamp, a line without frames has usually come before
        lines = enumerate(self.lines, 1)
        number = unreported = 0
        found = False
        for number, text in lines:
            unreported += len(text)
            if unreported > MIB // 8 and self.progress:
                self.progress(f"Reading {self.path.name}: {number / max(number, self.lines.count):.0%}")
                unreported = 0
            key = ""
            if len(text) < _SHORT_LINE:
                key = text[stamp.end() :] if (stamp := _TIMESTAMP.match(text)) else text
                if known := remembered.get(key):
                    yield tuple.__new__(Entry, (number, stamp[1] if stamp else "", *known))  # quicker than Entry()
                    continue
            try:
                entry = self._read(number, text)
            except ValueError as error:
                cut = found and isinstance(error, _Unparsed) and _stops_short(text)
                if cut and all(rest.isspace() for _, rest in lines):
                    self.cut_at = number
                    return
                cause, _, remedy = str(error).partition("; ")
                raise refuse(cause, remedy or "correct or remove the line", self.path, number) from None
            if entry:
                found = True
                if key and entry.reasoning is None and (stamp or not entry.timestamp):
                    if len(remembered) == _MOST_REMEMBERED:
                        remembered.clear()
                    remembered[key] = entry[2:]
                yield entry
        if not found:
            raise refuse("there is no action in it", "a recording has one object with 'action_input' a line", self.path)
        if self.lines.ends_early:
            self.cut_at = number + 1

    def _read(self, number: int, text: str) -> Entry | None:
        if text.isspace():
            return None
        timestamp, data, frames = _parts(text)
        if data.get("action_input") is None:
            return None
        entry = _entry(number, timestamp, data, frames)
        if entry.game_id != self.game_id:
            shorter, longer = sorted((self.game_id, entry.game_id), key=len)
            if shorter not in ("", longer.partition("-")[0]):  # a line may leave out the version, or the whole id
                raise ValueError(f"the game changes to {entry.game_id:.40}; keep one game and version to a file")
            self.game_id = longer
        return entry


def _stops_short(text: str) -> bool:
    """A cut leaves something open. A whole line with a slip in it is an error, even as the last."""
    return text.count("{") > text.count("}") or not (text.endswith("\n") or text.rstrip(" ,").endswith("}"))


def _parts(text: str) -> tuple[str, dict[str, Any], list[Canvas] | None]:
    """The line's timestamp, its data and, if they are written in the usual way, its frames."""
    if len(text) > stored_frames.AREA and (found := _FRAMES.search(text)):
        start, end = found.end(), text.find("]]]", found.end()) + 3
        if frames := stored_frames.from_text(text[start:end]):
            timestamp, data = _data(text[:start] + json.dumps(_LIFTED) + text[end:])
            if data.get("frame") == _LIFTED:  # or else they were part of the reasoning
                return timestamp, data, frames
    return *_data(text), None


def _data(text: str) -> tuple[str, dict[str, Any]]:
    if len(text) > MAX_BESIDE_FRAMES:  # parsed, it could take thirty times that
        raise _Unparsed(f"this line holds over {MAX_BESIDE_FRAMES // MIB} MiB besides whole frames; {_ONE_A_LINE}")
    try:
        row = _decode(text)
        too_deep = text.count("[") + text.count("{") > MAX_DEPTH and _too_deep(row)
    except RecursionError:
        too_deep = True
    except ValueError as error:
        raise _Unparsed(f"this line is not JSON ({_slip(text, error)}); {_ONE_A_LINE}") from None
    if too_deep:
        raise ValueError(f"this line is nested too deeply; keep to {MAX_DEPTH} levels")
    data = row.get("data", row) if isinstance(row, dict) else None
    return (str(row.get("timestamp") or ""), data) if isinstance(data, dict) else ("", {})


def _slip(text: str, error: ValueError) -> str:
    starts = {"```": "a Markdown fence", "#": "a comment", "//": "a comment", "[": "a list that spans lines"}
    named = (f"it starts {what}" for start, what in starts.items() if text.lstrip().startswith(start))
    return next(named, str(getattr(error, "msg", "a number is too long")).lower())


def _too_deep(row: Any) -> bool:
    layer = [row] if isinstance(row, dict | list) else []
    for _ in range(MAX_DEPTH):
        groups = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [child for group in groups for child in group if isinstance(child, dict | list)]
    return bool(layer)


def _whole(value: Any, name: str) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, str | float) and str(value).strip().removesuffix(".0").isdecimal():
        return int(str(value).strip().removesuffix(".0"))
    raise ValueError(f"'{name}' is {value!r:.30}; write a whole number")


def _entry(number: int, timestamp: str, data: dict[str, Any], frames: list[Canvas] | None) -> Entry:
    given = data["action_input"]
    details = (given.get("data") or {}) if isinstance(given, dict) else None
    if not isinstance(details, dict) or "id" not in given:
        raise ValueError("'action_input' needs an 'id', and an object as its 'data'")
    name = given["id"]
    if not isinstance(name, str) or name.strip().isdecimal():
        name = _whole(name, "id")
    move = make_move("" if name is None else name, _whole(details.get("x"), "x"), _whole(details.get("y"), "y"))
    state, flag = data.get("state"), data.get("full_reset")
    status = None if state is None else _STATES.get(str(state).strip().upper())
    if status is None and state not in (None, "NOT_PLAYED"):
        raise ValueError(f"unknown state {state!r:.30}; use NOT_FINISHED, WIN or GAME_OVER")
    if flag not in (None, True, False):
        raise ValueError(f"'full_reset' is {flag!r:.30}; write true or false")
    return Entry(
        number,
        timestamp,
        str(data.get("game_id") or details.get("game_id") or "").strip().lower(),
        move,
        flag,
        status,
        _whole(data.get("levels_completed", data.get("score")), "levels_completed"),
        frames or (stored_frames.from_lists(data["frame"]) if data.get("frame") else None),
        given.get("reasoning"),
        data.get(OUR_KEY),
        str(data.get("guid") or ""),
        "game_id" in details,
    )
