"""Line-ups that are kept, to be shown again. Each has its own copies of the plays, so no moved file can spoil it."""

import gzip
import hashlib
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec import Struct, structs

from arcgames.engine.errors import Progress
from arcgames.engine.level import short_hash
from arcgames.engine.pack import bundled_names
from arcgames.playback.line_up import line_up
from arcgames.playback.timeline import Timeline
from arcgames.plays.opening import rival_files, rival_name, rivals_of
from arcgames.plays.play import Play
from arcgames.storage.folder import DataFolder

FORMAT = 1


class Talk(Struct):
    """A line-up, as it is stored."""

    id: str = ""
    title: str = ""  # of the pack
    plays: list[str] = []  # each a rival's name, a bundled pack's for its solution, or a file among the talks'
    names: list[str] = []
    levels: tuple[int, int] | None = None  # the first and the last, counted from 1
    real_time: bool = False
    chart: bool = True
    thinking: bool = True
    caption: str = ""
    changed: float = 0  # Unix seconds
    format: int = FORMAT

    @property
    def indexes(self) -> range | None:
        return range(self.levels[0] - 1, self.levels[1]) if self.levels else None


def built_in_talks() -> list[Talk]:
    """For each official game, the rivals beside the shortest solution."""
    return [Talk(title=name, plays=[*rivals, name]) for name in bundled_names() if (rivals := rivals_of(name))]


class Talks:
    """The folder of them."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder, self.path = folder, folder.path / "talks"
        self._copies: WeakKeyDictionary[Play, str] = WeakKeyDictionary()

    def listed(self) -> list[Talk]:
        """The last changed first."""
        self.folder.catch_up()
        talks = []
        for path in self.path.glob("*.talk"):
            if talk := self.folder.read_record(path, Talk, FORMAT, "A talk"):
                talks.append(structs.replace(talk, id=path.stem))
        return sorted(talks, key=lambda talk: -talk.changed)

    def plays_of(self, talk: Talk, progress: Progress | None = None) -> list[Play]:
        """Raises InputError."""
        sources: list[str | Path] = []
        for name in talk.plays:
            sources.append(name if name in bundled_names() else rival_files().get(name, self.path / Path(name).name))
        plays = line_up(sources, talk.names, progress=progress)
        self._copies.update(zip(plays, talk.plays))
        return plays

    def keep(self, talk: Talk, timeline: Timeline) -> None:
        talk.title, talk.changed = timeline.title, time.time()
        talk.plays, talk.names = list(map(self._copy_of, timeline.plays)), [lane.name for lane in timeline.lanes]
        # From what is in it, so that opening the same plays again makes no second one.
        talk.id = talk.id or short_hash(repr((talk.plays, talk.names, talk.levels)))
        self.folder.store_record(self.path / f"{talk.id}.talk", talk)

    def remove(self, talk: Talk) -> None:
        """With the copies that no other talk has."""
        with suppress(OSError):
            (self.path / f"{talk.id}.talk").unlink()
            for name in set(talk.plays).difference(*(other.plays for other in self.listed())):
                (self.path / Path(name).name).unlink(missing_ok=True)

    def _copy_of(self, play: Play) -> str:
        from arcgames.exports.bare import recording_lines  # its image library takes 3 MiB

        if play not in self._copies:
            self._copies[play] = rival_name(play.file)
        if not self._copies[play]:
            named = replace(play, header=structs.replace(play.header, id=play.header.id or "solution"))
            lines = b"".join(recording_lines(named, frames=any(step.stored for step in play.steps)))
            self._copies[play] = name = f"{hashlib.sha256(lines).hexdigest()[:20]}.jsonl.gz"
            self.folder.store(self.path / name, gzip.compress(lines, 6))
        return self._copies[play]
