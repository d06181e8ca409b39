"""JSON, parsed within stated limits."""

import json
import re
from typing import Any

import msgspec

from arcgames.engine.actions import SIDE
from arcgames.engine.archive import MIB
from arcgames.plays.formats.entries import LIST_FORM, BadLine

MAX_DEPTH = 100
MAX_BESIDE_FRAMES = 2 * MIB  # parsed, it could take thirty times that
_ROW_OF_PIXELS = re.compile(rf"\[(?:\d\d?, ?){{{SIDE - 1}}}\d\d?\]")
_WRONG_STARTS = {"```": "a Markdown fence", "#": "a comment", "//": "a comment"}


class NotJson(BadLine):
    """A line that cannot be parsed, as also happens when the file was cut off in it."""

    def __init__(self, slip: str, line: int) -> None:
        super().__init__(f"this line is not JSON ({slip})", f"a recording has one JSON object a line, and {LIST_FORM}")
        self.slip, self.line = slip, line


def parse(text: str) -> Any:
    if len(text) > MAX_BESIDE_FRAMES and len(_ROW_OF_PIXELS.sub("", text)) > MAX_BESIDE_FRAMES:
        raise BadLine(f"this line holds over {MAX_BESIDE_FRAMES // MIB} MiB besides whole frames")
    return decode(text)


def decode(text: str, what: str = "this line") -> Any:
    try:
        try:
            return msgspec.json.decode(text)
        except msgspec.DecodeError:
            return json.loads(text)  # Python's recorders write NaN and half emoji, which strict JSON forbids
    except RecursionError:
        raise _too_deep(what) from None
    except json.JSONDecodeError as error:
        raise NotJson(_slip(text, error), error.lineno) from None
    except ValueError:
        raise BadLine(f"a number in {what} is too long", "shorten or remove the number") from None


def checked(text: str, parsed: Any, what: str = "this line") -> Any:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return parsed
    layer = [parsed] if isinstance(parsed, dict | list) else []
    for _ in range(MAX_DEPTH):
        groups = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [child for group in groups for child in group if isinstance(child, dict | list)]
        if not layer:
            return parsed
    raise _too_deep(what)


def stops_short(text: str) -> bool:
    """A cut leaves something open. A whole line with a slip in it is an error, even as the last."""
    is_closed = text.endswith("\n") or text.rstrip(" ,").endswith("}")
    return text.count("{") > text.count("}") or not is_closed


def _too_deep(what: str) -> BadLine:
    return BadLine(f"{what} is nested too deeply", f"keep to {MAX_DEPTH} levels")


def _slip(text: str, error: json.JSONDecodeError) -> str:
    for start, what in _WRONG_STARTS.items():
        if text.lstrip().startswith(start):
            return f"it starts {what}"
    return error.msg.lower().removesuffix(" at").removesuffix(" starting")
