"""The operating system's window."""

import os

import pygame
from pygame import Rect, Surface

from arcgames.drawing import theme
from arcgames.engine import palette
from arcgames.engine.assets import art
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.storage.settings import Settings
from arcgames.ui.kit.desktop import dots_per_inch, quiet_stderr, usable_area, x11_dots_per_inch

_BORDER, _TITLE_BAR = 8, 40  # room for the frame, whose size is not known until the window is up


def pixel_art(name: str, scale: int) -> Surface:
    rows = art(f"{name}.yaml")[name]
    image = Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                image.set_at((x, y), palette.RGB[int(mark, 16)])
    return pygame.transform.scale_by(image, scale)


def _scaling() -> float:
    """On macOS and Wayland, sizes are in points, which the desktop scales itself."""
    driver = pygame.display.get_driver()
    if driver == "windows":
        return max(1, dots_per_inch() / 96)
    if driver == "x11":  # not every desktop tells, so a very tall screen counts as scaled
        return max(1, x11_dots_per_inch() / 96, min(pygame.display.get_desktop_sizes()[0]) // 1080)
    return 1


def first_place(usable: Rect, scaling: float, last_size: list[int] | None) -> Rect:
    """In the middle of the usable part of the screen, and inside it, frame and all."""
    border, title_bar = round(_BORDER * scaling), round(_TITLE_BAR * scaling)
    room = Rect(usable.x + border, usable.y + title_bar, usable.w - 2 * border, usable.h - title_bar - border)
    wanted = last_size or [round(side * scaling) for side in theme.FIRST_WINDOW]
    width, height = (max(least, min(want, most)) for least, want, most in zip(theme.SMALLEST_WINDOW, wanted, room.size))
    return Rect(room.x + max(0, room.w - width) // 2, room.y + max(0, room.h - height) // 2, width, height)


class Window:
    """Opens at the size that it last had."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.fullscreen = False
        self.minimised = False
        no_display = refuse("cannot open a window: there is no display", "run this in a desktop session")
        try:
            with quiet_stderr():
                pygame.display.init()
            # With no display, SDL falls back to a driver that shows nothing.
            if pygame.display.get_driver() in {"offscreen", "dummy", "evdev"} - {os.environ.get("SDL_VIDEODRIVER")}:
                raise no_display
            scaling = _scaling()
            place = first_place(usable_area(), scaling, settings.window)
            if pygame.display.get_driver() == "x11":  # where the corner that we give is the frame's
                place.move_ip(-round(_BORDER * scaling), -round(_TITLE_BAR * scaling))
            self.native = pygame.Window("arcgames", place.size, place.topleft, resizable=True, allow_high_dpi=True)
        except pygame.error:
            raise no_display from None
        self.native.minimum_size = theme.SMALLEST_WINDOW
        self.native.set_icon(pixel_art("icon", 4))
        self.size = list(self.native.size)
        pygame.font.init()
        pygame.key.stop_text_input()

    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a Retina display, where the desktop gives places in points."""
        return self.surface().width / self.native.size[0]

    def pixel_at(self, point: Point) -> Point:
        density = self.density
        return int(point[0] * density), int(point[1] * density)

    @property
    def in_background(self) -> bool:
        return self.minimised or not self.native.focused

    def keep_awake(self, wanted: bool) -> None:
        if pygame.display.get_allow_screensaver() == wanted:
            pygame.display.set_allow_screensaver(not wanted)

    def place_input_method(self, field: Rect) -> None:
        """So that its list of candidates comes up beside the text."""
        pygame.key.set_text_input_rect(Rect([side / self.density for side in field]))

    def take_text(self, wanted: bool) -> None:
        """Off while playing, so that an input method does not swallow the keys."""
        if wanted:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def toggle_fullscreen(self) -> None:
        self.remember_size()
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def hold_input(self, held: bool) -> None:
        """Keep the pointer inside, and such keys as Alt+Tab from the system, as far as the system allows."""
        self.native.grab_keyboard = self.native.grab_mouse = held

    def remember_size(self) -> None:
        if not self.fullscreen and list(self.native.size) != self.size:
            self.size = self.settings.window = list(self.native.size)

    def close(self) -> None:
        self.remember_size()
        self.native.destroy()
