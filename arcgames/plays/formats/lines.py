"""A recording's lines, gzipped or not, read within stated limits."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arcgames.engine.archive import MIB, File, size_of, unzipped
from arcgames.engine.errors import InputError, file_error, refuse

MAX_BYTES = 1024 * MIB
MAX_UNPACKED = 256 * MIB  # as much as gzip unpacks in under a second
MAX_LINE = 8 * MIB
MAX_LINES = 3_000_000
MAX_DOCUMENT = MAX_LINE  # of a file that is one JSON value, on however many lines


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
