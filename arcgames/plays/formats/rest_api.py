"""Files recorded through the toolkit's REST API, which write `full_reset: false` on every line."""

from collections.abc import Iterator

from msgspec.structs import replace

from arcgames.engine.actions import RESET, Move
from arcgames.engine.playthrough import PLAYING
from arcgames.plays.formats.entries import Entry


def as_sent(first: Entry, rest: Iterator[Entry]) -> Iterator[Entry]:
    """The entries after the first, each RESET with its true flag, or with none if the lines do not give it away.

    In a competition, a RESET at a level's very start costs an action, and the line before it is stored again.
    """
    before, level_is_new = first, False
    for entry in rest:
        if level_is_new and entry.frames and (entry.move, entry.frames) == (before.move, before.frames):
            yield replace(entry, move=Move(RESET), full_reset=False, frames=entry.frames[-1:], reasoning=None)
            continue
        yield replace(entry, full_reset=_flag(before, entry)) if entry.move.action is RESET else entry
        went_up = (entry.levels_completed or 0) > (before.levels_completed or 0)
        level_is_new = went_up and entry.status is PLAYING and entry.frames is not None and len(entry.frames) > 1
        before = entry


def _flag(before: Entry, reset: Entry) -> bool | None:
    """The client names the game in every action but the opening, so a copy of the opening can be told from a RESET."""
    follows_opening = before.move.action is RESET and not before.addressed and not before.levels_completed
    return reset.addressed if follows_opening else None
