"""Lines of text, stored so that damage anywhere in them is noticed.

Each line ends with the CRC-32 of everything before it, so one sum checks a whole file and a second pass finds where
damage begins. The seal, a first line of fixed length, says how much has been written, so a lost end is noticed too.
"""

import gzip
import re
import zlib
from codecs import BOM_UTF8
from io import BytesIO
from zlib import crc32

from arcgames.engine.archive import File, size_of, unzipped
from arcgames.engine.errors import InputError, Problem
from arcgames.engine.files import patiently

FORMAT = 3
SUFFIX = ".play"
MAX_BYTES = 32 * 1024 * 1024
SUM_LENGTH = len(b" 01234567\n")
_VERSION = re.compile(rb'\{"format": (\d{1,6}),')
_SIZE = re.compile(rb'"size": "(\d{10})"')


class Damaged(InputError):
    """A saved play that cannot be read to its end."""

    def __init__(self, path: File, line: int, sound_part: bytes = b"", newer: bool = False) -> None:
        """`sound_part` is a file that holds the play up to the damage."""
        cause = "is from a newer arcgames" if newer else "is damaged"
        super().__init__(Problem(f"this save {cause}", "upgrade" if newer else "use another copy", str(path), line))
        self.cause, self.newer = cause, newer
        self.sound_part = sound_part


class TooLarge(Damaged):
    """A file that is past the limit on a save's size."""

    def __init__(self, path: File) -> None:
        self.cause, self.newer, self.sound_part = f"is over {MAX_BYTES // 2**20} MiB", False, b""
        InputError.__init__(self, Problem(f"this save {self.cause}", "check that it is the right file", str(path)))


class SealedLines:
    """A file's lines, to which more can be added."""

    def __init__(self, body: bytes = b"") -> None:
        self.body = bytearray(body)
        self._sum = crc32(body)

    def add(self, text: str) -> None:
        line = text.encode("ascii")
        line += b" %08x\n" % crc32(line, self._sum)
        self._sum = crc32(line, self._sum)
        self.body += line

    def seal(self) -> bytes:
        return _seal(len(self.body), self._sum)

    def file(self) -> bytes:
        return self.seal() + self.body


def _seal(size: int, checksum: int, version: int = FORMAT) -> bytes:
    if version > 2:  # so that a changed version is noticed too
        checksum = crc32(b"%d" % version, checksum)
    return b'{"format": %d, "size": "%010d", "check": "%08x"}\n' % (version, size, checksum)


def read_file(path: File) -> bytes:
    """Without what mail or a text editor may have added. Raises Damaged or OSError."""
    with patiently(lambda: path.open("rb")) as file:
        try:
            stored = unzipped(file).read(MAX_BYTES + 1) if size_of(path) <= MAX_BYTES else None
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise Damaged(path, 1) from None
    if stored is None or len(stored) > MAX_BYTES:
        raise TooLarge(path)
    return stored.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")


def starts_like_save(text: str) -> bool:
    return bool(re.match(r'\{"format": \d+, "(size|source|started|title|practice|check)"', text))


def format_of_save(stored: bytes, path: File) -> int:
    found = _VERSION.match(stored)
    if not found or int(found[1]) > FORMAT:
        raise Damaged(path, 1, newer=bool(found))
    return int(found[1])


def unseal(stored: bytes, path: File) -> bytes:
    """The lines under the seal. Raises Damaged."""
    seal, _, body = stored.partition(b"\n")
    found = _SIZE.search(seal)
    size, version = int(found[1]) if found else 0, format_of_save(stored, path)
    sealed = seal + b"\n" == _seal(size, crc32(body[:size]), version) and size <= len(body)
    if sealed and size == len(body):
        return body
    if tidied := _as_written(stored, version):
        return tidied
    sound = _sound_part(body)
    # A kill can come between a line and its seal, or halfway through a line. Neither loses what was on screen.
    if sealed and b"\n" not in body[len(sound) :]:
        return sound
    line = 1 if len(sound) == len(body) >= size else sound.count(b"\n") + 2
    raise Damaged(path, line, SealedLines(sound).file())


def _as_written(stored: bytes, version: int) -> bytes:
    """The lines under the seal, if a text editor has changed nothing but blank lines and the ends of lines."""
    lines = (line.rstrip(b" \t\n") for line in BytesIO(stored.replace(b"\r", b"\n")))
    seal, _, body = b"".join(line + b"\n" for line in lines if line).partition(b"\n")
    return body if seal + b"\n" == _seal(len(body), crc32(body), version) else b""


def _sound_part(body: bytes) -> bytes:
    checksum = end = 0
    for line in BytesIO(body):
        if line[-SUM_LENGTH:] != b" %08x\n" % crc32(line[:-SUM_LENGTH], checksum):
            break
        checksum, end = crc32(line, checksum), end + len(line)
    return body[:end]
