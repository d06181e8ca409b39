"""Reading every play that a report is about, each once, and settling which pack and level each run is on."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, Progress, count, printable, told_apart
from arcgames.engine.level import short_hash
from arcgames.engine.pack import Pack
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.identity import ONE_PACK, Match, PackOutline, outline_of, same_levels, same_pack
from arcgames.plays.opening import Sources, open_paths
from arcgames.playtests.report.choices import Choice, read_choices
from arcgames.playtests.report.sights import Sight, sights_in
from arcgames.playtests.testers import Kept, all_shelves, kept_outside
from arcgames.storage.folder import DataFolder


@dataclass
class Gathered:
    """All that was read."""

    packs: list[Pack]  # those among the sources
    sights: list[Sight] = field(default_factory=list)  # the earliest first
    unasked: set[File] = field(default_factory=set)  # files that came from the data folder, with a pack
    ours: set[str] = field(default_factory=set)  # the ids of the owner, and of the owner's plays
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    unreadable: list[Kept] = field(default_factory=list)  # outside plays that were kept, and are now skipped
    unnamed: int = 0  # how many files were skipped because they name no game


def gather(sources: Sources, resets: str | None, progress: Progress | None, played: Pack | None = None) -> Gathered:
    """Raises InputError for a pack that cannot be read. A bad play is only skipped."""
    opened, folder = open_paths(sources), DataFolder()
    gathered = Gathered(opened.packs, skipped=list(map(str, opened.skipped)))
    outlines = list(map(outline_of, opened.packs))

    def is_wanted(outline: PackOutline) -> bool:
        return any(same_pack(outline, each) is not Match.OTHER for each in outlines)

    for shelf in all_shelves(folder):
        for play in shelf.all_plays() if outlines or shelf.path == folder.plays else ():
            if shelf.path == folder.plays:
                gathered.ours |= {play.header.id, play.header.person} - {""}
            if is_wanted(play.pack):
                gathered.unasked.add(shelf.path / play.name)
    outside = {kept.file: kept for kept in (kept_outside(folder) if outlines else ()) if is_wanted(kept.outline)}
    gathered.unasked |= set(outside)
    try:
        gathered.choices = read_choices(folder)
    except InputError as error:
        gathered.notes.append(f"Your choices of who is counted do not hold: {error.problems[0]}")
    gathered.notes += dict.fromkeys(folder.notices)
    gathered.unasked -= {Path(os.path.realpath(file)) for file in opened.plays if isinstance(file, Path)}
    files = sorted({*gathered.unasked, *opened.plays}, key=str)

    copies: dict[str, list[list[Sight]]] = {}  # by the play's id
    notes, empty = Counter[str](), []
    for number, file in enumerate(files, 1):
        if progress:
            progress(f"File {number:,} of {len(files):,}")
        said_of = outside[file].pack if file in outside else played
        try:
            sights, said = sights_in(file, resets, [said_of] if said_of else opened.packs)
        except InputError as error:
            gathered.skipped.append(str(error.problems[0]))
            gathered.unnamed += isinstance(error, NamesNoGame)
            if file in outside:
                gathered.unreadable.append(outside[file])
            continue
        notes.update(said)
        if sights:
            copies.setdefault(sights[0].header.id, []).append(sights)
        elif file not in gathered.unasked:
            empty.append(file.name)
    if played and all(played.fingerprints != pack.fingerprints for pack in opened.packs):
        gathered.packs.append(played)
    gathered.sights = sorted(chain.from_iterable(map(_counted_once, copies.values())), key=lambda sight: sight.date)

    gathered.notes += [f"In {count(files_with_it, 'file')}: {note}" for note, files_with_it in notes.items()]
    if repeats := sum(len(same) - 1 for same in copies.values()):
        gathered.notes.append(f"In {count(repeats, 'file')}: The play is also in another file. It counts once.")
    if empty:
        gathered.notes.append(f"Not counted, as the player made no move: {some_of(empty)}.")
    return gathered


def some_of(names: Sequence[str], most: int = 12) -> str:
    shown = ", ".join(map(printable, names[:most]))
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


def _counted_once(files: list[list[Sight]]) -> list[Sight]:
    """From the files of one play. Each level's runs all come from the copy that did most on it."""
    if len(files) == 1:
        return files[0]
    furthest = max(files, key=lambda sights: (sights[0].header.changes, not sights[0].header.excerpt))
    on_level: dict[str, list[list[Sight]]] = {}
    for sights in files:
        own: dict[str, list[Sight]] = {}
        for sight in sights:
            # A level that had only come into view may have been edited before the play went on.
            if sight.run.actions or sight.gave_up or sights is furthest:
                own.setdefault(sight.run.fingerprint, []).append(sight)
        for fingerprint, runs in own.items():
            on_level.setdefault(fingerprint, []).append(runs)
    return [sight for candidates in on_level.values() for sight in max(candidates, key=_fullness)]


def _fullness(sights: list[Sight]) -> tuple[float, ...]:
    """Where two copies both cleared it, the first to do so counts, as the other had seen the way."""
    clears, last = [sight.run for sight in sights if sight.cleared], sights[-1]
    first_cleared = round(clears[0].ended or 0, 3) if clears else 0
    says_more = last.gave_up + bool(last.run.stars or last.run.comment)
    played = sum(bool(sight.run.actions) for sight in sights)
    return len(clears), played, -first_cleared, last.header.changes, last.run.actions, -last.run.shown, says_more


@dataclass(eq=False)
class PackGroup:
    """The plays of one pack. They go by the named pack's levels, or else by those of the latest play."""

    outline: PackOutline
    pack: Pack | None = None  # if it was named
    title: str = ""  # different for each group

    @property
    def key(self) -> str:
        """What the designer's choices for this pack are kept under."""
        return self.outline.id or self.outline.place or short_hash("".join(self.outline.fingerprints))

    def is_among(self, keys: Collection[str]) -> bool:
        """By its place too, as it may have been given its id since."""
        return self.key in keys or self.outline.place in keys


def group_of(pack: Pack) -> PackGroup:
    return PackGroup(outline_of(pack), pack)


class Slot(NamedTuple):
    """One level of one pack, in any version."""

    group: PackGroup
    number: int
    stray: str = ""  # for a level that the pack no longer has, or that could not be found in it: its id or version


def sort_into_slots(
    gathered: Gathered, joins_unclear: Callable[[PackGroup], bool]
) -> tuple[dict[Sight, Slot], list[str]]:
    """With notes on whatever had to be judged. A play that is unclear, and was not asked for, is left out."""
    named = list(map(group_of, gathered.packs))
    groups, others = list(named), dict[str, PackGroup]()
    by_outline: dict[PackOutline, list[Sight]] = {}
    # The latest whole play of a pack gives it its title and its order.
    for sight in sorted(gathered.sights, key=lambda sight: (len(sight.pack.levels) > 1, sight.date), reverse=True):
        by_outline.setdefault(sight.pack, []).append(sight)
    slots: dict[Sight, Slot] = {}
    judged: dict[str, list[Sight]] = {}
    for outline, sights in by_outline.items():
        group, match = _among_named(outline, named)
        if group and match is Match.UNCLEAR and not joins_unclear(group):
            doubt = f"They have no id to say whether they are of {group.outline.title}, so they are not counted with it"
            judged.setdefault(f"{doubt} unless you include 'unclear'", []).extend(sights)
            group, sights = None, [sight for sight in sights if sight.file not in gathered.unasked]
        elif group and match is not Match.SAME and outline.fingerprints != group.outline.fingerprints:
            judged.setdefault(f"They have no id, and are taken to be of {group.outline.title}", []).extend(sights)
        if sights and group is None:
            marks = list(filter(None, [outline.id, outline.place, *outline.fingerprints]))
            candidates = (others[mark] for mark in marks if mark in others)
            group = next((each for each in candidates if same_pack(outline, each.outline) in ONE_PACK), None)
            if group is None:
                groups.append(group := PackGroup(outline))
                others |= dict.fromkeys(marks, group)
        pairs = same_levels(outline.levels, group.outline.levels) if group else {}
        for sight in sights if group else ():
            assert group
            key, index = outline.levels[sight.run.level], pairs.get(sight.run.level)
            if index is None:
                slots[sight] = Slot(group, sight.number, key.id or key.fingerprint)
                continue
            slots[sight] = Slot(group, sight.number if outline is group.outline and not group.pack else index + 1)
            now = group.outline.levels[index]
            if not key.id and key.fingerprint != now.fingerprint:
                taken = f"Their level {sight.number} has no id, and is taken as an earlier version of level {index + 1}"
                judged.setdefault(taken, []).append(sight)
    for group, title in zip(groups, told_apart(group.outline.title for group in groups)):
        group.title = title
    return slots, [f"{plays_named(sights)}: {note}." for note, sights in judged.items()]


def _among_named(outline: PackOutline, named: Sequence[PackGroup]) -> tuple[PackGroup | None, Match]:
    matches = [(group, same_pack(outline, group.outline)) for group in named]
    for wanted in (Match.SAME, Match.ALIKE, Match.UNCLEAR):
        if found := [group for group, match in matches if match is wanted]:
            return found[0], Match.UNCLEAR if wanted is Match.ALIKE and len(found) > 1 else wanted
    return None, Match.OTHER


def plays_named(sights: Iterable[Sight]) -> str:
    names = {sight.header.id: sight.header.player or sight.file.name for sight in sights}
    return f"{count(len(names), 'play')} ({some_of(list(names.values()))})"
