"""Summing up many plays, level by level."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from os.path import isdir
from pathlib import Path
from statistics import quantiles
from typing import Any

from arcgames.engine.canvas import Point
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, count, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack, names_pack
from arcgames.games import load_pack
from arcgames.records.folder import DataFolder
from arcgames.records.plays.carrying import successors
from arcgames.records.plays.library import Library
from arcgames.records.plays.sealing import SUFFIX
from arcgames.records.recordings.origins import shortest_count
from arcgames.records.recordings.recording import Progress
from arcgames.records.reports.stays import Outcome, PlayFile, Stay, counted_once, read_stays

_ENDINGS = (".jsonl", ".ndjson", SUFFIX)


@dataclass
class Tally:
    """Every stay on one version of one level."""

    title: str  # its pack's
    index: int
    level: Level
    stays: list[Stay] = field(default_factory=list)  # the earliest first

    def outcomes(self) -> Counter[Outcome]:
        return Counter(filter(None, chain.from_iterable(stay.outcomes for stay in self.stays)))

    def heat(self) -> Counter[Point | None]:
        heat = Counter[Point | None]()
        for outcome, times in self.outcomes().items():
            heat[outcome.place] += times
        return heat

    def row(self) -> Data:
        clears = [stay.actions for stay in self.stays if stay.cleared and not stay.other_makers]
        spread: list[Any] = quantiles(clears, method="inclusive") if len(clears) > 1 else clears * 3
        low, median, high = spread or (None, None, None)
        outcomes = self.outcomes()
        return {
            "pack": self.title,
            "level": self.index + 1,
            "fingerprint": self.level.fingerprint,
            "reached": len(self.stays),
            "cleared": len(clears),
            "median": median,
            "quartiles": [low, high] if spread else None,
            "shortest": shortest_count(self.level),
            "human": self.level.human,
            "actions": outcomes.total(),
            "resets": sum(times for outcome, times in outcomes.items() if outcome.reset),
            "deaths": sum(times for outcome, times in outcomes.items() if outcome.death),
            "wasted": sum(times for outcome, times in outcomes.items() if outcome.wasted),
        }


def _files(sources: Iterable[str | Path], packs: Iterable[Pack]) -> Iterator[Path]:
    for pack in packs:
        yield from (play.path for play in Library(DataFolder()).plays_of(pack))
    for source in sources:
        if isdir(source):
            found = Path(source).rglob("*")
            yield from (path for path in found if path.name.lower().removesuffix(".gz").endswith(_ENDINGS))
        elif not names_pack(source):
            yield Path(source)


def _tallies(stays: Iterable[Stay], packs: Sequence[Pack]) -> list[Tally]:
    """In the order of the rows. A level goes by its place in a pack that was named, or else by its first place."""
    tallies: dict[str, Tally] = {}
    for stay in sorted(stays, key=lambda stay: stay.date):
        assert stay.origin.pack
        tally = tallies.setdefault(stay.level.fingerprint, Tally(stay.origin.pack.title, stay.index, stay.level))
        tally.stays.append(stay)
        if stay.level.human:  # the latest baseline holds
            tally.level = stay.level
    for pack in reversed(packs):
        for tally in tallies.values():  # an earlier version stays beside its successor, wherever that has moved
            played = tally.stays[-1].origin.pack
            if played and played.title == pack.title and tally.level.fingerprint not in pack.fingerprints:
                tally.index = successors(played.levels, pack.levels).get(tally.stays[-1].index, tally.index)
        for index, level in reversed(list(enumerate(pack.levels))):
            if found := tallies.get(level.fingerprint):
                found.title, found.index = pack.title, index
                found.level = replace(level, human=level.human or found.level.human)
    return sorted(tallies.values(), key=lambda tally: (tally.title, tally.index))


def report(
    sources: str | Path | Iterable[str | Path],
    output: str | Path | None = None,
    *,
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
) -> Data:
    """`plays`, a row for each of the `levels`, the files `skipped` with the reason, and `notes`. `output` is a PNG."""
    if output is not None and Path(output).suffix.lower() != ".png":
        raise refuse("a report is drawn as a PNG", "end the name with .png", output)
    sources = [sources] if isinstance(sources, str | Path) else list(sources)
    packs = [load_pack(source) for source in sources if names_pack(source)]
    files = sorted(set(_files(sources, packs)))
    by_play: dict[str, list[PlayFile]] = {}
    skipped, notes = [], Counter[str]()
    for number, path in enumerate(files):
        if progress:
            progress(f"File {number + 1:,} of {len(files):,}")
        try:
            file = read_stays(path, resets)
        except InputError as error:
            skipped.append(str(error.problems[0]))
            continue
        by_play.setdefault(file.origin.identity.id, []).append(file)
        notes.update(file.notes)
    stays = [stay for namesakes in by_play.values() for stay in counted_once(namesakes)]
    tallies, rows = _tallies(stays, packs), []
    for _, group in groupby(tallies, lambda tally: (tally.title, tally.index)):
        versions = list(group)
        rows += [tally.row() | {"version": n if versions[1:] else None} for n, tally in enumerate(versions, 1)]
    if output is not None and rows:
        from arcgames.records.reports.report_picture import save_picture

        save_picture([(row, tally.level, tally.heat()) for row, tally in zip(rows, tallies)], Path(output), overwrite)
    plays = sum(max(file.plays for file in namesakes) for namesakes in by_play.values())
    said = [f"In {count(files_with_it, 'file')}: {note}" for note, files_with_it in notes.items()]
    if repeats := sum(len(namesakes) - 1 for namesakes in by_play.values()):
        said.append(f"In {count(repeats, 'file')}: The play is also in another file. What they share counts once.")
    if helped := sum(stay.cleared for stay in stays if stay.other_makers):
        said.append(f'Not counted: {count(helped, "clear")} with moves by "Show me" or by an earlier play.')
    return {"plays": plays, "levels": rows, "skipped": skipped, "notes": said}
