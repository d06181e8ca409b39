"""The packs that the user has: those made with Create, which live in the data folder, and those opened lately."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from os.path import lexists
from pathlib import Path

from arcgames.engine import document as documents
from arcgames.engine.archive import comparable
from arcgames.engine.errors import InputError, refuse
from arcgames.engine.pack import PACK_FILE, Pack, bundled_names
from arcgames.games import load_pack
from arcgames.storage.folder import DataFolder


def own_packs(home: DataFolder) -> list[Path]:
    try:
        return sorted(path.parent for path in home.packs.glob(f"*/{PACK_FILE}"))
    except OSError:
        return []


def known_packs(home: DataFolder, recent: Iterable[str]) -> Iterator[Pack]:
    """Each is read only when it is asked for, as most recordings need none."""
    for source in dict.fromkeys([*recent, *map(str, own_packs(home)), *bundled_names()]):
        with suppress(InputError):
            yield load_pack(source)


def named_packs(source: str | Path | None) -> list[Pack]:
    """What `--pack` names. Raises InputError."""
    return [] if source is None else [load_pack(source)]


def meant_by(name: str) -> str:
    """The folder of the own pack with this folder name or title. A path or a bundled pack's name comes first."""
    if lexists(name) or name.lower() in bundled_names():
        return name
    folders, wanted = own_packs(DataFolder()), comparable(name.strip())
    found = [folder for folder in folders if folder.name == name]
    found = found or [folder for folder in folders if wanted in (comparable(folder.name), comparable(_title(folder)))]
    if len(found) > 1:
        names = ", ".join(folder.name for folder in found)
        raise refuse("several of your packs have this title", f"name one by its folder: {names}", name)
    return str(found[0]) if found else name


def _title(folder: Path) -> str:
    with suppress(InputError):
        data = documents.load(folder / PACK_FILE).data
        if isinstance(data, dict) and data.get("title"):
            return str(data["title"])
    return folder.name
