"""A level file or a pack, open in the editor, and saving it without replacing anything unasked."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from arcgames.engine.errors import InputError, refuse
from arcgames.engine.files import creating, free_name
from arcgames.engine.level import Level
from arcgames.engine.pack import MAX_LEVELS, PACK_FILE
from arcgames.storage.folder import DataFolder
from arcgames.workbench.drafts import Draft, orphans
from arcgames.workbench.pack_files import Obstacle, PackFiles, Risk, Work
from arcgames.workbench.revision import LISTING, EditHistory, Revision


class Project:
    """Keeps three things in step: the history of edits, the files, and the draft of what differs between them."""

    def __init__(self, source: str | Path, home: DataFolder, level: int | None = None) -> None:
        self.home, self.files = home, PackFiles.open(source)
        self.history = EditHistory(self.files.under(Work({}, {}, 0)))
        if self.level.game.workshop.toolbox is None:
            raise refuse(f"{self.level.game.name} has no editor", "edit the file in a text editor")
        self.draft = Draft(home, self.files.identity)
        found = orphans(home, self.files.identity)
        while found and not self.unsaved:  # a draft may hold nothing that is not saved by now
            self._resume(found.pop(0))
        self.recovered = self.unsaved
        self.other_drafts = len(found)
        if level:
            self.turn_to(level - 1)

    @property
    def now(self) -> Revision:
        return self.history.now

    @property
    def level(self) -> Level:
        return self.now.levels[self.now.entry.file]

    @property
    def title(self) -> str:
        return self.now.listing.title or self.files.folder.name

    @property
    def unsaved(self) -> bool:
        return bool(self.files.work_in(self.now).contents)

    # Editing

    def commit(self, revision: Revision) -> None:
        self.history.commit(revision)
        self._keep_draft()

    def set_level(self, level: Level) -> None:
        if level.tidy != self.level.tidy:
            self.commit(self.now.with_level(level, self.now.entry.file))

    def add(self, level: Level) -> None:
        self.commit(self.now.added(level, free_file(self.files, self.history)))

    def turn_to(self, index: int) -> None:
        self.history.now = self.now.turned_to(index)

    def undo(self) -> None:
        self.history.undo()
        self._keep_draft()

    def redo(self) -> None:
        self.history.redo()
        self._keep_draft()

    # The files

    def refresh(self, take_theirs: str | None = None) -> bool:
        """Take in other programs' changes to files with no unsaved work, and to the one named. Undo takes it back."""
        give_way(self.files, self.history)
        work, open_file = self.files.work_in(self.now), self.now.entry.file
        changed = False
        if self.files.look_again(self.now.contents) or take_theirs is not None:
            merged = self.files.under(work if take_theirs is None else work.without(take_theirs))
            if merged.entry.file != open_file and open_file in merged.listing.files:
                merged = merged.turned_to(merged.listing.files.index(open_file))
            changed = self.history.commit(merged)
        self._keep_draft()
        return changed

    def save(self, agreed: Collection[Obstacle] = ()) -> None:
        """Raises MustAsk, before writing anything, for the first obstacle that the user has not agreed to."""
        if self.files.bundled:
            return self.save_as_new_pack()
        with suppress(InputError):  # a broken file matters only if it is to be replaced, and is then asked about
            self.refresh()
        try:
            save_in_place(self.files, self.history, agreed, self.home.aside)
        finally:
            self._keep_draft()

    def save_as_new_pack(self) -> None:
        self.files = save_copy(self.files, self.history, free_name(self.home.packs, self.title))
        self.other_drafts = 0
        self._keep_draft()

    # Drafts

    def switch_draft(self) -> bool:
        """Leave this work waiting, and take up the next that a closed editor left. They come round in turn."""
        found = sorted(orphans(self.home, self.files.identity), key=lambda it: (it.path < self.draft.path, it.path))
        self.other_drafts = max(0, len(found) - (not self.unsaved))
        if found:
            self._resume(found[0])
        return bool(found)

    def close(self) -> None:
        self.draft.close()

    def _resume(self, draft: Draft) -> None:
        work = draft.work
        assert work
        if not self.files.pack_file:  # a lone level file may have been renamed
            file = self.now.entry.file
            contents, bases = work.contents.values(), work.bases.values()
            work = Work(dict(zip([file], contents)), dict(zip([file], bases)), 0)
        self.draft.close()
        self.draft = draft
        self.history = EditHistory(self.files.under(Work({}, {}, work.current)))
        self.history.commit(self.files.under(work))
        give_way(self.files, self.history)
        self._keep_draft()

    def _keep_draft(self) -> None:
        self.draft.keep(self.files.identity, self.files.work_in(self.now))


class MustAsk(Exception):
    """Nothing was saved, because the user has to answer for a file first."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.file)
        self.obstacle = obstacle


def free_file(files: PackFiles, history: EditHistory) -> str:
    """A name for a new level."""
    taken = {file.lower() for file in history.files()}
    number = len(history.now.listing.entries) + 1
    while (file := f"level{number}.yaml") in taken or os.path.exists(files.path(file)):
        number += 1
    return file


def give_way(files: PackFiles, history: EditHistory) -> None:
    """A new level whose name another program has used meanwhile takes another name, so that both are kept."""
    work = files.work_in(history.now)
    for file, content in work.contents.items():
        if work.bases[file] is None and files.obstacles(file, content, None):
            history.now = history.now.refiled(file, free_file(files, history))


def save_in_place(files: PackFiles, history: EditHistory, agreed: Collection[Obstacle], shelf: Path) -> None:
    """Raises MustAsk for an obstacle not yet `agreed` to. Other programs' versions are put on the shelf."""
    now = history.now
    if len(now.listing.entries) > MAX_LEVELS:
        raise refuse(f"a pack holds at most {MAX_LEVELS} levels", "remove some")
    changed = files.work_in(now).contents
    due = {file: each for file, each in now.contents.items() if file in changed or not os.path.exists(files.path(file))}
    if not files.pack_file:
        due.pop(LISTING, None)
    obstacles = [each for file, content in due.items() for each in files.obstacles(file, content, now.bases[file])]
    for obstacle in obstacles:
        if obstacle not in agreed:
            raise MustAsk(obstacle)
    for risk, file, source in obstacles:
        if risk is Risk.CHANGED:
            with creating(free_name(shelf, files.path(file).stem, ".yaml")) as backup:
                backup.write(source)
    for file, content in due.items():
        like = files.seen.get(file)
        with suppress(InputError):  # for its latest comments, unless it is broken or gone
            like = files.read(file)
        files.write(file, content, like)
        history.rebase(file, content.tidy, over=[now.bases[file]])
    files.note_identity()


def save_copy(files: PackFiles, history: EditHistory, folder: Path) -> PackFiles:
    """Write a new pack, on which the whole history is then based."""
    copy, contents = PackFiles(str(folder), folder, PACK_FILE), history.now.contents
    for file, content in contents.items():
        copy.write(file, content, like=None if file == LISTING else files.seen.get(file))
    for file in history.files():
        history.rebase(file, contents[file].tidy if file in contents else None)
    copy.note_identity()
    return copy
