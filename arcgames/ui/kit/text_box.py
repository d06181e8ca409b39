"""A line of text that is being typed."""

from pygame import FRect

from arcgames.drawing import theme
from arcgames.engine.errors import printable
from arcgames.ui.kit.widgets import Ui

_STEERING_KEYS = ("escape", "return", "enter", "tab", "shift+tab", "up", "down", "left", "right", "f11")
_SIZE = 18


class TextBox:
    """Its screen hands it keys and typed text, and draws it."""

    def __init__(self, text: str = "", longest: int = 80) -> None:
        self.text, self.longest = text, longest
        self.selected = bool(text)  # as in any text box, typing replaces what is offered

    def key(self, name: str) -> bool:
        """Whether the key belongs to typing, and so must mean nothing else."""
        if name == "backspace":
            self.erase()
        elif name == "ctrl+backspace" or (name == "delete" and self.selected):
            self.text, self.selected = "" if self.selected else self.text[: self.text.rstrip().rfind(" ") + 1], False
        elif name == "ctrl+a":
            self.selected = bool(self.text)
        elif name in ("right", "end") and self.selected:
            self.selected = False
        else:
            return name not in _STEERING_KEYS
        return True

    def typed(self, text: str) -> None:
        kept = "" if self.selected else self.text
        self.text, self.selected = (kept + printable(text).replace("\n", " "))[: self.longest], False

    def erase(self) -> None:
        self.text, self.selected = "" if self.selected else self.text[:-1], False

    def draw(self, ui: Ui, field: FRect, placeholder: str = "") -> None:
        """The text alone: the screen draws what lies under it."""
        field = field.inflate(-24, -14)
        ui.text_field = ui.pixels(field)
        selected = self.selected and not ui.composing
        text = ("" if self.selected else self.text) + f"‹{ui.composing}›" if ui.composing else self.text
        if selected:
            ui.box(FRect(field.x - 2, field.y, min(field.w, ui.width(self.text, _SIZE)) + 4, field.h), theme.ACCENT, 3)
        if not text:
            ui.text(placeholder, field.move(8, 0), _SIZE, theme.FAINT)
        shown = text if selected else f"{text[-200:]}|"
        while not selected and ui.width(shown, _SIZE) > field.w and len(shown) > 4:
            shown = f"…{shown[4:]}"  # the end is where the typing is
        ui.text(shown, field, _SIZE)
