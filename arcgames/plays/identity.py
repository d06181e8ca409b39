"""Telling which pack and which level was played. Ids decide where both sides have them, and else content does."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.errors import InputError
from arcgames.engine.level import Level, short_hash
from arcgames.engine.pack import Pack, bundled_names
from arcgames.engine.source import Alone, Bundled, OnDisk, Source, origin_of
from arcgames.games import load_pack
from arcgames.storage.folder import DataFolder


class LevelKey(NamedTuple):
    """All that can tell a level from others."""

    fingerprint: str  # its version
    id: str = ""
    file: str = ""
    title: str = ""


class PackOutline(NamedTuple):
    """All that can tell a pack from others. It is small, so that lists of plays can hold one for each."""

    id: str
    place: str
    title: str
    levels: tuple[LevelKey, ...]

    @property
    def fingerprints(self) -> list[str]:
        return [level.fingerprint for level in self.levels]


class Match(Enum):
    """Whether two outlines are of one pack."""

    SAME = auto()  # by id, or by being in one place
    ALIKE = auto()  # one has no id, and the other has half of its levels or more
    UNCLEAR = auto()  # one has no id, and they share only the title or a few levels
    OTHER = auto()


ONE_PACK = (Match.SAME, Match.ALIKE)


def key_of(level: Level) -> LevelKey:
    return LevelKey(level.fingerprint, level.id, level.path.name if level.path else "", level.title)


def outline_of(pack: Pack) -> PackOutline:
    pack = identified(pack)
    return PackOutline(pack.id, pack.place, pack.title, tuple(map(key_of, pack.levels)))


def same_pack(played: PackOutline, pack: PackOutline) -> Match:
    if played.id and pack.id:
        return Match.SAME if played.id == pack.id else Match.OTHER
    if played.place and played.place == pack.place:
        return Match.SAME
    if pack.place and (still_there := _folder_at(played.place)):
        return Match.SAME if short_hash(str(still_there)) == pack.place else Match.OTHER
    present = set(pack.fingerprints)
    shared = sum(fingerprint in present for fingerprint in played.fingerprints)
    if 2 * shared >= len(played.levels):
        return Match.ALIKE
    return Match.UNCLEAR if shared or played.title == pack.title else Match.OTHER


def same_levels(old: Sequence[LevelKey], new: Sequence[LevelKey]) -> dict[int, int]:
    """Within one pack: for each old level that is still there, edited or not, its new index."""
    pairs: dict[int, int] = {}

    def unpaired(levels: Sequence[LevelKey], paired: Iterable[int], names: Sequence[str]) -> dict[object, list[int]]:
        found: dict[object, list[int]] = {}
        for index in sorted(set(range(len(levels))).difference(paired)):
            if all(key := tuple(getattr(levels[index], name) for name in names)):
                found.setdefault(key, []).append(index)
        return found

    for names in (["fingerprint", "id"], ["fingerprint"], ["id", "file"], ["id"], ["title"], []):
        candidates = unpaired(new, pairs.values(), names)
        for key, olds in unpaired(old, pairs, names).items():
            news = candidates.get(key, [])
            # With nothing to go by, only the one level left over among others that were found again.
            sure = len(olds) == len(news) == 1 and (names or (pairs and not old[olds[0]].id))
            if sure or "fingerprint" in names:
                pairs.update(zip(olds, news))
    return pairs


def part_played(whole: Pack, source: Source, played: PackOutline) -> Pack | None:
    """All of the pack or, for a level that was played by itself, that level. None if it has left the pack."""
    if not isinstance(source, Alone):
        return whole
    index = same_levels(played.levels, outline_of(whole).levels).get(0)
    return None if index is None else whole.alone(index)


def read_again(pack: Pack) -> Pack:
    """As its files are now. Raises InputError."""
    return part_played(load_pack(pack.address), pack.source, outline_of(pack)) or pack


def with_source(pack: Pack, source: Source) -> Pack:
    """For a save from before ids: what its source says of which pack it is."""
    origin = origin_of(source)
    if isinstance(origin, Bundled):
        return replace(pack, source=source, id=origin.name)
    return replace(pack, source=source, place=short_hash(str(origin.path)) if isinstance(origin, OnDisk) else "")


def identified(pack: Pack) -> Pack:
    """With its place, and without an id that came from another pack when its folder was copied by hand."""
    origin = origin_of(pack.source)
    if pack.place or pack.playtest or not isinstance(origin, OnDisk):
        return pack
    place = short_hash(str(origin.path))
    if pack.zipped:
        return replace(pack, place=place)
    if not _noted(place):
        _note(place, [origin.path])
    return replace(pack, id=pack.id if pack.id and _holds_id(origin.path, pack.id) else "", place=place)


def _folder_at(place: str) -> Path | None:
    """Only a place on this computer is known."""
    return next(filter(lexists, _noted(place)), None) if place else None


def _holds_id(path: Path, pack_id: str) -> bool:
    """An id stays with the first folder that we saw it in, and moves with that folder. Its copies are remembered."""
    if pack_id in bundled_names():
        return False
    if not (seen_in := _noted(pack_id)):
        _note(pack_id, [path])
        return True
    home, *copies = seen_in
    if path == home or path in copies:
        return path == home
    if not lexists(home) and path.parent != home.parent:  # it may have been renamed where it lay, and not moved here
        beside = (file.parent for file in home.parent.glob("*/pack.yaml") if file.parent not in copies)
        home = next((folder for folder in beside if _id_in(folder) == pack_id), home)
    found = _id_in(home)
    is_copy = lexists(home) if found is None else found == pack_id  # it may be broken for the moment
    _note(pack_id, [home, *copies, path] if is_copy else [path, *copies])
    return not is_copy


def _id_in(folder: Path) -> str | None:
    try:
        return load_pack(folder).id
    except InputError:
        return None


def _noted(name: str) -> list[Path]:
    """The folders in which an id or a place has been seen."""
    folder = DataFolder()
    try:
        return [folder.path / each for each in json.loads((folder.pack_ids / f"{short_hash(name)}.id").read_bytes())]
    except (OSError, ValueError, TypeError):
        return []


def _note(name: str, paths: Iterable[Path]) -> None:
    """One inside the data folder is noted from there, so that the note holds in a copy of that."""
    folder = DataFolder()
    texts = [str(path.relative_to(folder.path) if path.is_relative_to(folder.path) else path) for path in paths]
    folder.store(folder.pack_ids / f"{short_hash(name)}.id", json.dumps(texts).encode())
