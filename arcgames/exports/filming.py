"""A timeline as a video, a GIF or a picture. It is drawn off screen, so no display is needed."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from arcgames.drawing import theme
from arcgames.drawing.painter import Painter
from arcgames.drawing.scene import DIMMED, draw_side_by_side
from arcgames.drawing.theme import LANE_COLOURS, Colour
from arcgames.engine import palette
from arcgames.engine.errors import Progress
from arcgames.engine.files import creating
from arcgames.exports.bare import ENDING, Format
from arcgames.exports.drawn_gif import write_drawn_gif
from arcgames.exports.excerpts import Excerpt
from arcgames.exports.video import FRAME_RATE, Still, write_mp4
from arcgames.playback.cursor import Cursor
from arcgames.playback.timeline import Scene, Timeline

Size = tuple[int, int]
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
        seconds = max(cursor.wait, 1 / FRAME_RATE)
        yield cursor.scene, seconds
        cursor.advance(seconds, last)
    yield cursor.scene, ENDING / speed


def _picture(timeline: Timeline, scene: Scene, surface: pygame.Surface) -> NDArray[np.uint8]:
    surface.fill(theme.BACKGROUND)
    painter = Painter(surface)
    draw_side_by_side(painter, painter.area, timeline, scene, chart=len(timeline.lanes) > 1)
    return np.frombuffer(pygame.image.tobytes(surface, "RGBX"), np.uint8).reshape(surface.height, surface.width, 4)


def film(
    timeline: Timeline,
    path: Path,
    kind: Format,
    size: Size,
    excerpt: Excerpt,
    speed: float = 1,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> None:
    """A picture is of the excerpt's end. Raises InputError."""
    made, until = excerpt.actions_of(timeline.actions)
    first, last = timeline.beat_of(made), timeline.beat_of(until) if excerpt.actions else timeline.last
    pygame.font.init()
    surface = pygame.Surface(size, depth=32)
    scenes = _scenes(timeline, first, last, speed, progress or (lambda status: None))
    stills = (Still(_picture(timeline, scene, surface), seconds) for scene, seconds in scenes)
    with creating(path, overwrite) as file:
        if kind is Format.MP4:
            write_mp4(file, stills, size)
        elif kind is Format.GIF:
            write_drawn_gif(file, stills, size, _gif_colours())
        else:
            Image.fromarray(_picture(timeline, timeline.scene(last), surface)[:, :, :3]).save(file, "PNG")
