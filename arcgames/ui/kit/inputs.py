"""Keys and gamepad buttons, turned into what the player means by them."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Event

from arcgames.records.settings import Settings
from arcgames.ui.kit.intents import Intent

Shortcuts = Mapping[str, Intent]


class Rebindable(NamedTuple):
    """An intent whose key the player can choose."""

    label: str
    usual_key: str


REBINDABLE = {
    Intent.UP: Rebindable("Up", "w"),
    Intent.DOWN: Rebindable("Down", "s"),
    Intent.LEFT: Rebindable("Left", "a"),
    Intent.RIGHT: Rebindable("Right", "d"),
    Intent.ACT: Rebindable("Action", "f"),
    Intent.RESET: Rebindable("Restart level", "r"),
    Intent.UNDO: Rebindable("Undo", "u"),
    Intent.REDO: Rebindable("Redo", "y"),
    Intent.LENS: Rebindable("Lens", "l"),
    Intent.HINT: Rebindable("Hint", "h"),
    Intent.SHOW_ME: Rebindable("Show me", "j"),
    Intent.GUIDE: Rebindable("Rules guide", "g"),
    Intent.EDIT: Rebindable("Edit or play", "e"),
    Intent.SCREENSHOT: Rebindable("Screenshot", "f12"),
    Intent.GIF: Rebindable("GIF of attempt", "f9"),
    Intent.MUTE: Rebindable("Mute or unmute", "m"),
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
    "z": Intent.UNDO,
    "n": Intent.NOTEBOOK,
    "p": Intent.PRACTISE,
    "backspace": Intent.UNDO,
    "page up": Intent.PAGE_BACK,
    "page down": Intent.PAGE_ON,
    "ctrl+s": Intent.SAVE,
}
_WASD = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_US_KEYS = {pygame.KSCAN_A + i: letter for i, letter in enumerate("abcdefghijklmnopqrstuvwxyz1234567890")} | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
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


def key_name(event: Event) -> str:
    """WASD go by position. Other keys go by their label or, where that is not Latin, by position."""
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    label = pygame.key.name(event.key)
    if event.scancode in _WASD and not control:
        return _WASD[event.scancode]
    if not label or not label.isascii():
        label = _US_KEYS.get(event.scancode, "")
    elif label in _WASD.values() and not control:
        return f"{label} key"  # AZERTY's A and W, which are not where a US keyboard has them
    if not control and label != "tab":
        return label
    held = [name for name, down in (("ctrl", control), ("shift", event.mod & pygame.KMOD_SHIFT)) if down]
    return "+".join([*held, label])


class Keymap:
    """Which key means what, with the player's own choices."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def keys(self) -> dict[Intent, str]:
        return {intent: self.settings.keys.get(intent.value, usual) for intent, (_, usual) in REBINDABLE.items()}

    def intent(self, key: str, of_screen: Shortcuts) -> Intent | None:
        """A screen's own shortcuts come before the player's bindings, so its buttons always name the right key."""
        bound = {bound_key: intent for intent, bound_key in self.keys().items()}
        return FIXED.get(key) or of_screen.get(key) or bound.get(key) or _SPARE.get(key)

    def label(self, intent: Intent) -> str:
        keys = self.keys()
        spare = {meant: key for key, meant in _SPARE.items() if key not in keys.values()}
        return (spare | keys).get(intent, "").removesuffix(" key").title()

    def bind(self, intent: Intent, key: str) -> None:
        """A key that was in use is swapped, so that nothing is left without one."""
        keys = self.keys()
        for other in [other for other, bound in keys.items() if bound == key]:
            keys[other] = keys[intent]
        keys[intent] = key
        self.settings.keys = {each.value: bound for each, bound in keys.items()}
