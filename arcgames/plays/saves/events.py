"""Everything that can happen in a play."""

from dataclasses import dataclass
from enum import Enum

from arcgames.engine.actions import Move
from arcgames.engine.pack import Pack
from arcgames.plays.play import Maker

RATINGS = range(1, 6)
LONGEST_COMMENT = 300


@dataclass(frozen=True, slots=True)
class Moved:
    """An action was sent to the game."""

    move: Move
    by: Maker = Maker.PLAYER


class Did(Enum):
    """The events that need no detail. The values are their words in a log."""

    UNDO = "undo"
    REDO = "redo"
    GUIDE = "guide"
    HINT = "hint"
    LENS_ON = "lens-on"
    LENS_OFF = "lens-off"
    LEAVE = "left"
    GIVE_UP = "gave-up"


@dataclass(frozen=True)
class CameBack:
    """The level came into the player's view, for the first time or again."""

    time: float  # by the computer's clock, in Unix seconds
    sitting: str  # names one opening of the play by one copy of the program
    utc_offset: int | None = None  # of that clock, in seconds


@dataclass(frozen=True)
class Repacked:
    """The play goes on with these levels. It is also a log's first event."""

    pack: Pack
    first_level: int
    moves_kept: int  # the rest were made on a level that has since been edited
    skips: bool = False  # or on one that the tester hereby gives up on, and that these levels lack


@dataclass(frozen=True)
class Rated:
    """What a tester said of a level."""

    level: int  # an index in the whole pack
    stars: int | None
    comment: str


Event = Moved | Did | CameBack | Repacked | Rated
