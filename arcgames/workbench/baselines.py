"""Setting a pack's human baselines from a playtest."""

import os
from pathlib import Path
from typing import NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.archive import PACK_FILE, YAML_ENDINGS
from arcgames.engine.errors import count, file_error, refuse
from arcgames.engine.files import creating
from arcgames.engine.pack import Pack
from arcgames.engine.source import OnDisk
from arcgames.engine.yaml_writing import revise
from arcgames.games import load_pack
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.rows import FEW
from arcgames.workbench.revision import Listing


class Baseline(NamedTuple):
    """What a playtest makes of one level's baseline."""

    number: int
    title: str
    old: int | None
    new: int | None  # the same as the old, if no play gives one
    plays: int  # the clears that it rests on, of the level as it is now

    @property
    def changed(self) -> bool:
        return self.new != self.old

    def __str__(self) -> str:
        name = f"Level {self.number} ({self.title})" if self.title else f"Level {self.number}"
        if not self.plays:
            return f"{name}: left at {self.old or 'none'}, as no tester has cleared this version unaided at first sight"
        change = f"{self.old or 'none'} to {self.new}" if self.changed else f"stays {self.new}"
        return f"{name}: {change}, from {'only ' if self.plays < FEW else ''}{count(self.plays, 'play')}"


def preview_baselines(report: Report, pack: Pack) -> list[Baseline]:
    """One for each level, as the pack's files are now. Raises InputError if it cannot take baselines."""
    pack_file_of(pack)
    present = [row for row in report.levels if row.slot.group.pack is pack]
    baselines = []
    for number, level in enumerate(load_pack(pack.address).levels, 1):
        rows = [row for row in present if row.key.fingerprint == level.fingerprint]
        row = min(rows, key=lambda row: row.number != number, default=None)  # a pack may hold one level twice
        new = row.baseline if row and row.baseline else level.human
        baselines.append(Baseline(number, level.title, level.human, new, len(row.clears) if row else 0))
    return baselines


def write_baselines(report: Report, pack: Pack) -> list[Baseline]:
    """Does what the preview says, and returns that. The file's comments stay. Raises InputError."""
    path, baselines = pack_file_of(pack), preview_baselines(report, pack)
    if not any(baseline.changed for baseline in baselines):
        return baselines

    def read(text: bytes) -> Listing:
        return Listing.read(documents.parse(text, str(path)))

    try:
        source = path.read_bytes()
        if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise refuse("this file is read-only", "allow writing to it", path)
    except OSError as error:
        raise file_error(error, "read", path) from None
    listing = read(source)
    entries = tuple(
        entry._replace(human=baseline.new, measured_on=level.fingerprint) if baseline.plays else entry
        for entry, baseline, level in zip(listing.entries, baselines, load_pack(pack.address).levels)
    )
    revised = revise(source, listing._replace(entries=entries).tidy, lambda text: read(text).tidy)
    with creating(path, overwrite=True) as file:
        file.write(revised)
    return baselines


def pack_file_of(pack: Pack) -> Path:
    """The file that holds a pack's baselines. Raises InputError if it has none that may be written."""
    if isinstance(pack.source, OnDisk):
        path = pack.source.path
        if path.is_dir():
            return path / PACK_FILE
        if path.suffix.lower() in YAML_ENDINGS and "game" not in documents.load(path).data:
            return path
    raise refuse(f"{pack.title} has no {PACK_FILE} of your own to hold baselines", "name your pack's folder")
