"""The player's settings."""

import json
from typing import Any

from arcgames.engine.document import Data, Document
from arcgames.engine.fields import Choice, Items, Pair, Record, Text, Whole, flag_field
from arcgames.engine.files import replacing
from arcgames.records.folder import DataFolder

FORMAT = 1
MOST_RECENT = 12
SETTINGS = Record(
    {
        "format": Whole(FORMAT, FORMAT, default=FORMAT),
        "speed": Choice("speed", (50, 100, 200, 400, 800), default=100),
        "volume": Whole(0, 10, default=5),
        "mute": flag_field(),
        "patterns": flag_field(),
        "grid": flag_field(),
        "coordinates": flag_field(),
        "window": Pair(Whole(1, 20_000), default=None),
        "keys": Items(Record({"intent": Text(), "key": Text()}), 0, 99, "key", default=[]),
        "recent": Items(Text(4096), 0, MOST_RECENT, "path", default=[]),
        "endless difficulty": Whole(1, 5, default=1),
        "player": Text(40, default=""),
    }
)


class Settings:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.path = folder.path / "settings.json"
        self.writable = True
        self.values = self._read()
        self._unsaved: Data = {}

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.values[key] = self._unsaved[key] = value
        if self.writable:
            self.folder.owe(self, self._write)

    def _write(self) -> None:
        stored = self._read() | self._unsaved  # another copy of the program may have changed other keys
        if self.writable:
            self.folder.path.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(json.dumps(stored, indent=1).encode())
            self._unsaved = {}

    def remember(self, source: str) -> None:
        """Put a user's pack or level first among those on the home screen."""
        if self["recent"][:1] != [source]:
            self["recent"] = list(dict.fromkeys([source, *self["recent"]]))[:MOST_RECENT]

    def _read(self) -> Data:
        document = Document({})
        try:
            values: Data = SETTINGS.read(json.loads(self.path.read_bytes()), (), document)
            document.raise_problems()
            return values
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, RecursionError):
            self.writable = self.folder.set_aside(self.path, "The settings file is damaged or from a newer arcgames")
        return dict(SETTINGS.read({}, (), Document({})))
