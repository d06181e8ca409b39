"""Playing, editing, outside changes, two copies, kills, a failing disk and a jumping clock, mixed at random.

After each step every move and edit must still be reachable, and counted once. ARCGAMES_MODEL_SEEDS runs more sequences.
"""

import errno
import os
import random
import time
from pathlib import Path

import pytest

from arcgames.storage.folder import DataFolder
from editor_model import EditorModel, small_pack
from play_model import PlayModel

STEPS = 30
TIED_COPIES = 512  # in this seed, two copies of a play differ only in what "Show me" did


class World:
    """The clocks and the disk."""

    def __init__(self, rng, home, monkeypatch):
        self.rng, self.home = rng, home
        self.steady, self.offset, self.failing = 0.0, 1_800_000_000, False
        monkeypatch.setattr(time, "time", lambda: self.steady + self.offset)
        monkeypatch.setattr(os, "fsync", lambda _: None)  # no power is cut here, and it would take most of the time
        for name in ("rename", "replace", "unlink", "mkdir", "link"):
            monkeypatch.setattr(os, name, self.unless_failing(getattr(os, name), lambda *_, **__: True))
        monkeypatch.setattr(Path, "open", self.unless_failing(Path.open, lambda mode="r", *_, **__: mode.strip("rb")))

    def unless_failing(self, call, writes):
        def guarded(path, *arguments, **more):
            if self.failing and Path(path).is_relative_to(self.home) and writes(*arguments, **more):
                raise OSError(errno.ENOSPC, "No space left on device")
            return call(path, *arguments, **more)

        return guarded

    def tick(self):
        self.steady += self.rng.randrange(1, 5000) / 1000

    def jump(self):
        self.offset += self.rng.randrange(-(10**7), 10**7)
        for path in self.home.rglob("*"):
            os.utime(path, (self.rng.randrange(2 * 10**9),) * 2)

    def switch_disk(self):
        self.failing = not self.failing

    @property
    def folder(self):
        return self.editors.folder


@pytest.mark.parametrize("seed", sorted({*range(int(os.environ.get("ARCGAMES_MODEL_SEEDS", "25"))), TIED_COPIES}))
def test_every_move_and_edit_stays_reachable_and_is_counted_once(seed, home, tmp_path, monkeypatch):
    rng = random.Random(seed)
    world = World(rng, home, monkeypatch)
    (exports := tmp_path / "exports").mkdir()
    editors = world.editors = EditorModel(rng, small_pack(tmp_path / "pack"), DataFolder)
    players = PlayModel(rng, world, exports)
    others = [world.jump, world.switch_disk]
    for _ in range(STEPS):
        world.tick()
        rng.choice([*[players.step] * 9, *[editors.step] * 6, *others, *[world.switch_disk] * 3 * world.failing])()
        players.check()
        editors.check()
    world.failing = False
    players.check()
    editors.check()
    editors.finish()
