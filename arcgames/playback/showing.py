"""Opening what is named for a demo or a booth, which can be packs and recordings alike."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os.path import exists
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, refuse
from arcgames.engine.pack import Pack, names_pack
from arcgames.games import load_pack
from arcgames.playback.line_up import lane_of
from arcgames.plays.formats.recording import Progress
from arcgames.plays.formats.replay import Replay, open_replay
from arcgames.plays.opening import play_files


@dataclass(eq=False)
class Recorded:
    """A play, the file that it is from, and the name that it is shown by."""

    file: File
    replay: Replay
    name: str

    def starts(self, pack: Pack) -> bool:
        """Whether it begins with this pack's first level."""
        own = self.replay.pack
        return own is not None and self.replay.level_after(0) == 0 and own.fingerprints[0] == pack.fingerprints[0]


def open_all(
    sources: Iterable[str | Path], progress: Progress | None = None, packs: Sequence[Pack] = ()
) -> list[Pack | Recorded]:
    """A folder or zip that is no pack gives each of its plays. Raises InputError."""
    opened: list[Pack | Recorded] = []
    for source in sources:
        if names_pack(source) or not exists(source):
            opened.append(load_pack(source))
        elif files := list(play_files([source])):
            opened += [_open_file(file, progress, packs) for file in files]
        else:
            raise refuse("this folder has no pack.yaml and no plays", "name a pack or a recording", source)
    return opened


def _open_file(file: File, progress: Progress | None, packs: Sequence[Pack]) -> Pack | Recorded:
    try:
        replay = open_replay(file, None, progress, packs)
    except InputError:
        with suppress(InputError):
            return load_pack(str(file))  # a level, in a file that is not named .yaml
        raise
    return Recorded(file, replay, lane_of(replay, file).name)
