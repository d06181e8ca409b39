"""The files in a zip, read within stated limits. Nothing is unpacked to the disk, so no name in it becomes a path."""

import gzip
import io
import os
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING, Any, NamedTuple

from arcgames.engine.errors import InputError, count, file_error, printable, refuse

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MIB = 1024 * 1024
MAX_MEMBERS = 10_000
MAX_UNPACKED = 512 * MIB
MAX_INDEX = 4 * MIB  # the zip's own list of its files
_LOCKED, _NAMED_IN_UTF8 = 0x1, 0x800
_STORED, _DEFLATED = 0, 8  # zipfile unpacks the other methods with no limit on memory
PACK_FILE = "pack.yaml"
YAML_ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True)
class Member:
    """A file in a zip. It is read as a Path is."""

    archive: Path
    inner: PurePosixPath
    size: int

    def __str__(self) -> str:
        return printable(f"{self.archive}:{self.inner}")

    @property
    def name(self) -> str:
        return self.inner.name

    @property
    def stem(self) -> str:
        return self.inner.stem

    @property
    def suffix(self) -> str:
        return self.inner.suffix

    def open(self, mode: str = "rb") -> io.BufferedReader:
        """Opening and reading raise InputError."""
        return io.BufferedReader(_Unpacking(self), MIB // 16)


File = Path | Member


def size_of(file: File) -> int:
    return file.size if isinstance(file, Member) else file.stat().st_size


def unzipped(raw: io.BufferedReader) -> io.BufferedReader | gzip.GzipFile:
    return gzip.GzipFile(fileobj=raw) if raw.peek().startswith(b"\x1f\x8b") else raw


def is_zip(file: File) -> bool:
    return isinstance(file, Path) and file.suffix.lower() == ".zip" and os.path.isfile(file)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that a system adds unasked."""
    return name == "__MACOSX" or (name.startswith(".") and name != "..")


def members(archive: Path) -> list[Member]:
    """In order of name. Raises InputError."""
    return [Member(archive, inner, info.file_size) for inner, info in sorted(_index(archive).infos.items())]


def is_named_in_code_page(member: Member) -> bool:
    """Windows Explorer writes names in its computer's code page, and the zip does not say which that was."""
    return _name_in_utf8(_index(member.archive).infos[member.inner]) is None


def comparable(name: object) -> str:
    """A name as Windows and macOS compare it, where zips are mostly made."""
    return unicodedata.normalize("NFC", str(name)).casefold()


class _Index(NamedTuple):
    """A zip's list of its files."""

    reader: "ZipFile"
    infos: dict[PurePosixPath, "ZipInfo"]


def _index(archive: Path) -> _Index:
    with _as_input_errors(archive):
        status = archive.stat()
        return _read_index(archive, status.st_size, (status.st_ino, status.st_mtime_ns, os.getpid()))


@lru_cache(4)
def _read_index(archive: Path, size: int, version: object) -> _Index:
    from zipfile import ZipFile

    reader = ZipFile(_Unheld(archive, size))
    infos = [info for info in reader.infolist() if not info.filename.endswith(("/", "\\"))]
    if len(infos) > MAX_MEMBERS:
        raise _too_many(archive)
    if sum(max(info.file_size, info.compress_size) for info in infos) > MAX_UNPACKED:
        raise refuse(f"it unpacks to over {MAX_UNPACKED // MIB} MiB", "unpack it first, if you trust it", archive)
    named: dict[PurePosixPath, ZipInfo] = {}
    times_seen = Counter[PurePosixPath]()
    for info in infos:
        name = _name_of(info)
        times_seen[name] += 1
        if times_seen[name] > 1:  # a zip can hold two files of one name
            name = name.parent / f"{name.stem} ({times_seen[name]}){name.suffix}"
        if not any(map(is_clutter, name.parts)):
            named[name] = info
    return _Index(reader, named)


def _name_of(info: "ZipInfo") -> PurePosixPath:
    return PurePosixPath((_name_in_utf8(info) or info.filename).replace("\\", "/"))


def _name_in_utf8(info: "ZipInfo") -> str | None:
    if info.flag_bits & _NAMED_IN_UTF8:
        return info.filename
    with suppress(UnicodeError):
        return info.filename.encode("cp437").decode()  # macOS writes UTF-8 without saying so
    return None


def _too_many(archive: Path) -> InputError:
    return refuse(f"a zip holds up to {MAX_MEMBERS:,} files", "split it, or unpack it first", archive)


@contextmanager
def _as_input_errors(file: File) -> Iterator[None]:
    from zipfile import BadZipFile

    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise file_error(error, "read", file) from None
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, OverflowError, NotImplementedError):
        raise refuse("this zip is damaged, or is not a zip", "use another copy", file) from None


class _Unheld(io.RawIOBase):
    """A file that is open only during each read, so that its owner can still move or replace it on Windows."""

    def __init__(self, path: Path, size: int) -> None:
        self.path, self.size, self.position = path, size, 0

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self.position = max(0, offset + (0, self.position, self.size)[whence])
        return self.position

    def read(self, size: int = -1) -> bytes:
        left = max(0, self.size - self.position)
        size = left if size < 0 else min(size, left)
        if size > MAX_INDEX:  # only the index is read in one piece
            raise _too_many(self.path)
        with self.path.open("rb") as file:
            file.seek(min(self.position, self.size))
            data = file.read(size)
        self.position += len(data)
        return data


class _Unpacking(io.RawIOBase):
    """A member's bytes. Any fault in them is an InputError that names the member."""

    def __init__(self, member: Member) -> None:
        self.member = member
        reader, infos = _index(member.archive)
        with _as_input_errors(member):
            info = infos[member.inner]
            if info.flag_bits & _LOCKED:
                raise refuse("it is locked with a password", "unpack the zip first", member)
            if info.compress_type not in (_STORED, _DEFLATED):
                raise refuse("it is packed in an unusual way", "unpack the zip first", member)
            self.stream = reader.open(info)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _as_input_errors(self.member):
            data = self.stream.read(min(len(buffer), MIB))
        buffer[: len(data)] = data
        return len(data)


class ZippedPack:
    """The YAML files of a zip. Its pack may lie under any folders, since systems zip a folder with its name."""

    def __init__(self, archive: Path) -> None:
        self.archive = archive
        self.members = {comparable(member.inner): member for member in members(archive)}
        self.yaml = [member for member in self.members.values() if member.suffix.lower() in YAML_ENDINGS]
        self.listings = [member for member in self.yaml if member.name.lower() == PACK_FILE]

    def main_file(self) -> Member:
        """The pack file nearest the top, or else a lone level. Raises InputError."""
        if not self.listings and len(self.yaml) != 1:
            raise refuse(f"this zip has no {PACK_FILE}", "zip a pack's whole folder", self.archive)
        depth = min(len(member.inner.parts) for member in self.listings or self.yaml)
        found = [member for member in self.listings or self.yaml if len(member.inner.parts) == depth]
        if len(found) > 1:
            raise refuse(f"this zip holds {count(len(found), 'pack')}", "unpack it, and open one", self.archive)
        return found[0]

    def listed(self, listing: Member, file: str) -> Member | None:
        """The member that a pack file means by a name."""
        return self.members.get(comparable(listing.inner.parent / PurePosixPath(*PureWindowsPath(file).parts)))

    def why_not_found(self, file: str) -> tuple[str, str]:
        """The cause and the remedy."""
        if not file.isascii() and any(map(is_named_in_code_page, self.yaml)):
            cause = f"'{file}' cannot be found, as this zip's file names are in an unknown Windows code page"
            return cause, "make the zip with Share or 'arcgames export', or use only a to z and digits in file names"
        return f"there is no file '{file}'", "zip the pack's whole folder"


def holds_pack(archive: Path) -> bool:
    try:
        zipped = ZippedPack(archive)
    except InputError:
        return False
    return bool(zipped.listings) or 0 < len(zipped.yaml) == len(zipped.members)
