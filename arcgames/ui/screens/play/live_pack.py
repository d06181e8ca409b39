"""Keeping up with a pack's files while it is played."""

from collections.abc import Sequence
from pathlib import Path

from arcgames.engine.errors import InputError, Problem
from arcgames.engine.level import Level
from arcgames.engine.pack import PACK_FILE, Pack
from arcgames.games import load_pack
from arcgames.ui.kit.watch import Watch


class LivePack:
    def __init__(self, pack: Pack, watched: bool) -> None:
        self.source = Path(pack.address if watched else "")
        files = [self.source, self.source / PACK_FILE, *(level.path for level in pack.levels if level.path)]
        self.watch = Watch(files if watched else ())
        self.problems: Sequence[Problem] = ()  # why the files no longer load

    def changed(self, now: float, playing: Level) -> bool:
        return self.watch.changed(now, [self.source / PACK_FILE, playing.path or self.source])

    def reload(self) -> Pack | None:
        try:
            pack, self.problems = load_pack(self.source), ()
        except InputError as error:
            self.problems = error.problems
            return None
        return pack
