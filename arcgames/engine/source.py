"""Where a pack comes from. Plays are filed under it."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path


@dataclass(frozen=True)
class Bundled:
    """A pack that ships with the program."""

    name: str


@dataclass(frozen=True)
class OnDisk:
    """The user's own pack folder or level file, which may change while it is played."""

    path: Path  # absolute


@dataclass(frozen=True)
class Daily:
    """The level generated for one day."""

    game: str
    day: date


@dataclass(frozen=True)
class Endless:
    """One of a run of generated levels."""

    game: str
    difficulty: int
    seed: int | None = field(default=None, compare=False)  # a run is filed as one. Format 1 did not keep it

    def following(self, otherwise: int) -> "Endless":
        """The run's next level. `otherwise` is the seed to use if this one's is not known."""
        return Endless(self.game, self.difficulty, otherwise if self.seed is None else self.seed + 1)


@dataclass(frozen=True)
class Alone:
    """One level of a pack, played by itself for its stars."""

    pack: Bundled | OnDisk
    index: int


@dataclass(frozen=True)
class Loose:
    """Levels with no home of their own: those inside a recording, or on trial in the editor."""


Source = Bundled | OnDisk | Daily | Endless | Alone | Loose


def origin_of(source: Source) -> Source:
    """For a level that is played by itself, its pack's."""
    return source.pack if isinstance(source, Alone) else source


def address(source: Source) -> str | Path | None:
    """What `load_pack` takes to read the files that these levels are in, if there are any."""
    origin = origin_of(source)
    return origin.name if isinstance(origin, Bundled) else origin.path if isinstance(origin, OnDisk) else None


def source_words(source: Source) -> list[str]:
    match source:
        case Bundled(name):
            return ["bundled", name]
        case OnDisk(path):
            return ["disk", str(path)]
        case Daily(game, day):
            return ["daily", game, day.isoformat()]
        case Endless(game, difficulty, seed):
            return ["endless", game, str(difficulty), *([] if seed is None else [str(seed)])]
        case Alone(pack, index):
            return ["alone", str(index), *source_words(pack)]
    return ["loose"]


def read_source(words: list[str]) -> Source:
    match words:
        case ["bundled", str(name)]:
            return Bundled(name)
        case ["disk", path]:
            return OnDisk(Path(path))
        case ["daily", str(game), day]:
            return Daily(game, date.fromisoformat(day))
        case ["endless", str(game), difficulty, *seed]:
            return Endless(game, int(difficulty), int(seed[0]) if seed else None)
        case ["alone", index, *rest] if isinstance(pack := read_source(rest), Bundled | OnDisk):
            return Alone(pack, abs(int(index)))
    return Loose()
