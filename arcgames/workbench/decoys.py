"""Marking the things that are there only to mislead."""

from arcgames.engine.errors import Where
from arcgames.engine.level import Level
from arcgames.engine.workshop import Part


def part_at(level: Level, thing: Where) -> Part | None:
    """The part that one of the editor's things belongs to. None for a thing that cannot be a decoy."""
    return next((part for part in level.game.workshop.parts(level.data) if thing in part.things), None)
