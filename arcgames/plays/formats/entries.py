"""What every reader of an outside format gives."""

from msgspec import Struct

from arcgames.engine.actions import Move, Status
from arcgames.engine.canvas import Canvas

LIST_FORM = 'a list of actions looks like {"game_id": "tn36", "actions": ["ACTION1", "UP", "ACTION6(33,15)"]}'


class Entry(Struct, frozen=True, gc=False):
    """One action, and whatever the file says came of it. None stands for what the file does not say."""

    move: Move
    line: int = 0
    timestamp: str = ""
    game_id: str = ""
    full_reset: bool | None = None
    status: Status | None = None
    levels_completed: int | None = None
    frames: list[Canvas] | None = None
    last_frame_only: bool = False  # the file keeps none of the action's animation
    reasoning: object = None
    ours: object = None  # what our own export added to the line, or the same facts from another format
    guid: str = ""
    addressed: bool = False  # the action's own data names the game


class BadLine(Exception):
    """What is wrong with a line. Whoever knows the file and the line's number turns it into an InputError."""

    def __init__(self, cause: str, remedy: str = "correct or remove the line") -> None:
        self.cause, self.remedy = cause, remedy
