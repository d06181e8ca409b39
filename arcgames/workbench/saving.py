"""Writing the editor's work to its files, without replacing anything unasked."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from arcgames.engine.errors import InputError, refuse
from arcgames.engine.files import creating, free_name
from arcgames.engine.pack import MAX_LEVELS, PACK_FILE
from arcgames.workbench.pack_files import Obstacle, PackFiles, Risk
from arcgames.workbench.revision import LISTING, EditHistory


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
