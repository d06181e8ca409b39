"""The packs that a recording from the official toolkit may be of."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from arcgames.engine.errors import InputError
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import load_pack
from arcgames.storage.folder import DataFolder
from arcgames.storage.own_packs import own_packs


def named_packs(source: str | Path | None) -> list[Pack]:
    """What `--pack` names. Raises InputError."""
    return [] if source is None else [load_pack(source)]


def kept_copy(identifier: str) -> Path:
    """Where an environment's levels are kept, so that agents' recordings still open after the pack is revised."""
    return DataFolder().path / "environments" / f"{identifier}.zip"


def known_packs(home: DataFolder, recent: Iterable[str]) -> Iterator[Pack]:
    """Each is read only when it is asked for, as most recordings need none."""
    sources: list[str | Path] = [*recent, *own_packs(home), *bundled_names()]
    for source in sources:
        with suppress(InputError):
            yield load_pack(source)
