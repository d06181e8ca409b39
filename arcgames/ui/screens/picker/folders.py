"""What the picker lists."""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.request import url2pathname

import platformdirs

from arcgames.engine.archive import is_clutter
from arcgames.engine.pack import PACK_FILE
from arcgames.engine.zipped_packs import YAML_ENDINGS
from arcgames.plays.opening import is_play
from arcgames.storage.folder import DataFolder

MAX_LOOKED_AT = 50_000


class Kind(Enum):
    """What a row is, in the word that it shows."""

    FOLDER = "Folder"
    PACK = "Pack"
    LEVEL = "Level"
    ZIP = "Zip"
    PLAY = "Play"


class Item(NamedTuple):
    """A file that can be opened, or a folder."""

    name: str
    kind: Kind
    changed: float


class Contents(NamedTuple):
    """A folder's items, and why any are missing."""

    items: list[Item]
    trouble: str = ""


def places(home: DataFolder) -> dict[str, Path]:
    """Those of the usual folders that exist."""
    usual = {
        "Downloads": platformdirs.user_downloads_path(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Files to send": home.outbox,
        "Your packs": home.packs,
        "Home folder": Path(os.path.expanduser("~")),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}


def above(folder: Path) -> Path:
    return folder.parent


def typed_path(text: str, folder: Path) -> Path:
    """File managers copy a path in quotes, or as a URL."""
    text = text.strip().strip("\"'")
    if text.startswith("file://"):
        text = url2pathname(text.removeprefix("file://"))
    return Path(os.path.normpath(folder / os.path.expanduser(text)))


def contents(folder: Path, progress: Callable[[str], object]) -> Contents:
    """What can be opened comes first, the newest at the top, since that is what has just been sent."""
    items, trouble = [], ""
    try:
        with os.scandir(folder) as entries:
            for entry in islice(entries, MAX_LOOKED_AT):
                progress(entry.name)
                with suppress(OSError):
                    if kind := _kind(entry):
                        items.append(Item(entry.name, kind, 0 if kind is Kind.FOLDER else entry.stat().st_mtime))
            if next(entries, None):
                trouble = f"This folder has over {MAX_LOOKED_AT:,} files. Type the name of one that is not listed."
    except OSError as error:
        trouble = f"This folder cannot be read ({error.strerror})."
    items.sort(key=lambda item: (item.kind is Kind.FOLDER, -item.changed, item.name.casefold()))
    return Contents(items, trouble)


def _kind(entry: os.DirEntry[str]) -> Kind | None:
    name = entry.name.lower()
    if is_clutter(entry.name):
        return None
    if entry.is_dir():
        return Kind.PACK if os.path.isfile(os.path.join(entry.path, PACK_FILE)) else Kind.FOLDER
    if not entry.is_file():
        return None
    if name.endswith(YAML_ENDINGS):
        return Kind.PACK if name == PACK_FILE else Kind.LEVEL
    if name.endswith(".zip"):
        return Kind.ZIP
    return Kind.PLAY if is_play(Path(entry.path)) else None
