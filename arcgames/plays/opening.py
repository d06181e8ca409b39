"""What is at a path or a rival's name: packs, plays, and what had to be skipped."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.archive import PACK_FILE, YAML_ENDINGS, File, Member, holds_pack, is_clutter, is_zip, members
from arcgames.engine.assets import bundled
from arcgames.engine.errors import InputError, Problem, count, file_error, refuse
from arcgames.engine.pack import Pack, names_pack
from arcgames.games import load_pack
from arcgames.plays.formats.lines import opened_as_text
from arcgames.plays.formats.recording import may_start_play
from arcgames.plays.saves.checksums import SUFFIX, starts_like_save

ENDINGS = (SUFFIX, ".jsonl", ".ndjson")
SHARED_ENDINGS = (".json", ".txt")  # most such files are no plays
# What lies beside plays, and that nobody takes for one.
_NEVER_PLAYS = (*YAML_ENDINGS, ".png", ".gif", ".mp4", ".csv", ".xlsx", ".entry", ".index", ".id", ".talk")
_BOOTHS_OWN = "set-up"
_LOOKED_AT = 64 * 1024

Sources = Iterable[str | File | Pack]


@cache
def rival_files() -> dict[str, Path]:
    files = sorted((bundled("assets") / "rivals").glob("*/*.json"))
    return {f"{file.parent.name}/{file.stem}": file for file in files}


def rival_file(source: object) -> Path | None:
    """A file of the user's that has such a path comes first."""
    found = rival_files().get(str(source).replace("\\", "/").lower())
    return None if found is None or os.path.exists(str(source)) else found


def rival_name(file: File | None) -> str:
    """Empty for any other file."""
    return next((name for name, path in rival_files().items() if path == file), "")


def rivals_of(pack_name: str) -> list[str]:
    return [name for name in rival_files() if name.startswith(f"{pack_name}/")]


class Opened(NamedTuple):
    """The plays are still to be read, as there may be very many."""

    packs: list[Pack]
    plays: list[File]
    skipped: list[Problem]

    def why_no_play(self, source: object) -> InputError:
        problem = Problem("there is no play in it", f"a play's name ends with {_ALL_ENDINGS}", str(source))
        return InputError(problem, *self.skipped[:20])


_ALL_ENDINGS = ", ".join(ENDINGS + SHARED_ENDINGS)


def open_paths(sources: Sources) -> Opened:
    """Folders and zips are searched, in order of name. A pack found there counts only if none is named.

    Raises InputError for a named pack that cannot be read. A play that is missing is listed: reading it says why.
    """
    opened, found = Opened([], [], []), list[Path]()
    for source in sources:
        if isinstance(source, Pack):
            opened.packs.append(source)
        elif isinstance(source, Member):
            opened.plays.append(source)
        elif rival := rival_file(source):
            opened.plays.append(rival)
        elif names_pack(source) or not (Path(source).suffix or os.path.exists(source)):
            opened.packs.append(load_pack(source))
            if opened.packs[-1].on_disk:  # plays may lie beside its levels
                _search(Path(source), opened, [])
        elif os.path.isdir(source) or is_zip(Path(source)):
            _search(Path(source), opened, found)
        else:
            opened.plays.append(Path(source))
    for path in [] if opened.packs else found:
        try:
            opened.packs.append(load_pack(path))
        except InputError as error:
            opened.skipped.append(error.problems[0])
    return opened


def _search(top: Path, opened: Opened, packs: list[Path]) -> None:
    def unreadable(error: OSError) -> None:
        opened.skipped.extend(file_error(error, "read", error.filename).problems)

    if is_zip(top):
        try:
            for member in members(top):
                _sort_out(member, opened)
        except InputError as error:
            opened.skipped.extend(error.problems)
    for folder, folders, names in os.walk(top, onerror=unreadable) if top.is_dir() else ():
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        for path in (Path(folder, name) for name in sorted(names) if not is_clutter(name)):
            if path.name == PACK_FILE or (is_zip(path) and holds_pack(path)):
                packs.append(path)
            if is_zip(path):
                _search(path, opened, packs)
            else:
                _sort_out(path, opened)


def _sort_out(file: File, opened: Opened) -> None:
    ending = file.suffix.lower()
    if is_play(file):
        opened.plays.append(file)
    elif ending == ".zip":
        opened.skipped.append(Problem("it is a zip inside a zip", "unpack the outer one first", str(file)))
    elif ending in SHARED_ENDINGS:
        opened.skipped.append(Problem("it does not start like a play", "name it by itself to see why", str(file)))
    elif ending not in _NEVER_PLAYS and file.name != _BOOTHS_OWN:
        opened.skipped.append(Problem("it is not named like a play", f"those end with {_ALL_ENDINGS}", str(file)))


def _start_of(file: File, length: int = _LOOKED_AT) -> str | None:
    try:
        with opened_as_text(file) as text:
            return text.read(length)
    except (InputError, EOFError):
        return None


def is_play(file: File) -> bool:
    """By its name or, where that leaves a doubt, by how it starts."""
    name = file.name.lower().removesuffix(".gz")
    if not name.endswith(SHARED_ENDINGS):
        return name.endswith(ENDINGS)
    start = _start_of(file)
    return start is None or starts_like_save(start) or may_start_play(start)  # if unreadable, reading it says why


def is_save(file: File) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(SUFFIX) or starts_like_save(_start_of(file, 100) or "")


def only_play(file: File) -> File:
    """The file itself, or the one play in a zip. Raises InputError."""
    if not (isinstance(file, Path) and is_zip(file)):
        return rival_file(file) or file
    plays = [member for member in members(file) if is_play(member)]
    if not plays:
        raise refuse("there is no play in this zip", f"a play's name ends with {_ALL_ENDINGS}", file)
    if len(plays) > 1:
        raise refuse(f"this zip holds {count(len(plays), 'play')}", "report on it, or unpack it and name one", file)
    return plays[0]
