"""The editor's unsaved work, kept in the data folder so that it survives a close or a kill."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from arcgames.engine.files import replacing
from arcgames.records.folder import DataFolder

FORMAT = 1


class Draft:
    """Each editor writes a file of its own, so that two on one level cannot overwrite each other's work."""

    def __init__(self, folder: DataFolder, source: str) -> None:
        self.folder = folder
        self.prefix = hashlib.sha256(os.fsencode(source)).hexdigest()[:16]
        self.path = folder.drafts / f"{self.prefix}-{os.urandom(3).hex()}.json"

    def recover(self, restore: Callable[[Any], None]) -> bool:
        """Take over the newest draft of this source, if `restore` can make sense of it."""
        found: list[Path] = []
        with suppress(OSError):
            found = sorted(self.folder.drafts.glob(f"{self.prefix}-*.json"), key=os.path.getmtime)
        if not found:
            return False
        try:
            stored = json.loads(found[-1].read_bytes())
            if stored["format"] != FORMAT:
                raise ValueError
            restore(stored["work"])
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self.folder.set_aside(found[-1], "Unsaved editor work is damaged or from a newer arcgames")
            return False
        with suppress(OSError):
            found[-1].replace(self.path)
        return True

    def keep(self, work: Any) -> None:
        """With None, there is nothing left to keep."""
        try:
            if work is not None:
                self.folder.drafts.mkdir(parents=True, exist_ok=True)
                with replacing(self.path) as file:
                    file.write(json.dumps({"format": FORMAT, "work": work}).encode())
            elif self.path.exists():
                self.path.unlink()
        except OSError as error:
            self.folder.write_failed(error)
