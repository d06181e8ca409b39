"""A recording's lines, gzipped or not, and the JSON in them, read within stated limits."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from arcgames.engine.actions import SIDE
from arcgames.engine.archive import MIB, File, size_of, unzipped
from arcgames.engine.errors import InputError, file_error, refuse
from arcgames.plays.formats.entries import LIST_FORM, BadLine

MAX_BYTES = 1024 * MIB
MAX_UNPACKED = 256 * MIB  # as much as gzip unpacks in under a second
MAX_LINE = 8 * MIB
MAX_LINES = 3_000_000
MAX_DOCUMENT = MAX_LINE  # of a file that is one JSON value, on however many lines
MAX_DEPTH = 100
MAX_BESIDE_FRAMES = 2 * MIB  # parsed, it could take thirty times that
_ROW_OF_PIXELS = re.compile(rf"\[(?:\d\d?, ?){{{SIDE - 1}}}\d\d?\]")
_WRONG_STARTS = {"```": "a Markdown fence", "#": "a comment", "//": "a comment"}


@contextmanager
def opened_as_text(path: File) -> Iterator[io.TextIOWrapper]:
    """Raises InputError, or EOFError where a gzip stream stops short."""
    try:
        if isinstance(path, Path) and path.exists() and not path.is_file():
            raise refuse("this is not a file", "name a recording, such as play.jsonl", path)
        if size_of(path) > MAX_BYTES:
            raise refuse(f"the file is over {MAX_BYTES // MIB:,} MiB", "split the file", path)
        with path.open("rb") as raw:
            stream = unzipped(raw)
            try:
                encoding = json.detect_encoding(stream.peek(4)[:4])
            except EOFError:
                raise gzip.BadGzipFile from None
            with io.TextIOWrapper(stream, encoding, "replace") as text:
                yield text
    except (gzip.BadGzipFile, zlib.error):
        raise refuse("the gzip data is damaged", "use another copy", path) from None
    except OSError as error:
        raise file_error(error, "read", path) from None


class Lines:
    """Can be read any number of times. The limits are checked first, so that a refusal comes at once."""

    def __init__(self, path: File, most: int = MAX_LINES) -> None:
        self.path, self.most = path, most
        self.purpose = "" if most == MAX_LINES else " to be watched or exported"
        self.ends_early = False  # the gzip stream stops short
        self.count, self.size = self._measure()

    def __iter__(self) -> Iterator[str]:
        with self._text() as text:
            yield from text

    def check_count(self) -> None:
        """For a file that has turned out to hold an action a line."""
        if self.count > self.most:
            raise self._too_much(self.most + 1)

    @contextmanager
    def _text(self) -> Iterator[io.TextIOWrapper]:
        try:
            with opened_as_text(self.path) as text:
                yield text
        except EOFError:
            self.ends_early = True

    def _measure(self) -> tuple[int, int]:
        lines = size = unfinished = 0
        with self._text() as text:
            while chunk := text.read(MIB // 16):
                size += len(chunk)
                first = chunk.find("\n")
                unfinished += len(chunk) if first < 0 else first
                if unfinished > MAX_LINE:
                    raise self._too_much(lines + 1)
                if first >= 0:
                    lines += chunk.count("\n")
                    unfinished = len(chunk) - chunk.rindex("\n") - 1
                if lines > self.most and size > MAX_DOCUMENT:
                    raise self._too_much(self.most + 1)
                if size > MAX_UNPACKED and isinstance(text.buffer, gzip.GzipFile):
                    cause = f"it unpacks to over {MAX_UNPACKED // MIB} MiB"
                    raise refuse(cause, "unpack it first, if you trust it", self.path)
        return lines + bool(unfinished), size

    def _too_much(self, line: int) -> InputError:
        cause = f"a recording holds up to {self.most:,} lines of up to {MAX_LINE // MIB} MiB{self.purpose}"
        return refuse(cause, "split the file", self.path, line)


class NotJson(BadLine):
    """A line that cannot be parsed, as also happens when the file was cut off in it."""

    def __init__(self, slip: str, line: int) -> None:
        super().__init__(f"this line is not JSON ({slip})", f"a recording has one JSON object a line, and {LIST_FORM}")
        self.slip, self.line = slip, line


def parse_json(text: str) -> Any:
    if len(text) > MAX_BESIDE_FRAMES and len(_ROW_OF_PIXELS.sub("", text)) > MAX_BESIDE_FRAMES:
        raise BadLine(f"this line holds over {MAX_BESIDE_FRAMES // MIB} MiB besides whole frames")
    return decode_json(text)


def decode_json(text: str, what: str = "this line") -> Any:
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


def within_depth(text: str, parsed: Any, what: str = "this line") -> Any:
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
