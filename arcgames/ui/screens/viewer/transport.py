"""What watching one play and watching several have in common: a timeline to drag, and buttons under it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Rect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_right
from arcgames.engine.canvas import Point
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.viewer.playhead import Landmark

if TYPE_CHECKING:
    from arcgames.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)
MARKS = {Landmark.RESET: theme.GOLD, Landmark.DEATH: theme.BAD, Landmark.LEVEL: theme.TEXT}
_BUTTONS = {
    Intent.PAGE_BACK: ("‹ Level", "PgUp"),
    Intent.LEFT: ("‹ Action", "←"),
    Intent.FRAME_BACK: ("‹ Frame", ""),
    Intent.ACT_OR_SKIP: ("Play", "Space"),
    Intent.FRAME_ON: ("Frame ›", ""),
    Intent.RIGHT: ("Action ›", "→"),
    Intent.PAGE_ON: ("Level ›", "PgDn"),
}


def stepped(choices: Sequence[float], now: float, by: int) -> float:
    return choices[max(0, min(len(choices) - 1, choices.index(now) + by))]


class Transport(Screen):
    """A screen that plays, pauses and seeks."""

    has_board = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.playing = False
        self.timeline = Rect()
        self.scrubbing = False

    @abstractmethod
    def toggle(self) -> None: ...

    @abstractmethod
    def scrub(self, share: float) -> None: ...

    @abstractmethod
    def change_speed(self, by: int) -> None: ...

    def paused(self, seek: Act) -> None:
        self.playing = False
        seek()

    def transport_commands(self, seeks: Mapping[Intent, Act]) -> dict[Intent, Act]:
        commands: dict[Intent, Act] = {intent: partial(self.paused, seek) for intent, seek in seeks.items()}
        return commands | {
            Intent.UNDO: commands[Intent.PAGE_BACK],  # a gamepad's shoulder buttons
            Intent.REDO: commands[Intent.PAGE_ON],
            Intent.ACT_OR_SKIP: self.toggle,
            Intent.CONFIRM: self.toggle,
            Intent.UP: partial(self.change_speed, 1),
            Intent.DOWN: partial(self.change_speed, -1),
        }

    def press(self, point: Point, button: int) -> None:
        self.scrubbing = self.timeline.collidepoint(point)
        self.pointer_moved(point)

    def pointer_moved(self, point: Point) -> bool:
        if self.scrubbing:
            self.paused(partial(self.scrub, (point[0] - self.timeline.x) / max(1, self.timeline.w - 1)))
        return self.scrubbing

    def lift(self) -> None:
        self.scrubbing = False

    def wheel(self, up: int) -> None:
        self.intent(Intent.LEFT if up > 0 else Intent.RIGHT, False)

    def draw_buttons(self, ui: Ui, row: FRect, speed: float) -> None:
        commands = self.commands()
        ui.stepper("Speed", f"{speed:g}×", take_right(row, 180), self.change_speed, 0.64)
        offered = [intent for intent in _BUTTONS if intent in commands]
        for intent, place in zip(offered, grid(row, len(offered), 1, 4)):
            (label, key), plays = _BUTTONS[intent], intent is Intent.ACT_OR_SKIP
            key = key or self.key_for(intent)
            label, key = "Pause" if plays and self.playing else label, key if place.w > 120 or len(key) == 1 else ""
            ui.button(label, place, commands[intent], key, primary=plays, name=intent.value)

    def draw_timeline(
        self, ui: Ui, row: FRect, caption: str, index: int, last: int, landmarks: Mapping[int, Landmark]
    ) -> None:
        ui.text(caption, take_right(row, 124), theme.SMALL, theme.MUTED, "midright")
        row = row.inflate(-12, 0)
        track, share = centred(row, row.w, 6), index / max(1, last)
        ui.meter(track, share, theme.LINK)
        area = self.timeline = ui.pixels(row)
        places = {(at * (area.w - 1) // last, kind) for at, kind in landmarks.items()}
        for kind, colour in MARKS.items():
            height = ui.px(22 if kind is Landmark.LEVEL else 14)
            for x in (x for x, its_kind in places if its_kind is kind):
                ui.surface.fill(colour, (area.x + x - 1, area.centery - height // 2, ui.px(2), height))
        ui.box(FRect(track.x + track.w * share - 8, track.centery - 8, 16, 16), theme.FOCUS, 8)
