"""Reading every play that a report is about, and settling whose it is and which level it is of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from os.path import isdir
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, count, printable
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack, names_pack
from arcgames.games import load_pack
from arcgames.plays.formats.naming import NamesNoGame
from arcgames.plays.formats.recording import Progress
from arcgames.plays.opening import play_files
from arcgames.plays.saves.after_edit import successors
from arcgames.plays.saves.library import Library
from arcgames.playtests.report.stays import Ending, PlayFile, Stay, StayReader, counted_once
from arcgames.playtests.report.two_ends import read_from_the_end
from arcgames.playtests.testers import Playtests, same_tester
from arcgames.storage.folder import DataFolder

Sources = str | File | Pack | Iterable[str | File | Pack]


class Tester(NamedTuple):
    """Whoever made a play."""

    name: str
    owner: bool = False  # the play is among this computer's own records, or is an exported solution
    play_id: str = ""  # only for a play with no name, which is its own tester


class Sight(NamedTuple):
    """A stay, with who made it."""

    stay: Stay
    tester: Tester
    first: bool  # the tester had not seen the level before, in any version


@dataclass
class Version:
    """Every stay on one version of one level."""

    pack_title: str
    index: int
    level: Level
    stays: list[Stay] = field(default_factory=list)  # the earliest first
    sights: list[Sight] = field(default_factory=list)  # one for each of those


@dataclass
class Gathered:
    """All that was read."""

    packs: list[Pack]  # those among the sources
    versions: list[Version]  # in the order of the rows
    plays: int
    skipped: list[str]
    notes: list[str]
    unnamed: int  # how many files were skipped because they name no game


def gather(sources: Sources, resets: str | None, progress: Progress | None, played: Pack | None = None) -> Gathered:
    """Raises InputError for a pack that cannot be read. A bad play is only skipped."""
    packs, others = _sorted_out(sources)
    folder = DataFolder()
    library = Library(folder)
    shelves: list[Library | Playtests] = [library, *Playtests.everywhere(folder)]
    kept = [play.path for pack in packs for shelf in shelves for play in shelf.plays_of(pack)]
    files = sorted({*kept, *play_files(others)}, key=str)
    reader = StayReader(resets, [played] if played else packs)
    if played and all(played.fingerprints != pack.fingerprints for pack in packs):
        packs.append(played)
    by_play: dict[str, list[PlayFile]] = {}
    skipped, notes, unnamed = [], Counter[str](), 0
    with read_from_the_end(reader, files) as ready:
        for number, path in enumerate(files):
            if progress:
                progress(f"File {number + 1:,} of {len(files):,}")
            try:
                file = ready.get(number) or reader.read(path)
            except InputError as error:
                skipped.append(str(error.problems[0]))
                unnamed += isinstance(error, NamesNoGame)
                continue
            by_play.setdefault(file.origin.identity.id, []).append(file)
            notes.update(file.notes)
    stays = sorted((stay for same in by_play.values() for stay in _stays_of(same, reader)), key=lambda s: s.date)
    versions = _versions(stays, packs)
    _add_sights(stays, versions, {play.heading.id for play in library.plays()})
    said = [f"In {count(files_with_it, 'file')}: {note}" for note, files_with_it in notes.items()]
    if repeats := sum(len(same) - 1 for same in by_play.values()):
        said.append(f"In {count(repeats, 'file')}: The play is also in another file. What they share counts once.")
    if shown := sum(stay.ending is Ending.CLEARED for stay in stays if stay.other_makers):
        said.append(f'Not counted: {count(shown, "clear")} with moves by "Show me" or by an earlier play.')
    plays = sum(max(file.plays for file in same) for same in by_play.values())
    return Gathered(packs, versions, plays, skipped, said, unnamed)


def _sorted_out(sources: Sources) -> tuple[list[Pack], list[str | File]]:
    packs: list[Pack] = []
    others: list[str | File] = []
    for source in [sources] if isinstance(sources, str | File | Pack) else sources:
        if isinstance(source, Pack):
            packs.append(source)
        elif isinstance(source, str | Path) and names_pack(source):
            packs.append(load_pack(source))
            if packs[-1].on_disk and isdir(source):  # plays may lie in a pack's folder
                others.append(source)
        else:
            others.append(source)
    return packs, others


def _stays_of(files: Sequence[PlayFile], reader: StayReader) -> Iterator[Stay]:
    """From the files of one play. Only when there are several are their moves needed, to compare them."""
    if len(files) == 1:
        return iter(files[0].stays)
    return counted_once([reader.read(file.path, with_trails=True) for file in files])


def _versions(stays: Iterable[Stay], packs: Sequence[Pack]) -> list[Version]:
    """A level goes by its place in a pack that was named, or else by its first place."""
    versions: dict[str, Version] = {}
    for stay in stays:
        assert stay.origin.pack
        version = versions.setdefault(stay.level.fingerprint, Version(stay.origin.pack.title, stay.index, stay.level))
        version.stays.append(stay)
        if stay.level.human:  # the latest baseline holds
            version.level = stay.level
    for pack in reversed(packs):
        for version in versions.values():  # an earlier version stays beside its successor, wherever that has moved
            latest, played = version.stays[-1], version.stays[-1].origin.pack
            if played and version.level.fingerprint not in pack.fingerprints and _is_same_pack(played, pack):
                version.pack_title = pack.title
                version.index = successors(played.levels, pack.levels).get(latest.index, version.index)
        for index, level in reversed(list(enumerate(pack.levels))):
            if found := versions.get(level.fingerprint):
                found.pack_title, found.index = pack.title, index
                found.level = replace(level, human=level.human or found.level.human)
    return sorted(versions.values(), key=lambda version: (version.pack_title, version.index))


def _is_same_pack(played: Pack, named: Pack) -> bool:
    shared = set(played.fingerprints) & set(named.fingerprints)
    return played.title == named.title or 2 * len(shared) > len(played.levels)


def _add_sights(stays: Iterable[Stay], versions: Iterable[Version], owners_plays: set[str]) -> None:
    """The stays come earliest first."""
    version_of = {version.level.fingerprint: version for version in versions}
    testers: dict[tuple[str, bool, str], Tester] = {}
    seen: set[tuple[Tester, str, int]] = set()
    for stay in stays:
        identity, version = stay.origin.identity, version_of[stay.level.fingerprint]
        name = " ".join(printable(identity.player[:80]).split())
        if identity.id in owners_plays:
            tester = Tester("You", owner=True)
        elif stay.origin.testimony.solver:
            tester = Tester("The solver", owner=True)
        else:
            tester = Tester(name) if name else Tester(printable(stay.file.name), play_id=identity.id)
        tester = testers.setdefault((same_tester(tester.name), tester.owner, tester.play_id), tester)
        sight = tester, version.pack_title, version.index
        version.sights.append(Sight(stay, tester, first=not tester.owner and sight not in seen))
        seen.add(sight)
