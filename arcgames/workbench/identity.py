"""Knowing a pack again after it was renamed, without taking a look-alike for it."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.errors import InputError

_BIRTHMARK = re.compile(rb"# Pack ([0-9a-f]{12})\b")


def new_birthmark() -> str:
    """The first line of a new pack's file. New packs are otherwise alike, and may reuse a deleted one's name."""
    return f"# Pack {os.urandom(6).hex()}: this line lets unsaved work find the pack if it moves.\n"


def birthmark_in(source: bytes) -> str:
    found = _BIRTHMARK.search(source)
    return found[1].decode() if found else ""


class Identity(NamedTuple):
    """What tells a pack, or a lone level file, from others."""

    address: str
    node: int = 0  # the disk's number for it, which a rename keeps, but which is used again after a deletion
    birthmark: str = ""
    traits: tuple[str, ...] = ()  # its title and its levels' fingerprints

    def resembles(self, later: "Identity") -> bool:
        if later.birthmark:
            return later.birthmark == self.birthmark
        return later.node == self.node and not set(later.traits).isdisjoint(self.traits)

    def whereabouts(self, identify: Callable[[Path], "Identity"]) -> Path | None:
        """Where it is now, if that is its old place or a folder beside it."""
        old = Path(self.address)
        places = [old]
        with suppress(OSError):
            places += [Path(each) for each in os.scandir(old.parent) if each.inode() == self.node and each.is_dir()]
        for place in places:
            with suppress(InputError):
                if self.resembles(identify(place)):
                    return place
        return None

    def became(self, later: "Identity", identify: Callable[[Path], "Identity"]) -> bool:
        """Whether `later` is this pack, and neither a copy of it nor another that took its name."""
        if later.birthmark not in ("", self.birthmark):
            return False
        same_place = later.address == self.address
        if same_place and later.node == self.node:
            return True
        if not (same_place or self.resembles(later)):
            return False
        return self.whereabouts(identify) in (None, Path(later.address))
