"""Reading the lines of an ARC-AGI-3 recording, one at a time, in all the forms that they come in."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from arcgames.engine.actions import SIDE, Move, Status, make_move
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import file_error, refuse

MAX_LINE = 8 * 1024 * 1024
MAX_LINES = 3_000_000
OUR_KEY = "arcgames"  # in an export's first line: what the official format has no place for
Progress = Callable[[str], None]

_STATES = {status.name: status for status in Status}
_COLOURS = bytes(range(16))


class Entry(NamedTuple):
    """One action, and whatever the file says came of it."""

    line: int
    game_id: str
    move: Move
    full_reset: bool | None = None
    status: Status | None = None
    levels_completed: int | None = None
    frames: list[Canvas] | None = None
    reasoning: Any = None
    ours: Any = None


class Recording:
    def __init__(self, path: Path, progress: Progress | None = None) -> None:
        self.path, self.progress = path, progress
        self.cut_at: int | None = None  # the line in which the file ends too soon

    def entries(self) -> Iterator[Entry]:
        broken: tuple[int, str] | None = None
        found = False
        for number, text in self._lines():
            if broken:
                break
            try:
                row = json.loads(text)
            except RecursionError:
                raise refuse("this line is nested too deeply", "remove it", self.path, number) from None
            except ValueError as error:
                broken = number, str(getattr(error, "msg", error)).lower()
                continue
            data = row.get("data", row) if isinstance(row, dict) else None
            if isinstance(data, dict) and data.get("action_input") is not None:
                found = True
                try:
                    yield _entry(number, data)
                except ValueError as error:
                    cause, _, remedy = str(error).partition("; ")
                    raise refuse(cause, remedy or "correct or remove the line", self.path, number) from None
        else:
            if found:
                self.cut_at = broken[0] if broken else self.cut_at
                return
        if broken:
            remedy = "a recording has one whole JSON object on each line"
            raise refuse(f"this line is not JSON ({broken[1]})", remedy, self.path, broken[0])
        raise refuse("there is no action in it", "a recording has one object with 'action_input' a line", self.path)

    def _lines(self) -> Iterator[tuple[int, str]]:
        number = 0
        try:
            with self.path.open("rb") as raw:
                size = max(1, self.path.stat().st_size)
                stream: Any = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
                with io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "replace") as file:
                    while text := file.readline(MAX_LINE):
                        number += 1
                        if len(text) == MAX_LINE or number > MAX_LINES:
                            cause = f"a recording holds up to {MAX_LINES:,} lines of up to {MAX_LINE >> 20} MiB"
                            raise refuse(cause, "split the file", self.path, number)
                        if text.isspace():
                            continue
                        if self.progress and (number % 256 == 0 or len(text) > 4096):
                            self.progress(f"Reading {self.path.name}: {raw.tell() / size:.0%}")
                        yield number, text
        except EOFError:
            self.cut_at = number + 1
        except (zlib.error, gzip.BadGzipFile):
            raise refuse("the gzip data is damaged", "use another copy", self.path, number + 1) from None
        except OSError as error:
            raise file_error(error, "read", self.path) from None


def _whole(value: Any, name: str) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, str | float) and str(value).strip().removesuffix(".0").isdecimal():
        return int(str(value).strip().removesuffix(".0"))
    raise ValueError(f"'{name}' is {value!r:.30}; write a whole number")


def _entry(number: int, data: dict[str, Any]) -> Entry:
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
        str(data.get("game_id") or details.get("game_id") or "").strip().lower(),
        move,
        flag,
        status,
        _whole(data.get("levels_completed", data.get("score")), "levels_completed"),
        _frames(data["frame"]) if data.get("frame") else None,
        given.get("reasoning"),
        data.get(OUR_KEY),
    )


def _frames(frames: Any) -> list[Canvas]:
    try:
        if all(len(frame) == SIDE and set(map(len, frame)) == {SIDE} for frame in frames):
            flat = [bytearray().join(map(bytes, frame)) for frame in frames]
            if not any(frame.translate(None, _COLOURS) for frame in flat):
                return flat
    except (TypeError, ValueError):
        pass
    raise ValueError(f"'frame' must be a list of {SIDE}×{SIDE} grids of colours from 0 to 15")
