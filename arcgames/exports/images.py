"""Frames as PNG and GIF, in the exact palette."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, sqrt
from typing import BinaryIO, TypeVar

import numpy as np
from PIL import GifImagePlugin, Image

from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Canvas
from arcgames.engine.playthrough import Frame, as_frame
from arcgames.playback.pacing import Shot

Picture = TypeVar("Picture", Canvas, bytes)
_SHORTEST_DELAY = 2  # hundredths of a second; browsers slow down anything quicker
_LONGEST_DELAY = 65_535


def image_of(pixels: Frame, scale: int) -> Image.Image:
    height, width = pixels.shape
    image = Image.frombytes("P", (width, height), pixels.tobytes())
    image.putpalette(palette.RGB_BYTES)
    return image.resize((width * scale, height * scale), Image.Resampling.NEAREST)


def contact_sheet(canvases: Sequence[Canvas]) -> Frame:
    if len(canvases) == 1:
        return as_frame(canvases[0])
    across, pitch = max(min(len(canvases), 4), ceil(sqrt(len(canvases)))), SIDE + 2
    sheet = np.full((ceil(len(canvases) / across) * pitch + 2, across * pitch + 2), palette.CHARCOAL, np.uint8)
    for number, canvas in enumerate(canvases):
        row, column = divmod(number, across)
        sheet[2 + row * pitch :, 2 + column * pitch :][:SIDE, :SIDE] = as_frame(canvas)
    return sheet


def delays(timed: Iterable[tuple[Picture, float]]) -> Iterator[tuple[Picture, int]]:
    """Whole delays that never drift from the true times. Repeats are merged, and too brief a frame is dropped."""
    showing, clock, written = None, 0.0, 0
    for canvas, seconds in timed:
        if showing is not None and canvas != showing and round(clock) - written >= _SHORTEST_DELAY:
            yield showing, round(clock) - written
            written = round(clock)
        showing, clock = canvas, clock + seconds * 100
    if showing is not None:
        yield showing, max(_SHORTEST_DELAY, round(clock) - written)


def write_gif_frame(file: BinaryIO, part: Image.Image, corner: tuple[int, int], delay: int, **more: int) -> None:
    chunks = GifImagePlugin.getdata(part, corner, duration=10 * min(delay, _LONGEST_DELAY), disposal=1, **more)
    file.writelines(chunks)
    chunks.clear()  # Pillow's collector holds them in a reference cycle


def write_gif(file: BinaryIO, timed: Iterable[Shot], scale: int) -> None:
    """Frame by frame, each cut to what changed: `Image.save` would hold them all in memory."""
    before = None
    for canvas, delay in delays((shot.canvas, shot.seconds) for shot in timed):
        frame = as_frame(canvas)
        top, left, bottom, right = 0, 0, SIDE, SIDE
        if before is None:
            file.writelines(GifImagePlugin.getheader(image_of(frame, scale), info={"loop": 0})[0])
        elif len((changed := (frame != before).nonzero())[0]):
            (top, bottom), (left, right) = ((int(axis.min()), int(axis.max()) + 1) for axis in changed)
        part = image_of(frame[top:bottom, left:right], scale)
        write_gif_frame(file, part, (left * scale, top * scale), delay)
        before = frame
    file.write(b";")
