"""What a player can mean, and which keys and gamepad buttons mean it."""

from collections.abc import Mapping
from enum import Enum

import pygame
from pygame import Event

from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP
from arcgames.storage.settings import Settings
from arcgames.ui.kit.keyboard import KeyboardLayout, key_name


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


Shortcuts = Mapping[str, Intent]


# Those whose keys the player can choose, each with its label and its usual key.
REBINDABLE = {
    Intent.UP: ("Up", "w"),
    Intent.DOWN: ("Down", "s"),
    Intent.LEFT: ("Left", "a"),
    Intent.RIGHT: ("Right", "d"),
    Intent.ACT: ("Action", "f"),
    Intent.RESET: ("Restart level", "r"),
    Intent.UNDO: ("Undo", "u"),
    Intent.REDO: ("Redo", "y"),
    Intent.LENS: ("Lens", "l"),
    Intent.HINT: ("Hint", "h"),
    Intent.SHOW_ME: ("Show me", "j"),
    Intent.GUIDE: ("Rules guide", "g"),
    Intent.EDIT: ("Edit or play", "e"),
    Intent.SCREENSHOT: ("Screenshot", "f12"),
    Intent.GIF: ("GIF of attempt", "f9"),
    Intent.MUTE: ("Mute or unmute", "m"),
}
# These always work, so that no rebinding can lock anyone out.
FIXED: Shortcuts = {
    "up": Intent.UP,
    "down": Intent.DOWN,
    "left": Intent.LEFT,
    "right": Intent.RIGHT,
    "space": Intent.ACT_OR_SKIP,
    "return": Intent.CONFIRM,
    "enter": Intent.CONFIRM,
    "escape": Intent.BACK,
    "tab": Intent.NEXT_CONTROL,
    "shift+tab": Intent.PREVIOUS_CONTROL,
    "f1": Intent.HELP,
    "f11": Intent.FULLSCREEN,
    "ctrl+z": Intent.UNDO,
    "ctrl+y": Intent.REDO,
    "ctrl+shift+z": Intent.REDO,
}
OWNERS_KEY = "ctrl+shift+e"  # leads out of a playtest or a booth
# These work unless the player has bound the key to something else.
_SPARE: Shortcuts = {
    "[8]": Intent.UP,  # on the keypad
    "[2]": Intent.DOWN,
    "[4]": Intent.LEFT,
    "[6]": Intent.RIGHT,
    "[9]": Intent.PAGE_BACK,
    "[3]": Intent.PAGE_ON,
    "z": Intent.UNDO,
    "n": Intent.NOTEBOOK,
    "backspace": Intent.UNDO,
    "page up": Intent.PAGE_BACK,
    "page down": Intent.PAGE_ON,
    "ctrl+s": Intent.SAVE,
}
PAD_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Intent.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_X: Intent.RESET,
    pygame.CONTROLLER_BUTTON_Y: Intent.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.REDO,
    pygame.CONTROLLER_BUTTON_START: Intent.NEXT_CONTROL,
    pygame.CONTROLLER_BUTTON_BACK: Intent.GUIDE,
}
STICK: dict[int, tuple[Intent, Intent]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Intent.LEFT, Intent.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Intent.UP, Intent.DOWN),
}
STICK_PUSHED, STICK_RELEASED = 20_000, 12_000


class Keymap:
    """Which key means what, with the player's own choices."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._layouts: dict[frozenset[str], KeyboardLayout] = {}  # by the keys that are bound

    @property
    def layout(self) -> KeyboardLayout:
        chosen = frozenset(self.settings.keys.values())
        if chosen not in self._layouts:
            self._layouts = {chosen: KeyboardLayout(chosen)}
        return self._layouts[chosen]

    def layout_changed(self) -> None:
        self._layouts = {}

    def name(self, event: Event) -> str:
        name = key_name(event)
        return self.layout.stands_for.get(name, name)

    def keys(self) -> dict[Intent, str]:
        return {intent: self.settings.keys.get(intent.value, usual) for intent, (_, usual) in REBINDABLE.items()}

    def intent(self, key: str, of_screen: Shortcuts) -> Intent | None:
        """A screen's own shortcuts come before the player's bindings, so its buttons always name the right key."""
        bound = {bound_key: intent for intent, bound_key in self.keys().items()}
        return FIXED.get(key) or of_screen.get(key) or bound.get(key) or _SPARE.get(key)

    def label(self, intent: Intent, of_screen: Shortcuts | None = None) -> str:
        """What is printed on the key that does it. Give the screen's shortcuts, if it has any."""
        of_screen = of_screen or {}
        bound = {key: each for each, key in self.keys().items()}
        names = [name for keys in (of_screen, bound, _SPARE, FIXED) for name, meant in keys.items() if meant is intent]
        return next((self.layout.label(name) for name in names if self.intent(name, of_screen) is intent), "")

    def bind(self, intent: Intent, key: str) -> None:
        """A key that was in use is swapped, so that nothing is left without one."""
        keys = self.keys()
        for other in [other for other, bound in keys.items() if bound == key]:
            keys[other] = keys[intent]
        keys[intent] = key
        self.settings.keys = {each.value: bound for each, bound in keys.items()}
