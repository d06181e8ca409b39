"""The part of a play that is exported."""

import re
from typing import NamedTuple

from arcgames.engine.errors import count, refuse, whole

Numbers = int | str | tuple[int, int | None]  # 3, "2-4", "2-" or (2, 4): counted from 1, both ends included
_TO_THE_END = 10**12
_WRITTEN = re.compile(r"(\d{1,9})(?:\s*([-–])\s*(\d{0,9}))?")


def _indexes(given: Numbers | None, noun: str) -> range | None:
    if given is None:
        return None
    remedy = "give a number counted from 1, such as 3, or a range, such as 2-4 or 2-"
    if isinstance(given, str):
        if not (written := _WRITTEN.fullmatch(given.strip())):
            raise refuse(f"{given!r:.40} is not a range of {noun}s", remedy)
        start, dash, end = written.groups()
        given = (int(start), int(end) if end else None) if dash else int(start)
    if not isinstance(given, tuple | list):
        number = whole(given, f"the {noun}")
        return range(number - 1, number)
    if len(given) != 2:
        raise refuse(f"a range of {noun}s is a first and a last", remedy)
    first, last = whole(given[0], f"the {noun}"), _TO_THE_END if given[1] is None else whole(given[1], f"the {noun}")
    if not 1 <= first <= last:
        raise refuse(f"there are no {noun}s from {first} to {given[1] or 'the end'}", remedy)
    return range(first - 1, last)


class Excerpt(NamedTuple):
    """Levels, and actions counted from the start of the first of them. Both are indexes, and None is all."""

    levels: range | None = None
    actions: range | None = None

    def actions_of(self, total: int) -> tuple[int, int]:
        """How many actions have been made where the excerpt starts, and where it ends."""
        if self.actions is None:
            return 0, total
        if not 0 <= self.actions.start < total:
            raise refuse(f"there is no action {self.actions.start + 1:,}", f"there are {count(total, 'action')}")
        return self.actions.start, min(total, self.actions.stop)


def excerpt_of(levels: Numbers | None = None, actions: Numbers | None = None) -> Excerpt:
    """Raises InputError."""
    return Excerpt(_indexes(levels, "level"), _indexes(actions, "action"))
