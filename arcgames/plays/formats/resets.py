"""The two readings of a RESET at a level's very start, where the file does not say which it was."""

from enum import StrEnum

from arcgames.engine.errors import refuse


class Resets(StrEnum):
    """How such a RESET is taken. The values are what users type."""

    OFFICIAL = "official"
    LEVEL = "level"

    @property
    def other(self) -> "Resets":
        return Resets.LEVEL if self is Resets.OFFICIAL else Resets.OFFICIAL

    @property
    def meaning(self) -> str:
        if self is Resets.OFFICIAL:
            return "a full reset, as the official default has it"
        return "restarting only the level"


def resets_named(name: str | None) -> Resets:
    try:
        return Resets.OFFICIAL if name is None else Resets(name)
    except ValueError:
        remedy = f"use '{Resets.OFFICIAL}' or '{Resets.LEVEL}'"
        raise refuse(f"unknown reading of resets {name!r}", remedy) from None
