"""What turns up while a file is read, and how it is told to the user."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcgames.engine.errors import count
from arcgames.plays.formats.resets import Resets
from arcgames.plays.formats.which_pack import Origin


@dataclass
class Findings:
    """Filled in step by step, and whole once the last step has been read."""

    mismatch: str = ""  # the first place where the file and the rules differ
    misfit: str = ""  # where our rules ended a game that the file goes on with
    unseen: int = 0  # actions with no picture
    too_late: bool = False  # actions were sent after the game's end
    shown_a_clear: bool = False  # "Show me" helped to clear a level
    cut_at: int | None = None  # the line in which the file ends too soon
    recovered: bool = False  # actions were worked out from frames
    ambiguous: bool = False  # a RESET can be read two ways

    def notes(self, origin: Origin, resets: Resets) -> Iterator[str]:
        if self.mismatch:
            yield self.mismatch
        if self.misfit:
            yield self.misfit
        if self.unseen:
            yield f"It has {count(self.unseen, 'more action')}, with no picture. A GIF or PNG ends there."
        if origin.note:
            yield origin.note
        if self.shown_a_clear:
            yield '"Show me" helped to clear a level, so there is no score.'
        if self.too_late:
            yield "Actions sent after the game had ended are left out."
        if self.cut_at:
            yield f"The file is cut off in line {self.cut_at:,}. It is read up to there."
        if self.recovered or origin.recovered:
            yield "Its actions were lost, and have been recovered from its frames."
        if self.ambiguous:
            yield f"A RESET with no full_reset flag to go by can be read two ways. It is taken as {resets.meaning}."
