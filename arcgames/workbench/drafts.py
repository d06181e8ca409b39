"""The editor's unsaved work, kept in the data folder so that it survives a close or a kill."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from filelock import FileLock, Timeout

from arcgames.engine.document import Document, parse
from arcgames.engine.files import replacing
from arcgames.storage.folder import DataFolder
from arcgames.workbench.pack_files import Trace, Work, identify, read_content
from arcgames.workbench.revision import LISTING, Listing

FORMAT = 2
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def name_prefix(address: str) -> str:
    return hashlib.sha256(os.fsencode(address)).hexdigest()[:16]


class Draft:
    """One editor's work. The editor holds a lock on it, which the system lets go if the program dies."""

    def __init__(self, home: DataFolder, pack: Trace) -> None:
        self.home, self.pack = home, pack
        self.work: Work | None = None
        self.in_use = False
        self.stored: bytes | None = None  # what the file held when we last read or wrote it
        self._use_new_file()

    def _use_new_file(self) -> None:
        self.use_file(self.home.drafts / f"{name_prefix(self.pack.address)}-{os.urandom(6).hex()}.json", None)

    def use_file(self, path: Path, stored: bytes | None) -> None:
        self.path, self.stored = path, stored
        self.lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    @property
    def owed(self) -> bool:
        """Whether the disk is behind, so that the work is only in memory."""
        return self in self.home.owed

    def keep(self, pack: Trace, work: Work) -> None:
        self.pack, self.work, self.in_use = pack, work if work.contents else None, True
        self.home.owe(self, self._write)

    def close(self) -> None:
        """Leave it for the next editor."""
        self.in_use = False
        if not self.owed:
            self.lock.release()

    def _write(self) -> None:
        if self.work:
            self._claim()
            text = _encode(self.pack, self.work)
            if text != self.stored:
                with replacing(self.path) as file:
                    file.write(text)
                self.stored = text
        elif self.stored is not None:
            self._claim()
            self.path.unlink(missing_ok=True)
            self.stored = None
        if not (self.work and self.in_use) and self.lock.is_locked:
            self.lock.release()
            if not self.work:
                with suppress(OSError):
                    Path(self.lock.lock_file).unlink()

    def _claim(self) -> None:
        """Take the lock or, if another editor got to the file first, leave that file to it."""
        self.home.drafts.mkdir(parents=True, exist_ok=True)
        if self.lock.is_locked:
            return
        with suppress(Timeout, FileNotFoundError):
            self.lock.acquire()
            if self.stored is None or self.path.read_bytes() == self.stored:
                return
        self.lock.release()
        self._use_new_file()
        self.lock.acquire()


def orphans(home: DataFolder, pack: Trace) -> list[Draft]:
    """The pack's drafts that no editor has open, likely newest first."""
    in_memory = [key for key in home.owed if isinstance(key, Draft)]
    found = [draft for draft in reversed(in_memory) if not draft.in_use]
    paths: list[Path] = []
    with suppress(OSError):  # an older arcgames sets aside the drafts that it cannot read
        set_aside = home.aside.glob("????????????????-*.json")
        paths = sorted([*home.drafts.glob("*.json"), *set_aside], key=os.path.getmtime, reverse=True)
    for path in paths:
        if all(draft.path != path for draft in in_memory) and not _in_use(path):
            found += filter(None, [_load(home, path, pack)])
    return [draft for draft in found if draft.work and draft.pack.became(pack, identify)]


def _in_use(path: Path) -> bool:
    try:
        with FileLock(path.with_suffix(".lock"), timeout=0):
            return False
    except OSError as error:  # on a failing disk the work is shown, and the lock is tried again before any write
        return isinstance(error, Timeout)


def _load(home: DataFolder, path: Path, wanted: Trace) -> Draft | None:
    named_for_it = path.name.startswith(name_prefix(wanted.address))
    try:
        text = path.read_bytes()
        stored = json.loads(text)
        if stored["format"] > FORMAT:
            if named_for_it:
                home.leave_alone("Unsaved editor work")
            return None
        if stored["format"] == 1 and not named_for_it:
            return None  # that format knew its pack only by the file's name
        pack, work = (Trace(wanted.address), _upgrade(stored["work"])) if stored["format"] == 1 else _decode(stored)
    except OSError:
        return None
    except DAMAGE:
        if named_for_it and path.parent == home.drafts:
            home.set_aside(path, "Unsaved editor work is damaged")
        return None
    draft = Draft(home, pack)
    draft.work = work
    draft.use_file(path, text)
    return draft


def _encode(pack: Trace, work: Work) -> bytes:
    files = {file: content.tidy for file, content in work.contents.items()}
    stored = {"files": files, "bases": work.bases, "current": work.current}
    trace = dict(zip(("address", "node", "birthmark", "traits"), pack))
    return json.dumps({"format": FORMAT, "pack": trace, "work": stored}).encode()


def _decode(stored: Any) -> tuple[Trace, Work]:
    pack = stored["pack"]
    traits = tuple(map(str, pack["traits"]))
    return Trace(str(pack["address"]), int(pack["node"]), str(pack["birthmark"]), traits), _work(stored["work"])


def _work(stored: Any) -> Work:
    contents = {file: read_content(file, Document(data)) for file, data in stored["files"].items()}
    listing = contents.get(LISTING)
    for file in (*contents, *(listing.files if isinstance(listing, Listing) else ())):
        if PureWindowsPath(file).anchor or ".." in PureWindowsPath(file).parts:
            raise ValueError
    return Work(contents, {file: stored["bases"].get(file) for file in contents}, int(stored["current"]))


def _upgrade(stored: Any) -> Work:
    """Format 1 has the pack file under its own name, and each base as the file's bytes in hex."""
    names = {file: file if "game" in data else LISTING for file, data in stored["files"].items()}
    files = {names[file]: data for file, data in stored["files"].items()}
    sources = {names[file]: bytes.fromhex(source) for file, source in stored["bases"].items()}
    bases = {file: read_content(file, parse(source)).tidy for file, source in sources.items()}
    return _work({"files": files, "bases": bases, "current": stored["current"]})
