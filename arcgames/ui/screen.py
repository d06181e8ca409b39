"""What the app asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from arcgames.engine.canvas import Point
from arcgames.plays.saves.journal import Journal
from arcgames.ui.kit.inputs import Intent, Shortcuts
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, Pager, Ui

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Screen(ABC):
    """One page of the program. To open another it asks `app.go`."""

    overlay = False  # drawn over the screen below
    has_board = False  # the arrow keys are the screen's own until Tab moves the focus to its controls
    tabs_to_controls = True
    offers_help = True
    takes_text = False
    unattended = False  # runs for visitors: it keeps the screensaver off, and an error leads back to it
    for_guests = False  # it and what lies over it must not lead to the owner's files
    keeps_awake = False  # keeps the screensaver off, though someone is in charge
    shortcuts: ClassVar[Shortcuts] = {}  # keys that mean something on this screen alone

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self.pager = Pager()

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def commands(self) -> dict[Intent, Act]:
        """What can be done here at present, besides pressing controls."""
        return {Intent.PAGE_BACK: lambda: self.wheel(1), Intent.PAGE_ON: lambda: self.wheel(-1)}

    def intent(self, intent: Intent, repeat: bool) -> None:
        """One that no control has taken."""
        if command := self.commands().get(intent):
            command()

    def key_for(self, intent: Intent) -> str:
        """What is printed on the key that does it here."""
        return self.app.keymap.label(intent, self.shortcuts)

    def key(self, name: str) -> bool:
        """A first look at each key. True keeps it from meaning anything else."""
        return False

    @property
    def text_box(self) -> TextBox | None:
        """Where typing goes, on a screen that `takes_text`."""
        return None

    def typed(self, text: str) -> None:
        if box := self.text_box:
            box.typed(text)
            self.focus = None

    def press(self, point: Point, button: int) -> None:
        """A mouse button went down, not on a control."""
        return

    def pointer_moved(self, point: Point) -> bool:
        """Whether that calls for a redraw."""
        return False

    def lift(self) -> None:
        return

    def wheel(self, up: int) -> None:
        self.pager.turn(-up)

    def take_files(self, paths: list[Path]) -> bool:
        """A first look at files that are dropped or chosen with Open. True keeps them from being opened."""
        return False

    def back(self) -> None:
        self.app.pop()

    def leave_for(self, act: Act | None) -> None:
        self.app.pop()
        if act:
            act()

    def due(self) -> float:
        """When `tick` is next needed."""
        return inf

    def tick(self) -> bool:
        """Whether anything changed."""
        return False

    def shown(self) -> None:
        """The screen is about to be drawn for the first time, or again after another."""
        return

    def start_over(self) -> None:
        """An unattended screen is come back to after an error, which may have been its own."""
        return

    def in_view(self, now: bool) -> None:
        """Another screen or another window has come in front, or has gone again."""
        return

    def closed(self) -> None:
        return


class Sitting(NamedTuple):
    """What the play screen allows, and how it is left."""

    kept: bool = True  # it is the owner's: saved, earning stars, and leading to their files and settings
    help_unasked: bool = False
    back_label: str = "← Back"
    extras: Mapping[Intent, Act] = {}
    on_close: Callable[[Journal], object] | None = None
