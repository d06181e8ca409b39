"""A pack as one file to send."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from arcgames.engine.document import Data, read_bytes
from arcgames.engine.files import creating, free_name, safe_name
from arcgames.engine.level import FORMAT
from arcgames.engine.pack import PACK_FILE, PACK_FORMAT, PLAYTEST, Pack
from arcgames.engine.search import Effort
from arcgames.engine.verdict import IMPOSSIBLE, judge
from arcgames.engine.yaml_writing import tidy_text
from arcgames.plays.identity import identified

SECONDS_TO_SOLVE = 10


def unsolvable_levels(pack: Pack, effort: Effort | None = None) -> list[str]:
    """A sentence for each level that whoever gets the pack may be unable to clear. The effort's time is for each."""
    effort, faults = effort or Effort(SECONDS_TO_SOLVE), []
    for number, level in enumerate(pack.levels, 1):
        effort.restart()
        effort.best = None
        if level.shortest or (verdict := judge(level, effort)).moves:
            continue
        if verdict.kind is IMPOSSIBLE:
            faults.append(f"{level.named(number)} cannot be cleared: {verdict.reason}.")
        else:
            faults.append(f"{level.named(number)} may be impossible: no solution turned up in time.")
    return faults


def warning_of(faults: Sequence[str]) -> tuple[str, str]:
    """A title and a text."""
    return "Not ready for testers", "\n\n".join([*faults, "Whoever gets this pack may be stuck there."])


def write_zip(pack: Pack, path: Path, playtest: bool = False, overwrite: bool = False) -> None:
    """Raises InputError."""
    files = dict(files_to_send(pack, playtest or pack.playtest))
    with creating(path, overwrite) as output, ZipFile(output, "w") as archive:
        for name, source in files.items():
            info = ZipInfo(name)  # with no date, so that the same pack gives the same bytes
            info.external_attr = 0o100644 << 16
            archive.writestr(info, source, ZIP_DEFLATED)


def share(pack: Pack, folder: Path, playtest: bool) -> Path:
    """Write it under a name of its own: an earlier version may be one that testers have. Raises InputError."""
    path = free_name(folder, f"{safe_name(pack.title)[:30]} playtest" if playtest else pack.title, ".zip")
    write_zip(pack, path, playtest)
    return path


def files_to_send(pack: Pack, playtest: bool) -> Iterator[tuple[str, bytes]]:
    entries: list[Data] = []
    for number, (level, file) in enumerate(zip(pack.levels, pack.files, strict=True), 1):
        if playtest:  # a file's name and its comments can give the idea away too
            name = f"level{number}.yaml"
            yield name, tidy_text(level.to_send).encode()
        else:
            name = f"{safe_name(file.stem)}.yaml"
            while any(entry["file"] == name for entry in entries):
                name = f"{number}-{name}"
            yield name, read_bytes(file)
        measured_on = level.fingerprint if level.human and level.measured else ""
        entries.append({"file": name, "human": level.human, "measured on": measured_on})
    pack = identified(pack)
    listing = {"format": FORMAT, "id": pack.id, "place": pack.place, "title": pack.title[:80], "levels": entries}
    listing["follows"] = pack.follows
    listing |= {"opens as": PLAYTEST} if playtest else {"about": pack.about}
    yield PACK_FILE, tidy_text(PACK_FORMAT.tidy(listing)).encode()
