"""The operating system's window."""

import os

import pygame
from pygame import Surface

from arcgames.engine import palette
from arcgames.engine.assets import art
from arcgames.engine.errors import refuse
from arcgames.records.settings import Settings
from arcgames.ui.kit import theme
from arcgames.ui.kit.hush import hushed


def pixel_art(name: str, scale: int) -> Surface:
    rows = art(f"{name}.yaml")[name]
    image = Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                image.set_at((x, y), palette.RGB[int(mark, 16)])
    return pygame.transform.scale_by(image, scale)


class Window:
    """Opens at the size that it last had."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.fullscreen = False
        no_display = refuse("cannot open a window: there is no display", "run this in a desktop session")
        try:
            with hushed():
                pygame.display.init()
            # With no display, SDL falls back to a driver that shows nothing.
            if pygame.display.get_driver() in {"offscreen", "dummy", "evdev"} - {os.environ.get("SDL_VIDEODRIVER")}:
                raise no_display
            desktop = pygame.display.get_desktop_sizes()[0]
            wanted = settings.window or theme.FIRST_WINDOW
            size = [max(least, min(want, most)) for least, want, most in zip(theme.SMALLEST_WINDOW, wanted, desktop)]
            self.native = pygame.Window("arcgames", size, resizable=True)
        except pygame.error:
            raise no_display from None
        self.native.minimum_size = theme.SMALLEST_WINDOW
        self.native.set_icon(pixel_art("icon", 4))
        self.size = list(self.native.size)
        pygame.font.init()
        pygame.key.stop_text_input()

    def surface(self) -> Surface:
        return self.native.get_surface()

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
