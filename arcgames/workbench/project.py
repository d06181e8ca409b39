"""A level file or a pack, open in the editor: its history, and saving it safely."""

from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import InputError, refuse
from arcgames.engine.files import creating, free_name
from arcgames.engine.level import FORMAT, Level, read_level
from arcgames.engine.pack import MAX_LEVELS, PACK_FILE, PACK_FORMAT, locate
from arcgames.games import GAMES, load_pack
from arcgames.records.folder import DataFolder
from arcgames.workbench.drafts import Draft
from arcgames.workbench.revising import revise
from arcgames.workbench.writing import tidy_text


class Conflict(Exception):
    """Another program has changed these files since the editor read them."""

    def __init__(self, files: list[str]) -> None:
        super().__init__(", ".join(files))


class Sheet(NamedTuple):
    entry: Data  # its line of the pack file
    level: Level

    @property
    def file(self) -> str:
        return str(self.entry["file"])


class Plan(NamedTuple):
    """Everything that undo restores."""

    heading: Data  # the pack file, but for its levels
    sheets: tuple[Sheet, ...]
    current: int


class Stored(NamedTuple):
    """A file as the editor last read or wrote it."""

    source: bytes
    data: Data


def _listing(document: Document) -> Data:
    data = PACK_FORMAT.read(document.data, (), document)
    document.raise_problems()
    return dict(PACK_FORMAT.tidy(data))


class Project:
    def __init__(self, source: str | Path, home: DataFolder, level: int | None = None) -> None:
        self.home = home
        self.past: list[Plan] = []
        self.future: list[Plan] = []
        self.source = str(source)
        self._read(level or 1)
        self.draft = Draft(home, self.source)
        self.recovered = self.draft.recover(self._restore)
        if self.recovered:
            self.refresh()
            self.turn_to(level - 1 if level else self.plan.current)

    def _read(self, number: int) -> None:
        pack = load_pack(self.source)
        if pack.game.vocabulary() is None:
            raise refuse(f"{pack.game.name} has no editor", "edit the file in a text editor")
        path = locate(pack.address)
        self.source = str(pack.address)
        self.copying = not pack.on_disk  # saving makes a new pack among the user's own
        self.folder = path if path.is_dir() else path.parent
        one_level = pack.levels[0].path and pack.levels[0].path.resolve() == path
        self.pack_file = "" if one_level else PACK_FILE if path.is_dir() else path.name
        self.stored: dict[str, Stored] = {}
        heading: Data = {"format": FORMAT, "title": pack.title}
        entries = [{"file": path.name}]
        if self.pack_file:
            heading = dict(self._store(self.pack_file))
            entries = heading.pop("levels")
        if self.copying:
            heading = {"format": FORMAT, "title": f"{pack.title} copy"}
            entries = [{"file": entry["file"]} for entry in entries]
        for entry, level in zip(entries, pack.levels):
            self.stored[entry["file"]] = Stored(documents.read_bytes(self.path(entry["file"])), level.tidy)
        self.plan = Plan(heading, tuple(map(Sheet, entries, pack.levels)), min(number, len(entries)) - 1)

    def path(self, file: str) -> Path:
        return self.folder.joinpath(*PureWindowsPath(file).parts) if self.pack_file else self.folder / file

    def _data(self, file: str, source: bytes) -> Data:
        document = documents.parse(source, file)
        return _listing(document) if file == self.pack_file else read_level(document, GAMES).tidy

    def _store(self, file: str) -> Data:
        source = documents.read_bytes(self.path(file))
        self.stored[file] = Stored(source, self._data(file, source))
        return self.stored[file].data

    @property
    def level(self) -> Level:
        return self.plan.sheets[self.plan.current].level

    @property
    def title(self) -> str:
        return str(self.plan.heading.get("title") or self.folder.name)

    # History

    def commit(self, plan: Plan) -> None:
        if plan[:2] != self.plan[:2]:
            self.past.append(self.plan)
            self.future.clear()
        self.plan = plan
        self._keep_draft()

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, towards: list[Plan], behind: list[Plan]) -> None:
        if towards:
            behind.append(self.plan)
            self.plan = towards.pop()
            self._keep_draft()

    def turn_to(self, index: int) -> None:
        self.plan = self.plan._replace(current=max(0, min(len(self.plan.sheets) - 1, index)))

    # Changes

    def set_level(self, level: Level) -> None:
        if level.tidy != self.level.tidy:
            file = self.plan.sheets[self.plan.current].file  # a pack may list a file twice
            sheets = (sheet._replace(level=level) if sheet.file == file else sheet for sheet in self.plan.sheets)
            self.commit(self.plan._replace(sheets=tuple(sheets)))

    def add(self, level: Level) -> None:
        heading, sheets, current = self.plan
        if len(sheets) >= MAX_LEVELS:
            raise refuse(f"a pack holds at most {MAX_LEVELS} levels", "start another pack")
        taken = {sheet.file.lower() for plan in (self.plan, *self.past) for sheet in plan.sheets}
        number = len(sheets) + 1
        while (file := f"level{number}.yaml") in taken or self.path(file).exists():
            number += 1
        added = Sheet({"file": file}, level)
        self.commit(Plan(heading, (*sheets[: current + 1], added, *sheets[current + 1 :]), current + 1))

    def remove(self) -> None:
        """Takes the level off the pack's list. Its file is left where it is."""
        heading, sheets, current = self.plan
        if len(sheets) > 1:
            self.commit(Plan(heading, sheets[:current] + sheets[current + 1 :], min(current, len(sheets) - 2)))

    def shift(self, by: int) -> None:
        heading, sheets, current = self.plan
        if 0 <= current + by < len(sheets):
            order = list(sheets)
            order.insert(current + by, order.pop(current))
            self.commit(Plan(heading, tuple(order), current + by))

    def describe_pack(self, key: str, text: str) -> None:
        """Set the pack's "title" or "about"."""
        self.commit(self.plan._replace(heading=self.plan.heading | {key: text}))

    def set_baseline(self, human: int | None) -> None:
        heading, sheets, current = self.plan
        sheet = sheets[current]._replace(entry=sheets[current].entry | {"human": human})
        self.commit(Plan(heading, (*sheets[:current], sheet, *sheets[current + 1 :]), current))

    # The disk

    def _wanted(self) -> dict[str, Data]:
        """What each file should hold. The pack file comes last, so that it never lists one not yet written."""
        files = {sheet.file: sheet.level.tidy for sheet in self.plan.sheets}
        if self.pack_file:
            listing = self.plan.heading | {"levels": [sheet.entry for sheet in self.plan.sheets]}
            files[self.pack_file] = PACK_FORMAT.tidy(listing)
        return files

    def _changed(self) -> dict[str, Data]:
        return {f: data for f, data in self._wanted().items() if f not in self.stored or self.stored[f].data != data}

    @property
    def unsaved(self) -> bool:
        return bool(self.past) if self.copying else bool(self._changed())

    def files_in_view(self) -> list[Path]:
        """The open level's file and the pack's: those in which a change by another program should show at once."""
        return [self.path(file) for file in (self.plan.sheets[self.plan.current].file, self.pack_file) if file]

    def _on_disk(self, file: str) -> bytes | None:
        return documents.read_bytes(self.path(file)) if self.path(file).exists() else None

    def save(self, overwrite: bool = False) -> None:
        """Raises Conflict, before writing anything, unless `overwrite`; then the other versions are set aside."""
        if self.copying:
            return self.save_as_new_pack()
        changed = self._changed()
        known = {file: stored.source for file, stored in self.stored.items()}
        theirs = {file: now for file in changed if (now := self._on_disk(file)) not in (None, known.get(file))}
        if theirs and not overwrite:
            raise Conflict(list(theirs))
        for file, source in theirs.items():
            with creating(free_name(self.home.path / "set-aside", Path(file).stem, ".yaml")) as backup:
                backup.write(source or b"")
        self._write(
            {file: data for file, data in self._wanted().items() if file in changed or not self.path(file).exists()}
        )
        self._keep_draft()

    def save_as_new_pack(self) -> None:
        before = self.folder, self.pack_file
        self.stored.pop(self.pack_file, None)
        self.folder, self.pack_file = free_name(self.home.packs, self.title), PACK_FILE
        try:
            self._write(self._wanted())
        except InputError:
            self.folder, self.pack_file = before
            raise
        self.draft.keep(None)
        self.source, self.copying = str(self.folder), False
        self.draft = Draft(self.home, self.source)

    def _write(self, files: dict[str, Data]) -> None:
        for file, data in files.items():
            source = tidy_text(data).encode()
            if file in self.stored:
                source = revise(self.stored[file].source, data, partial(self._data, file))
            with creating(self.path(file), overwrite=True) as output:
                output.write(source)
            self.stored[file] = Stored(source, data)

    def revert(self) -> None:
        """Take the files as they are on disk. Undo brings the edits back."""
        before = self.plan
        self._read(before.current + 1)
        plan, self.plan = self.plan, before
        self.commit(plan)

    def refresh(self) -> bool:
        """Take in what other programs have changed, in files where the editor has no unsaved work."""
        newer = [
            file for file in self._wanted() if file in self.stored and self._on_disk(file) != self.stored[file].source
        ]
        if self.copying or not newer:
            return False
        changed = self._changed()
        if not changed:
            self.revert()
            return True
        fresh = [file for file in newer if file not in changed and file != self.pack_file and self.path(file).exists()]
        levels = {file: read_level(Document(self._store(file)), GAMES) for file in fresh}
        sheets = tuple(sheet._replace(level=levels.get(sheet.file, sheet.level)) for sheet in self.plan.sheets)
        self.commit(self.plan._replace(sheets=sheets))
        return bool(fresh)

    def _keep_draft(self) -> None:
        changed = self._changed()
        bases = {file: self.stored[file].source.hex() for file in changed if file in self.stored}
        self.draft.keep({"files": changed, "bases": bases, "current": self.plan.current} if self.unsaved else None)

    def _restore(self, work: Any) -> None:
        heading, sheets, _ = self.plan
        entries = [sheet.entry for sheet in sheets]
        if self.pack_file in work["files"]:
            heading = _listing(Document(work["files"][self.pack_file]))
            entries = heading.pop("levels")
        listed = {self.pack_file, *(entry["file"] for entry in entries)}
        entries += [{"file": file} for file in work["files"] if file not in listed]  # taken off the list meanwhile
        if any(
            PureWindowsPath(entry["file"]).anchor or ".." in PureWindowsPath(entry["file"]).parts for entry in entries
        ):
            raise ValueError
        bases = {file: bytes.fromhex(source) for file, source in work["bases"].items()}
        stored = {file: Stored(source, self._data(file, source)) for file, source in bases.items()}
        files = {file: kept.data for file, kept in self.stored.items()} | work["files"]
        restored = tuple(Sheet(entry, read_level(Document(files[entry["file"]]), GAMES)) for entry in entries)
        plan = Plan(heading, restored, range(len(restored))[work["current"]])
        self.past.append(self.plan)
        self.plan = plan
        self.stored |= stored
