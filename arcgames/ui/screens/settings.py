"""Settings, and rebinding keys."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Box, blank, fill
from arcgames.engine.palette import BLACK, MAGENTA, NAMES
from arcgames.records.settings import SETTINGS
from arcgames.ui.dialogs import Prompt, sheet
from arcgames.ui.kit import inputs, theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.layout import grid, take_bottom, take_right, take_top
from arcgames.ui.kit.painter import Painter
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_SWITCHES = {
    "mute": "Mute",
    "patterns": "Colour-blind glyphs",
    "grid": "Grid lines",
    "coordinates": "Pointer coordinates",
}


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        app, settings = self.app, self.app.settings
        page = ui.page(1040)
        ui.heading(page, "Settings", self.back)
        left, right = grid(page, 2, 1, 32)
        ui.text("Game", take_top(left, 24), 18, theme.LINK)
        ui.stepper(
            "Animation speed", f"{settings['speed'] / 100:g}×", take_top(left, 38), partial(self._step, "speed"), 0.4
        )
        ui.stepper("Volume", str(settings["volume"]), take_top(left, 38), partial(self._step, "volume"), 0.4)
        for key, label in _SWITCHES.items():
            ui.stepper(label, "On" if settings[key] else "Off", take_top(left, 38), partial(self._flip, key), 0.4)
        full = "On" if app.window.fullscreen else "Off"
        ui.stepper("Full screen", full, take_top(left, 38), lambda _: app.window.toggle_fullscreen(), 0.4)
        name = settings["player"] or "not given"
        ui.button(f"Your name on new plays: {name}", take_top(left, 38, 16), self._ask_name, name="Your name")
        self._draw_sample(ui, left)

        ui.text("Keys", take_top(right, 24), 18, theme.LINK)
        for (intent, (label, _)), place in zip(inputs.REBINDABLE.items(), grid(take_top(right, 360, 16), 2, 8)):
            ui.button(label, place, partial(app.push, KeyCatcher(app, intent)), app.keymap.label(intent))
        ui.button("Restore the usual keys", take_top(right, 38, 12), partial(settings.__setitem__, "keys", []))
        ui.paragraph("The arrows, Space, Enter, Tab and Esc always work as well.", right, theme.SMALL, theme.MUTED)

    def _draw_sample(self, ui: Ui, room: FRect) -> None:
        """The top of a frame at playing size, with each colour on it."""
        canvas = blank(BLACK)
        for number, colour in enumerate(range(MAGENTA, len(NAMES))):
            fill(canvas, Box(3 + 6 * number, 2, 4, 4), colour)
        side = ui.pixels(room).w
        whole = Painter(Surface((side, side), 0, ui.surface))
        board = Board(whole, whole.area).show(canvas, self.app.settings)
        ui.surface.blit(whole.surface, ui.pixels(room).move(board.rect.x, 0), board.place(Box(0, 0, SIDE, 8)))

    def _step(self, key: str, by: int) -> None:
        options = SETTINGS.fields[key].options()
        self.app.settings[key] = options[max(0, min(len(options) - 1, options.index(self.app.settings[key]) + by))]
        self.app.sound.play("move")

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.app.settings["player"] = self.app.library.player = name

        self.app.push(Prompt(self.app, "Your name", self.app.settings["player"], rename, 40))

    def _flip(self, key: str, _: int) -> None:
        self.app.settings[key] = not self.app.settings[key]


class KeyCatcher(Screen):
    overlay = True

    def __init__(self, app: "App", intent: str) -> None:
        super().__init__(app)
        self.rebinding = intent
        self.note = "Press the new key."

    def key(self, name: str) -> bool:
        if name == "escape":
            return False
        if name in inputs.FIXED:
            self.note = f"{name.title()} has a fixed job. Press another key."
        elif name and not name.endswith(("shift", "ctrl", "alt", "meta", "+")):
            self.app.keymap.bind(self.rebinding, name)
            self.app.pop()
        return True

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, inputs.REBINDABLE[self.rebinding][0], 420, 80)
        ui.button("Cancel", take_right(take_bottom(room, theme.ROW), 120), self.back, "Esc")
        ui.text(self.note, room, colour=theme.MUTED)
