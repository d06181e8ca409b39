"""A pack as the editor holds it at one moment, and the history of such moments."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcgames.engine.document import Data, Document
from arcgames.engine.errors import refuse
from arcgames.engine.level import FORMAT, Level, new_id
from arcgames.engine.pack import ENTRY, MAX_LEVELS, PACK_FORMAT, baseline_for

LISTING = ""  # stands for the pack file among the names of the level files, whatever it is called
Bases = Mapping[str, Data | None]  # for each file, the version on disk that was edited; None for a new file


class Listed(NamedTuple):
    """A level's line in the pack file."""

    file: str
    human: int | None = None
    measured_on: str = ""
    shortest: int | None = None
    taught: int | None = None


class Listing(NamedTuple):
    """What a pack file says."""

    entries: tuple[Listed, ...]
    title: str = ""
    about: str = ""
    official: str = ""
    follows: str = ""

    @classmethod
    def read(cls, document: Document) -> "Listing":
        data = PACK_FORMAT.read(document.data, (), document)
        document.raise_problems()
        entries = tuple(Listed(*entry.values()) for entry in data["levels"])
        return cls(entries, data["title"], data["about"], data["official"], data["follows"])

    @property
    def files(self) -> list[str]:
        return [entry.file for entry in self.entries]

    @property
    def tidy(self) -> Data:
        heading = {"format": FORMAT, "title": self.title, "about": self.about, "official": self.official}
        heading["follows"] = self.follows
        return dict(PACK_FORMAT.tidy(heading | {"levels": [dict(zip(ENTRY.fields, entry)) for entry in self.entries]}))


Content = Level | Listing  # of one file


@dataclass(frozen=True)
class Revision:
    """Everything that undo restores. Each change gives a new one."""

    listing: Listing
    levels: Mapping[str, Level]  # by file, since a pack may list a file twice
    bases: Bases
    current: int

    @property
    def entry(self) -> Listed:
        return self.listing.entries[self.current]

    @property
    def in_order(self) -> list[Level]:
        return [self.levels[file] for file in self.listing.files]

    @property
    def contents(self) -> dict[str, Content]:
        """By file. The pack file comes last, so that it is never written before a level that it lists."""
        return {**{file: self.levels[file] for file in self.listing.files}, LISTING: self.listing}

    def baseline(self, index: int) -> int | None:
        """None if it was measured on another version of the level."""
        entry = self.listing.entries[index]
        return baseline_for(self.levels[entry.file], entry.human, entry.measured_on)

    def same_as(self, other: "Revision") -> bool:
        pairs = zip(self.in_order, other.in_order)
        return self.listing == other.listing and all(mine.tidy == theirs.tidy for mine, theirs in pairs)

    def turned_to(self, index: int) -> "Revision":
        return replace(self, current=max(0, min(len(self.listing.entries) - 1, index)))

    def with_level(self, level: Level, file: str) -> "Revision":
        return replace(self, levels={**self.levels, file: level})

    def with_listing(self, listing: Listing) -> "Revision":
        return replace(self, listing=listing)

    def with_baseline(self, human: int | None) -> "Revision":
        entries = list(self.listing.entries)
        entries[self.current] = self.entry._replace(human=human, measured_on="")
        return self._listed(entries, self.current)

    def added(self, level: Level, file: str) -> "Revision":
        entries = list(self.listing.entries)
        if len(entries) >= MAX_LEVELS:
            raise refuse(f"a pack holds at most {MAX_LEVELS} levels", "start another pack")
        entries.insert(self.current + 1, Listed(file))
        level = replace(level, data=level.data | {"id": new_id()})
        return self._with_new_file(level, file)._listed(entries, self.current + 1)

    def refiled(self, old: str, new: str) -> "Revision":
        entries = [entry._replace(file=new) if entry.file == old else entry for entry in self.listing.entries]
        return self._with_new_file(self.levels[old], new)._listed(entries, self.current)

    def removed(self) -> "Revision":
        """With the open level off the list. Its file is left where it is."""
        entries = list(self.listing.entries)
        if len(entries) > 1:
            del entries[self.current]
        return self._listed(entries, self.current)

    def shifted(self, by: int) -> "Revision":
        entries, place = list(self.listing.entries), self.turned_to(self.current + by).current
        entries.insert(place, entries.pop(self.current))
        return self._listed(entries, place)

    def _with_new_file(self, level: Level, file: str) -> "Revision":
        return replace(self.with_level(level, file), bases={**self.bases, file: None})

    def _listed(self, entries: list[Listed], current: int) -> "Revision":
        return self.with_listing(self.listing._replace(entries=tuple(entries))).turned_to(current)


class EditHistory:
    """The revision in view, and those that undo and redo lead to."""

    def __init__(self, first: Revision) -> None:
        self.past: list[Revision] = []
        self.now = first
        self.future: list[Revision] = []

    def commit(self, revision: Revision) -> bool:
        """Whether that made a step to undo."""
        differs = not revision.same_as(self.now)
        if differs:
            self.past.append(self.now)
            self.future.clear()
        self.now = revision
        return differs

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()

    def rebase(self, file: str, saved: Data | None, over: Collection[Data | None] | None = None) -> None:
        """After our own save, steps based on a version that it went `over` (or all steps) may replace it unasked."""

        def rebased(step: Revision) -> Revision:
            follows = file in step.bases and (over is None or step.bases[file] in over)
            return replace(step, bases={**step.bases, file: saved}) if follows else step

        self.past = [rebased(step) for step in self.past]
        self.now = rebased(self.now)
        self.future = [rebased(step) for step in self.future]

    def files(self) -> set[str]:
        """Every file that some step has."""
        return {file for step in (*self.past, self.now, *self.future) for file in step.bases}
