"""Finding the folder that unsaved work belongs to after it was renamed, even if it has no id and was all rewritten."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.errors import InputError

_ID_COMMENT = re.compile(rb"# Pack ([0-9a-f]{12})\b")


def id_in_comment(source: bytes) -> str:
    """Where a pack file had it before there was a key for it."""
    found = _ID_COMMENT.search(source)
    return found[1].decode() if found else ""


class Trace(NamedTuple):
    """What tells a pack, or a lone level file, from others."""

    address: str
    node: int = 0  # the disk's number for it, which a rename keeps, but which is used again after a deletion
    id: str = ""
    traits: tuple[str, ...] = ()  # its title and its levels' fingerprints

    def resembles(self, later: "Trace") -> bool:
        if later.id and self.id:
            return later.id == self.id
        return later.node == self.node and not set(later.traits).isdisjoint(self.traits)

    def whereabouts(self, identify: Callable[[Path], "Trace"]) -> Path | None:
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

    def became(self, later: "Trace", identify: Callable[[Path], "Trace"]) -> bool:
        """Whether `later` is this pack, and neither a copy of it nor another that took its name."""
        if later.id not in ("", self.id) and not self.resembles(later):  # it may have been given its id since
            return False
        same_place = later.address == self.address
        if same_place and later.node == self.node:
            return True
        if not (same_place or self.resembles(later)):
            return False
        return self.whereabouts(identify) in (None, Path(later.address))
