"""Keys and gamepad buttons, turned into what the player means by them."""

import pygame
from pygame import Event

from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP
from arcgames.records.settings import Settings

ACTIONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "act": ACT}
HEADINGS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
REPEATING = {*HEADINGS, "undo", "redo", ",", ".", "[", "]"}

# intent: (what Settings calls it, the key that can be rebound)
REBINDABLE = {
    "up": ("Up", "w"),
    "down": ("Down", "s"),
    "left": ("Left", "a"),
    "right": ("Right", "d"),
    "act": ("Action", "f"),
    "reset": ("Restart level", "r"),
    "undo": ("Undo", "u"),
    "redo": ("Redo", "y"),
    "lens": ("Lens", "l"),
    "hint": ("Hint", "h"),
    "show": ("Show me", "j"),
    "guide": ("Rules guide", "g"),
    "edit": ("Edit or play", "e"),
    "screenshot": ("Screenshot", "f12"),
    "gif": ("GIF of attempt", "f9"),
    "mute": ("Mute or unmute", "m"),
}
# These always work, so that no rebinding can lock anyone out.
FIXED = {
    **{way: way for way in HEADINGS},
    "space": "space",
    "return": "confirm",
    "enter": "confirm",
    "escape": "back",
    "tab": "next",
    "shift+tab": "previous",
    "f1": "help",
    "f11": "fullscreen",
    "ctrl+z": "undo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
}
_SPARE = {"z": "undo", "backspace": "undo"}
_WASD = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_US_KEYS = {pygame.KSCAN_A + i: letter for i, letter in enumerate("abcdefghijklmnopqrstuvwxyz1234567890")} | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
PAD_BUTTONS: dict[int, str] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "reset",
    pygame.CONTROLLER_BUTTON_Y: "hint",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "undo",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "redo",
    pygame.CONTROLLER_BUTTON_START: "next",
    pygame.CONTROLLER_BUTTON_BACK: "guide",
}
STICK: dict[int, tuple[str, str]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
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
    shift = event.mod & pygame.KMOD_SHIFT and (control or label == "tab")
    return "ctrl+" * bool(control) + "shift+" * bool(shift) + label


class Keymap:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def keys(self) -> dict[str, str]:
        own = {entry["intent"]: entry["key"] for entry in self.settings["keys"]}
        return {intent: own.get(intent, key) for intent, (_, key) in REBINDABLE.items()}

    def intent(self, key: str) -> str:
        """What a key is bound to; the key's own name if nothing."""
        return (_SPARE | {bound: intent for intent, bound in self.keys().items()} | FIXED).get(key, key)

    def label(self, intent: str) -> str:
        return self.keys().get(intent, "").removesuffix(" key").title()

    def bind(self, intent: str, key: str) -> None:
        """A key that was in use is swapped, so that nothing is left without one."""
        keys = self.keys()
        keys = {other: keys[intent] if bound == key else bound for other, bound in keys.items()} | {intent: key}
        self.settings["keys"] = [{"intent": each, "key": bound} for each, bound in keys.items()]
