"""The one transition between screens.

The new screen is whole, legible and in charge from its first frame. Only its light changes: a page brightens, and the
page under a dialog darkens. So nothing waits for a fade, and no picture of the old screen is kept.
"""

from collections.abc import Callable
from math import inf

import pygame
from pygame import Color, Surface

from arcgames.drawing import theme
from arcgames.storage.settings import Settings

SECONDS = 0.15
FRAME = 1 / 60
_FIRST_LIGHT = 0.5  # of a page, as it appears
_LIGHT_UNDER_DIALOG = 0.35


class Fade:
    """Goes by the clock, so a slow machine shows fewer frames of it and no longer a fade."""

    def __init__(self, clock: Callable[[], float], settings: Settings) -> None:
        self.clock, self.settings = clock, settings
        self.enabled = False  # until the first screen is up
        self.due = inf  # when its next frame is
        self._began = 0.0
        self._left = 0.0  # from 1 down to 0, eased

    def begin(self) -> None:
        if self.enabled and not self.settings.reduced_motion:
            self._began = self.clock()
            self._left, self.due = 1.0, self._began + FRAME

    def finish(self) -> bool:
        """Whether that calls for a redraw."""
        running = self.due != inf
        self._left, self.due = 0.0, inf
        return running

    def tick(self) -> bool:
        """Whether a frame was due."""
        now = self.clock()
        if now < self.due:
            return False
        if now >= self._began + SECONDS:
            return self.finish()
        self._left = (1 - (now - self._began) / SECONDS) ** 2
        self.due = max(self.due + FRAME, now)
        return True

    def light_page(self, surface: Surface) -> None:
        if self._left:
            light = 1 - (1 - _FIRST_LIGHT) * self._left
            _darken(surface, light)
            # The background is given back what it lost, so that only what is drawn on it changes.
            lost = Color(theme.BACKGROUND) - _darkened(theme.BACKGROUND, light)
            surface.fill(lost, special_flags=pygame.BLEND_ADD)

    def dim_under_dialog(self, surface: Surface) -> None:
        _darken(surface, _LIGHT_UNDER_DIALOG + (1 - _LIGHT_UNDER_DIALOG) * self._left)


def _darken(surface: Surface, light: float) -> None:
    surface.fill([round(255 * light)] * 3, special_flags=pygame.BLEND_MULT)


def _darkened(colour: theme.Colour, light: float) -> Color:
    """With pygame's own rounding."""
    pixel = Surface((1, 1), depth=32)
    pixel.fill(colour)
    _darken(pixel, light)
    return pixel.get_at((0, 0))
