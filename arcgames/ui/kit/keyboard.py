"""What we call each key, and what is printed on it, on the player's layout."""

import sys
from collections.abc import Collection
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple

import pygame
from pygame import Event

from arcgames.ui.kit.desktop import key_at

MAC = sys.platform == "darwin"
# Where text is typed, every other key is for that.
NOT_TYPING = {"escape", "return", "enter", "tab", "shift+tab", "up", "down", "left", "right"}
NOT_TYPING |= {"page up", "page down", "f1", "f11"}

_WASD = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_US_KEYS = {pygame.KSCAN_A + i: letter for i, letter in enumerate(f"{ascii_lowercase}1234567890")} | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
_US_PLACES = {name: place for place, name in _US_KEYS.items()}
_SIGNS = range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1)
_PLACES = [place for place in dict.fromkeys([*_US_KEYS, *_SIGNS]) if place != pygame.KSCAN_NONUSHASH]
_BRACKETS_ABOVE = {"[": pygame.KSCAN_MINUS, "]": pygame.KSCAN_EQUALS}
_WAYS = dict.fromkeys((pygame.K_LEFT, pygame.K_HOME, pygame.K_BACKSPACE), -1)
_WAYS |= dict.fromkeys((pygame.K_RIGHT, pygame.K_END, pygame.K_DELETE), 1)
_DESKTOPS_KEYS = (
    *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
    pygame.KSCAN_MODE,
    pygame.KSCAN_CAPSLOCK,
    pygame.KSCAN_NUMLOCKCLEAR,
)


def key_name(event: Event) -> str:
    """Such as "r" or "ctrl+shift+z". It is empty for what is meant for the desktop, such as Alt+Tab."""
    if event.scancode in _DESKTOPS_KEYS:
        return ""
    command = event.mod & pygame.KMOD_GUI  # Cmd on a Mac; elsewhere the Windows key, which is the desktop's
    control, shift = event.mod & pygame.KMOD_CTRL, event.mod & pygame.KMOD_SHIFT
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return "f11" if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) else ""
    if command and not MAC:
        return ""
    if command and control and event.key == pygame.K_f:
        return "f11"
    if control or command:
        return ("ctrl+shift+" if shift else "ctrl+") + _by_label(event.scancode, event.key)
    name = _plain_name(event.scancode, event.key)
    return f"shift+{name}" if shift and name in ("tab", "insert") else name


class CaretReach(Enum):
    """How far a key goes in a text box."""

    LETTER = auto()
    WORD = auto()
    LINE = auto()


class Stroke(NamedTuple):
    """A key that moves a text box's caret, or erases as far."""

    way: int
    reach: CaretReach
    erases: bool
    selects: bool


def stroke_of(event: Event) -> Stroke | None:
    """A Mac goes by words with Option and to the ends with Cmd. Elsewhere those keys are the desktop's."""
    way = _WAYS.get(event.key)
    if way is None or (event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI) and not MAC):
        return None
    reach = CaretReach.WORD if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT) else CaretReach.LETTER
    if event.key in (pygame.K_HOME, pygame.K_END) or event.mod & pygame.KMOD_GUI:
        reach = CaretReach.LINE
    return Stroke(way, reach, event.key in (pygame.K_BACKSPACE, pygame.K_DELETE), bool(event.mod & pygame.KMOD_SHIFT))


def _printed(key: int) -> str:
    """Empty for a key that types nothing by itself, such as an accent."""
    return chr(key) if ord(" ") < key <= sys.maxunicode else ""


def _by_label(place: int, key: int) -> str:
    """A key whose label is not Latin goes by what a US keyboard has in its place."""
    label = pygame.key.name(key)
    return label if label and label.isascii() else _US_KEYS.get(place, _printed(key))


def _plain_name(place: int, key: int) -> str:
    """WASD go by place. The settings store these names, so they must not change."""
    if place in _WASD:
        return _WASD[place]
    label = _by_label(place, key)
    return f"{label} key" if label in _WASD.values() else label  # such as AZERTY's A and W


class KeyboardLayout:
    """The present layout. A key that we count on and it lacks, or that lies under WASD, gets a stand-in."""

    def __init__(self, chosen: Collection[str]) -> None:
        """`chosen` are the keys that the player has bound, which stand in for no other."""
        keys = {place: key_at(place) for place in _PLACES}
        if not _printed(keys[pygame.KSCAN_R]).isascii():  # such keyboards have the US letters printed on them too
            keys |= {place: ord(name) for place, name in _US_KEYS.items()}
        names = {place: _plain_name(place, key) for place, key in keys.items() if _printed(key)}
        self.caps = {name: _printed(keys[place]) for place, name in reversed(names.items())}
        self.stands_for: dict[str, str] = {}

        free = {place: name for place, name in names.items() if name not in _US_PLACES and name not in chosen}
        lacking = [name for name in _US_PLACES if name not in self.caps]
        # Each first tries for the place that it would be looked for in, and then takes what is left.
        wishes = [(name, _BRACKETS_ABOVE.get(name)) for name in lacking]
        wishes += [(name, _US_PLACES[name]) for name in lacking]
        wishes += [(name, place) for name in lacking for place in free]
        for name, place in wishes:
            if name not in self.caps and place in free:
                stand_in = free.pop(place)
                self.stands_for[stand_in], self.caps[name] = name, self.caps[stand_in]

    def label(self, name: str) -> str:
        """What to call a key on screen."""
        if name.startswith("ctrl+"):
            return name.title().replace("Ctrl", "Cmd" if MAC else "Ctrl")
        if name == "f11" and MAC:
            return "Ctrl+Cmd+F"  # macOS keeps F11 for itself
        if len(name) == 3 and name[0] == "[":
            return f"Keypad {name[1]}"
        cap = self.caps.get(name, name.removesuffix(" key"))
        return cap if cap == "ß" else cap.title()  # whose capital is two letters
