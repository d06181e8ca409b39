"""Writing a file so that it is either wholly there or untouched."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from arcgames.engine.errors import file_error, refuse

T = TypeVar("T")
_HOLDS_FILES = os.name == "nt"
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.3)


def patiently(step: Callable[[], T]) -> T:
    """Open, rename or remove a file. Raises OSError.

    Windows refuses while the file is in use, as it is for a moment by a virus scanner, an editor or our own threads.
    """
    for pause in _PAUSES:
        try:
            return step()
        except PermissionError:
            if not _HOLDS_FILES:
                raise
        time.sleep(pause)
    return step()


def move(source: Path, target: Path) -> None:
    """Rename, over the target if there is one. Raises OSError."""
    patiently(lambda: os.replace(source, target))


@contextmanager
def replacing(path: Path, overwrite: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the path's place only once it is complete. Raises OSError."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        if not overwrite:
            path.touch(exist_ok=False)  # claims the name, or fails if another program has taken it meanwhile
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def creating(path: Path, overwrite: bool = False) -> Iterator[BinaryIO]:
    """`replacing`, for a path that the user named: makes its folder, and raises InputError."""
    taken = refuse("this file already exists", "choose another name, or add --force", path)
    try:
        if path.exists() and not overwrite:
            raise taken
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, overwrite) as file:
            yield file
    except OSError as error:
        appeared = isinstance(error, FileExistsError) and os.path.isfile(path)
        raise taken if appeared else file_error(error, "write", path) from None


def safe_name(title: str) -> str:
    """A user's text as a file name that is safe on every system."""
    stem = "-".join("".join(char if char.isalnum() else " " for char in title.lower()).split())[:40] or "untitled"
    if stem in ("con", "prn", "aux", "nul", "pack") or (stem[:3] in ("com", "lpt") and len(stem) == 4):
        stem += "-1"  # Windows keeps these for devices, and we keep one for the pack file
    return stem


def free_name(folder: Path, title: str, suffix: str = "") -> Path:
    """An unused path in the folder, named after a user's text."""
    stem = safe_name(title)
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
