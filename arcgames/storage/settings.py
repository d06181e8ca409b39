"""The player's settings."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from arcgames.engine.document import Data, Document
from arcgames.engine.fields import Items, OneOf, Pair, Record, Text, Whole, flag_field
from arcgames.engine.files import replacing
from arcgames.storage.folder import DataFolder

FORMAT = 2
MOST_RECENT = 12
SPEEDS = (50, 100, 200, 400, 800)
LOUDEST = 10
_FILE_FORMAT = Record(
    {
        "format": Whole(1, FORMAT, default=FORMAT),
        "speed": OneOf("speed", SPEEDS, default=None),
        "volume": Whole(0, LOUDEST, default=None),
        "mute": flag_field(),
        "patterns": flag_field(),
        "grid": flag_field(),
        "coordinates": flag_field(),
        "reduced motion": flag_field(),
        "hide help": flag_field(),
        "window": Pair(Whole(1, 20_000), default=None),
        "keys": Items(Record({"intent": Text(), "key": Text()}), 0, 99, "key", default=[]),
        "recent": Items(Text(4096), 0, MOST_RECENT, "path", default=[]),
        "endless difficulty": Whole(1, 5, default=None),
        "player": Text(40, default=""),
        "last folder": Text(4096, default=""),
        "export size": Pair(Whole(1, 20_000), default=None),
        "export speed": Whole(1, 10_000, default=None),
        "export labelled": flag_field(),
    }
)


@dataclass
class Settings:
    """Change these as they are. The app saves whatever has changed after each input."""

    speed: int = 100  # of animations, in percent
    volume: int = 5
    mute: bool = False
    patterns: bool = False  # colour-blind glyphs
    grid: bool = False
    coordinates: bool = False
    reduced_motion: bool = False  # nothing moves or fades but the board itself
    hide_help: bool = False  # the test as it is
    window: list[int] | None = None
    keys: dict[str, str] = field(default_factory=dict)  # by the stored name of an intent
    recent: list[str] = field(default_factory=list)
    endless_difficulty: int = 1
    player: str = ""
    last_folder: str = ""  # from which a file was opened
    export_size: list[int] | None = None
    export_speed: int = 100  # in percent
    export_labelled: bool = False  # one play gets its name and count, in place of the bare board

    def remember(self, address: str) -> None:
        """Put a user's pack or level first among those on the home screen."""
        self.recent = list(dict.fromkeys([address, *self.recent]))[:MOST_RECENT]


class SettingsFile:
    """Keeps the settings on disk, beside what another copy of the program has changed."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.path = folder.path / "settings.json"
        self.writable = True
        self.settings = self._read()
        self._seen = _as_stored(self.settings)
        self._unsaved: Data = {}
        for path in sorted(folder.aside.glob("settings*.json")):
            self._take_back(path)

    def _take_back(self, path: Path) -> None:
        """An older arcgames sets aside the settings that it cannot read. What has been chosen since then holds."""
        with suppress(OSError, ValueError, RecursionError):
            usual = asdict(Settings())
            for name, value in asdict(_settings_in(json.loads(path.read_bytes()))).items():
                if getattr(self.settings, name) == usual[name]:
                    setattr(self.settings, name, value)
            self.save_changes()
            if self.writable and not self._unsaved:
                path.unlink()

    def save_changes(self) -> None:
        now = _as_stored(self.settings)
        if now != self._seen and self.writable:
            self._unsaved |= {key: value for key, value in now.items() if value != self._seen[key]}
            self._seen = now
            self.folder.owe(self, self._write)

    def _write(self) -> None:
        stored = _as_stored(self._read()) | self._unsaved
        if self.writable:
            self.folder.path.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(json.dumps(stored, indent=1).encode())
            self._unsaved = {}

    def _read(self) -> Settings:
        try:
            stored = json.loads(self.path.read_bytes())
            if not (isinstance(stored, dict) and stored.get("format") in range(FORMAT + 1, 1000)):
                return _settings_in(stored)
            self.writable = False
            self.folder.leave_alone("The settings file")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, RecursionError):
            self.writable = self.folder.set_aside(self.path, "The settings file is damaged")
        return Settings()


def _settings_in(given: object) -> Settings:
    document = Document({})
    stored = _FILE_FORMAT.read(given, (), document)
    document.raise_problems()
    del stored["format"]
    stored["keys"] = {entry["intent"]: entry["key"] for entry in stored["keys"]}
    return Settings(**{key.replace(" ", "_"): value for key, value in stored.items() if value is not None})


def _as_stored(settings: Settings) -> Data:
    stored = {key.replace("_", " "): value for key, value in asdict(settings).items()}
    stored["keys"] = [{"intent": intent, "key": key} for intent, key in settings.keys.items()]
    return {"format": FORMAT} | stored
