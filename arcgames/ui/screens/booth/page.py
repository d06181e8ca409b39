"""What the visitors' pages share."""

from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth


class Page(Screen):
    """It is deaf for a moment, so that a press meant for the screen before does not dismiss it."""

    offers_help = False
    deaf_seconds = 0.35

    def __init__(self, booth: "Booth") -> None:
        super().__init__(booth.app)
        self.booth = booth
        self.opened_at = self.app.clock()

    def when_listening(self, act: Act) -> None:
        if self.app.clock() >= self.opened_at + self.deaf_seconds:
            act()

    def back(self) -> None:
        self.when_listening(self.booth.rest)

    def big_button(self, ui: Ui, label: str, place: FRect, act: Act, primary: bool = False) -> None:
        """Large enough for a finger."""
        ui.plate(label, place, lambda: self.when_listening(act), theme.ACCENT if primary else theme.BUTTON, primary)
        ui.text(label, place, 24, align="center")
