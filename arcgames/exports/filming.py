"""A timeline as a video, a GIF or a picture. It is drawn off screen, so no display is needed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from arcgames.drawing import theme
from arcgames.drawing.painter import Painter
from arcgames.drawing.scene import DIMMED, Look, draw_scene
from arcgames.drawing.theme import LANE_COLOURS, Colour
from arcgames.engine import palette
from arcgames.engine.errors import Progress, count, duration
from arcgames.engine.files import creating
from arcgames.exports.bare import ENDING, Format
from arcgames.exports.images import VIDEO_RATE, Still, write_drawn_gif, write_mp4
from arcgames.playback.line_up import Excerpt
from arcgames.playback.timeline import Cursor, Scene, Timeline
from arcgames.plays.play import Play

Size = tuple[int, int]
LONGEST_WAIT = 4  # seconds of video in which nobody acts
TOTALS_SECONDS = 5
_SHADES = 18  # between the background and each colour of text


def _gif_colours() -> list[Colour]:
    ground = pygame.Color(theme.BACKGROUND)
    inks = (theme.TEXT, theme.MUTED, theme.GOOD, theme.BAD, theme.GOLD, *LANE_COLOURS)
    shades = [ground.lerp(ink, step / _SHADES) for ink in inks for step in range(_SHADES + 1)]
    dimmed = [pygame.Color(*(part * DIMMED // 255 for part in colour)) for colour in palette.RGB]
    exact = [*palette.RGB, theme.CARD, theme.BUTTON, theme.HOVER, theme.LINE]
    return list(dict.fromkeys([*exact, *((each.r, each.g, each.b) for each in (*shades, *dimmed))]))


def _scenes(timeline: Timeline, first: int, last: int, speed: float, tell: Progress) -> Iterator[tuple[Scene, float]]:
    """From where beat `first` rests to the end of beat `last`, each with its seconds."""
    cursor = Cursor(timeline, speed)
    cursor.seek(first)
    if cursor.at_rest:
        yield cursor.scene, 1 / speed
        cursor.advance(0, last)
    while not (cursor.beat == last and cursor.at_rest):
        tell(f"Drawing level {cursor.round.level + 1}: {(cursor.beat - first) / max(1, last - first):.0%}")
        seconds = max(cursor.wait, 1 / VIDEO_RATE)
        yield cursor.scene, seconds
        cursor.advance(seconds, last)
    yield cursor.scene, ENDING / speed


class Film:
    """The part of a line-up that is exported, at its speed. Raises InputError."""

    def __init__(
        self, plays: Sequence[Play], excerpt: Excerpt, real_time: bool, speed: float, look: Look | None = None
    ) -> None:
        self.timeline = timeline = Timeline(plays, real_time, excerpt.levels, LONGEST_WAIT * max(1, speed))
        self.speed, self.look = speed, look or Look(chart=len(plays) > 1)
        made, until = excerpt.actions_of(timeline.actions)
        self.first, self.last = timeline.beat_of(made), timeline.beat_of(until) if excerpt.actions else timeline.last
        self.has_totals = len(plays) > 1 and not excerpt.actions

    def forecast(self) -> str:
        """How long it will be."""
        cursor, waits = Cursor(self.timeline, self.speed), 0
        seconds = ENDING / self.speed + (TOTALS_SECONDS if self.has_totals else 0)
        for beat in range(self.first, self.last + 1):
            cursor.enter(beat)
            seconds += cursor.length
            waits += self.timeline.wait_after(beat) > self.timeline.longest_wait
        shortened = f", with {count(waits, 'long wait')} cut short" if waits else ""
        return f"It will last {duration(seconds)}{shortened}."

    def write(
        self, path: Path, kind: Format, size: Size, overwrite: bool = False, progress: Progress | None = None
    ) -> None:
        """A picture is of the boards at the excerpt's end."""
        pygame.font.init()
        surface = pygame.Surface(size, depth=32)
        with creating(path, overwrite) as file:
            if kind is Format.PNG:
                Image.fromarray(self._picture(self.timeline.scene(self.last), surface)[:, :, :3]).save(file, "PNG")
            elif kind is Format.MP4:
                write_mp4(file, self._stills(surface, progress), size)
            else:
                write_drawn_gif(file, self._stills(surface, progress), size, _gif_colours())

    def _stills(self, surface: pygame.Surface, progress: Progress | None) -> Iterator[Still]:
        for scene, seconds in _scenes(self.timeline, self.first, self.last, self.speed, progress or (lambda _: None)):
            yield Still(self._picture(scene, surface), seconds)
        if self.has_totals:
            yield Still(self._picture(None, surface), TOTALS_SECONDS)

    def _picture(self, scene: Scene | None, surface: pygame.Surface) -> NDArray[np.uint8]:
        surface.fill(theme.BACKGROUND)
        painter = Painter(surface)
        draw_scene(painter, painter.area, self.timeline, scene, self.look)
        return np.frombuffer(pygame.image.tobytes(surface, "RGBX"), np.uint8).reshape(surface.height, surface.width, 4)
