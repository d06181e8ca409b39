"""Settings, and rebinding keys."""

from functools import partial

from pygame import FRect, Surface

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.drawing.painter import Painter
from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Box, blank, fill
from arcgames.engine.palette import BLACK, MAGENTA, NAMES
from arcgames.storage.settings import LOUDEST, SPEEDS
from arcgames.ui.app import App
from arcgames.ui.dialogs import sheet
from arcgames.ui.kit import inputs
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.sound import Cue
from arcgames.ui.kit.widgets import Ui, stepped
from arcgames.ui.screen import Screen

_SWITCHES = {
    "Mute": "mute",
    "Colour-blind glyphs": "patterns",
    "Grid lines": "grid",
    "Pointer coordinates": "coordinates",
    "Reduced motion": "reduced_motion",
    "Hide all help": "hide_help",
}


class SettingsScreen(Screen):
    """Each change takes effect at once."""

    def draw(self, ui: Ui) -> None:
        app, settings = self.app, self.app.settings
        page = ui.page(1040)
        ui.heading(page, "Settings", self.back)
        left, right = grid(page, 2, 1, 32)
        ui.text("Game", take_top(left, 24), 18, theme.LINK)
        ui.stepper("Animation speed", f"{settings.speed / 100:g}×", take_top(left, 38), self._change_speed, 0.4)
        ui.stepper("Volume", str(settings.volume), take_top(left, 38), self._change_volume, 0.4)
        for label, name in _SWITCHES.items():
            on = getattr(settings, name)
            ui.stepper(label, "On" if on else "Off", take_top(left, 38), partial(self._set, name, not on), 0.4)
        full = "On" if app.window.fullscreen else "Off"
        ui.stepper("Full screen", full, take_top(left, 38), lambda _: app.window.toggle_fullscreen(), 0.4)
        label = f"Your name in replays: {settings.player}" if settings.player else "Give your name, for replays…"
        ui.button(label, take_top(left, 38, 12), self._ask_name, name="Your name")
        ui.text("How the board's colours will look", take_top(left, 20, 4), theme.SMALL, theme.MUTED)
        self._draw_sample(ui, left)

        ui.text("Keys", take_top(right, 24), 18, theme.LINK)
        for (intent, (label, _)), place in zip(inputs.REBINDABLE.items(), grid(take_top(right, 360, 16), 2, 8)):
            ui.button(label, place, partial(app.push, KeyCatcher(app, intent)), app.keymap.label(intent))
        ui.button("Restore the usual keys", take_top(right, 38, 12), settings.keys.clear)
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

    def _change_speed(self, by: int) -> None:
        self.app.settings.speed = stepped(SPEEDS, self.app.settings.speed, by)

    def _change_volume(self, by: int) -> None:
        self.app.settings.volume = max(0, min(LOUDEST, self.app.settings.volume + by))
        self.app.sound.play(Cue.MOVE)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.app.settings.player = self.app.library.player = name

        self.app.prompt("Your name", self.app.settings.player, rename, 40)

    def _set(self, name: str, on: bool, _: int) -> None:
        setattr(self.app.settings, name, on)


class KeyCatcher(Screen):
    """Waits for the key that an intent is to have."""

    overlay = True

    def __init__(self, app: App, intent: Intent) -> None:
        super().__init__(app)
        self.rebinding = intent
        self.note = "Press the new key."

    def key(self, name: str) -> bool:
        if name == "escape":
            return False
        if name in inputs.FIXED:
            self.note = f"{self.app.keymap.layout.label(name)} has a fixed job. Press another key."
        elif name != "ctrl+":
            self.app.keymap.bind(self.rebinding, name)
            self.app.pop()
        return True

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, inputs.REBINDABLE[self.rebinding][0], 420, 80)
        ui.button("Cancel", take_right(take_bottom(room, theme.ROW), 120), self.back, "Esc")
        ui.text(self.note, room, colour=theme.MUTED)
