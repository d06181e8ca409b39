"""Finding plays among files, folders and zips."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from arcgames.engine.archive import File, is_clutter, is_zip, members
from arcgames.engine.errors import InputError, count, refuse
from arcgames.plays.formats.formats import may_start_play
from arcgames.plays.formats.lines import opened_as_text
from arcgames.plays.saves.checksums import SUFFIX

ENDINGS = (SUFFIX, ".jsonl", ".ndjson")
SHARED_ENDINGS = (".json", ".txt")  # most such files are no plays
_LOOKED_AT = 64 * 1024


def is_play(file: File) -> bool:
    """By its name or, where that leaves a doubt, by how it starts."""
    name = file.name.lower().removesuffix(".gz")
    if not name.endswith(SHARED_ENDINGS):
        return name.endswith(ENDINGS)
    try:
        with opened_as_text(file) as text:
            return may_start_play(text.read(_LOOKED_AT))
    except (InputError, EOFError):
        return True  # so that opening it says what is wrong


def play_files(sources: Iterable[str | File]) -> Iterator[File]:
    """Each file named, and the plays in each folder and zip, in order of name. They can be pickled.

    This never raises. A file that is missing, or a zip that is broken, is given as it is: opening it says why.
    """
    for source in sources:
        file = Path(source) if isinstance(source, str) else source
        if isinstance(file, Path) and os.path.isdir(file):
            yield from _in_folder(file)
        elif isinstance(file, Path) and is_zip(file):
            yield from _in_zip(file) or [file]
        else:
            yield file


def only_play(file: File) -> File:
    """The file itself, or the one play in a zip. Raises InputError."""
    if not (isinstance(file, Path) and is_zip(file)):
        return file
    plays = [member for member in members(file) if is_play(member)]
    if not plays:
        endings = ", ".join(ENDINGS + SHARED_ENDINGS)
        raise refuse("there is no play in this zip", f"a play's name ends with {endings}", file)
    if len(plays) > 1:
        raise refuse(f"this zip holds {count(len(plays), 'play')}", "report on it, or unpack it and name one", file)
    return plays[0]


def _in_folder(top: Path) -> Iterator[File]:
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        for name in sorted(name for name in names if not is_clutter(name)):
            path = Path(folder, name)
            if is_play(path):
                yield path
            elif is_zip(path):
                yield from _in_zip(path)


def _in_zip(archive: Path) -> list[File]:
    try:
        return [member for member in members(archive) if is_play(member)]
    except InputError:
        return [archive]
