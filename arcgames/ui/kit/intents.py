"""What a player can mean by a key or a button."""

from enum import Enum

from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP


class Intent(Enum):
    """A key has a name, such as "t", and never stands for one of these by that name."""

    # The values of these are stored in the settings, with the key that each is bound to.
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ACT = "act"
    RESET = "reset"
    UNDO = "undo"
    REDO = "redo"
    LENS = "lens"
    HINT = "hint"
    SHOW_ME = "show"
    GUIDE = "guide"
    EDIT = "edit"
    SCREENSHOT = "screenshot"
    GIF = "gif"
    MUTE = "mute"

    CONFIRM = "confirm"
    ACT_OR_SKIP = "act or skip"
    BACK = "back"
    NEXT_CONTROL = "next control"
    PREVIOUS_CONTROL = "previous control"
    PAGE_BACK = "page back"
    PAGE_ON = "page on"
    HELP = "help"
    FULLSCREEN = "fullscreen"
    SAVE = "save"
    NOTEBOOK = "notebook"

    # These have a key only on the screens that offer them.
    DELETE = "delete"
    COPY = "copy"
    CUT = "cut"
    PASTE = "paste"
    DUPLICATE = "duplicate"
    SELECT_ALL = "select all"
    TURN = "turn"
    RECOLOUR = "recolour"
    SMALLER = "smaller"
    LARGER = "larger"
    FRAME_BACK = "frame back"
    FRAME_ON = "frame on"
    TO_START = "to start"
    TO_END = "to end"
    TAKE_OVER = "take over"
    COMPARE = "compare"
    EXPORT = "export"
    PRESENT = "present"
    REAL_TIME = "real time"
    CHART = "chart"
    THINKING = "thinking"
    BLANK = "blank"
    SKIP_LEVEL = "skip level"


ACTIONS = {Intent.UP: UP, Intent.DOWN: DOWN, Intent.LEFT: LEFT, Intent.RIGHT: RIGHT, Intent.ACT: ACT}
HEADINGS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
PRESSES = (Intent.CONFIRM, Intent.ACT_OR_SKIP)
REPEATING = {*HEADINGS, Intent.UNDO, Intent.REDO, Intent.FRAME_BACK, Intent.FRAME_ON, Intent.SMALLER, Intent.LARGER}
