"""The user's data folder, and what we have to tell them about it."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from arcgames.engine.files import T, free_name, replacing
from arcgames.engine.level import new_id


class DataFolder:
    """Where things are kept, and the writes that the disk has refused so far."""

    def __init__(self) -> None:
        if override := os.environ.get("ARCGAMES_HOME"):
            self.path = Path(os.path.realpath(os.path.expanduser(override)))
        else:
            from platformdirs import user_data_path

            self.path = Path(os.path.realpath(user_data_path("arcgames", appauthor=False)))
        self.plays = self.path / "plays"
        self.playtests = self.path / "playtests"  # testers' plays that were made on this computer
        self.returned = self.path / "returned"  # and those that were sent back from others
        self.booth = self.path / "booth"  # with a folder for each day
        self.packs = self.path / "packs"
        self.pack_ids = self.path / "pack-ids"
        self.drafts = self.path / "drafts"
        self.exports = self.path / "exports"
        self.aside = self.path / "set-aside"
        self.notices: list[str] = []
        self.cannot_save = ""  # the reason, while any write is owed
        self.owed: dict[object, Callable[[], object]] = {}  # writes that failed, each by what it is of

    @property
    def outbox(self) -> Path:
        """For files that are to be sent to someone. The data folder itself is hidden on most systems."""
        if os.environ.get("ARCGAMES_HOME"):
            return self.exports
        from platformdirs import user_documents_path

        return user_documents_path() / "arcgames"

    @cached_property
    def owner(self) -> str:
        """The id of the person whose folder this is."""
        path = self.path / "owner.id"
        with suppress(OSError):
            if found := path.read_text("ascii", "ignore").strip()[:40]:
                return found
        owner = new_id()
        self.store(path, owner.encode())
        return owner

    def store(self, path: Path, content: bytes) -> None:
        """Replace a file whole, now or once the disk allows it."""

        def write() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(content)

        self.owe(path, write)

    def store_record(self, path: Path, record: Struct) -> None:
        self.store(path, json.dumps(msgspec.to_builtins(record)).encode())

    def read_record(self, path: Path, kind: type[T], newest: int, what: str) -> T | None:
        """None if it is missing, of a format after the `newest`, or damaged. A damaged one is set aside."""
        try:
            stored = json.loads(path.read_bytes())
            if stored.get("format", 1) <= newest:
                return msgspec.convert(stored, kind)
            self.leave_alone(what)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, TypeError, AttributeError, RecursionError, msgspec.ValidationError):
            self.set_aside(path, f"{what} is damaged")
        return None

    def owe(self, key: object, write: Callable[[], object]) -> bool:
        """Make a write now. If it raises OSError it is kept for `catch_up`, in place of the last with that key."""
        try:
            write()
        except OSError as error:
            self.owed[key] = write
            self.write_failed(error)
            return False
        self.owed.pop(key, None)
        if not self.owed:
            self.cannot_save = ""
        return True

    def catch_up(self) -> bool:
        """Try the owed writes again. Returns whether everything is now saved."""
        for key, write in list(self.owed.items()):
            self.owe(key, write)
        return not self.owed

    def write_failed(self, error: OSError) -> None:
        if not self.cannot_save:
            self.notices.append(f"Cannot save to {self.path} ({error.strerror}). You can still play.")
        self.cannot_save = error.strerror or "error"

    def leave_alone(self, what: str) -> None:
        self.notices.append(f"{what} is from a newer arcgames, and is left as it is. Upgrade to use it.")

    def set_aside(self, path: Path, why: str) -> bool:
        """Move a file that we cannot use to where nothing will overwrite it."""
        shelf = self.aside
        try:
            shelf.mkdir(exist_ok=True)
            path.rename(free_name(shelf, path.stem, path.suffix))
        except FileNotFoundError:
            return False  # another copy of the program got there first
        except OSError:
            self.notices.append(f"{why}. It is untouched: {path}")
            return False
        self.notices.append(f"{why}. It was set aside in {shelf}")
        return True
