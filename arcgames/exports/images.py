"""Pictures as files: PNG and GIF in the exact palette, and MP4 in the H.264 that slide programs and browsers play."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from importlib.util import find_spec
from math import ceil, sqrt
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import refuse
from arcgames.engine.playthrough import Frame, as_frame
from arcgames.playback.pacing import Shot

VIDEO_RATE = 25  # constant, as slide programs stumble over one that varies
_BT709 = 1  # players assume these colours at any size, once the file says so
_ENCODER = {"preset": "ultrafast", "crf": "18", "threads": "1"}  # most frames repeat, so more threads gain nothing
_UNCHANGED = 255  # the index that lets the frame before show through
_SHORTEST_DELAY = 2  # hundredths of a second; browsers slow down anything quicker
_LONGEST_DELAY = 65_535


class Still(NamedTuple):
    """A picture, and how long it stays."""

    pixels: NDArray[np.uint8]  # height × width × (red, green, blue, unused)
    seconds: float


def has_video() -> bool:
    return find_spec("av") is not None


def check_video() -> None:
    """Raises InputError unless the extra is installed."""
    if getattr(sys, "frozen", False):  # nothing can be installed into it
        remedy = "export a GIF, or install arcgames with Python and its extra 'video'"
        raise refuse("the stand-alone game cannot write MP4", remedy)
    if not has_video():
        remedy = "run 'pip install av' where arcgames is installed (it is the extra 'video'), or export a GIF"
        raise refuse("MP4 needs the library PyAV, which is not installed", remedy)


def write_mp4(file: BinaryIO, stills: Iterable[Still], size: tuple[int, int]) -> None:
    import av
    from av.video.reformatter import Colorspace, VideoReformatter

    # By name, as the index is moved to the front by reading the file back. That lets a browser start at once.
    with av.open(f"file:{file.name}", "w", "mp4", options={"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", VIDEO_RATE, _ENCODER)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = *size, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        converter = VideoReformatter()
        clock, written = 0.0, 0
        for pixels, seconds in stills:
            clock += seconds
            if written < (due := max(1, round(clock * VIDEO_RATE))):
                frame = av.VideoFrame.from_numpy_buffer(pixels, "rgba")
                frame = converter.reformat(frame, format="yuv420p", dst_colorspace=Colorspace.ITU709)
                frame.time_base = Fraction(1, VIDEO_RATE)
                for frame.pts in range(written, due):
                    container.mux(stream.encode(frame))
                written = due
        container.mux(stream.encode())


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


def delays(timed: Iterable[tuple[bytes, float]]) -> Iterator[tuple[bytes, int]]:
    """Whole delays that never drift from the true times. Repeats are merged, and too brief a frame is dropped."""
    showing, clock, written = None, 0.0, 0
    for canvas, seconds in timed:
        if showing is not None and canvas != showing and round(clock) - written >= _SHORTEST_DELAY:
            yield showing, round(clock) - written
            written = round(clock)
        showing, clock = canvas, clock + seconds * 100
    if showing is not None:
        yield showing, max(_SHORTEST_DELAY, round(clock) - written)


def _write_gif(
    file: BinaryIO,
    timed: Iterable[tuple[bytes, float]],
    like: NDArray[Any],
    colours: bytes,
    to_indexes: Callable[[NDArray[Any]], Frame],
    scale: int = 1,
) -> None:
    """Frame by frame, each holding only the pixels that changed: `Image.save` would keep them all in memory."""
    height, width = like.shape
    whole = Image.new("P", (width * scale, height * scale))
    whole.putpalette(colours.ljust(768, b"\0"))
    file.writelines(GifImagePlugin.getheader(whole, info={"loop": 0})[0])
    before = None
    for picture, delay in delays(timed):
        pixels = np.frombuffer(picture, like.dtype).reshape(like.shape)
        changed = np.ones(pixels.shape, bool) if before is None else pixels != before
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        part = np.full(changed[box].shape, _UNCHANGED, np.uint8)
        part[changed[box]] = to_indexes(pixels[box][changed[box]])
        corner, lasts = (int(columns[0]) * scale, int(rows[0]) * scale), 10 * min(delay, _LONGEST_DELAY)
        image = image_of(part, scale)
        chunks = GifImagePlugin.getdata(image, corner, duration=lasts, disposal=1, transparency=_UNCHANGED)
        file.writelines(chunks)
        chunks.clear()  # Pillow's collector holds them in a reference cycle
        before = pixels
    file.write(b";")


def write_board_gif(file: BinaryIO, shots: Iterable[Shot], scale: int) -> None:
    timed = ((bytes(shot.canvas), shot.seconds) for shot in shots)
    _write_gif(file, timed, np.empty((SIDE, SIDE), np.uint8), palette.RGB_BYTES, np.asarray, scale)


def write_drawn_gif(
    file: BinaryIO, stills: Iterable[Still], size: tuple[int, int], colours: Sequence[tuple[int, int, int]]
) -> None:
    """A picture with text, in up to 255 colours."""
    table = np.array(colours, np.int32)

    def nearest(pixels: NDArray[np.uint32]) -> Frame:
        """Pillow's own matching drops each colour's low bits, and a board's colours must come out exact."""
        distinct, places = np.unique(pixels, return_inverse=True)
        rgb = distinct.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.int32)
        indexes: Frame = ((table**2).sum(axis=1) - 2 * rgb @ table.T).argmin(axis=1).astype(np.uint8)[places]
        return indexes

    timed = ((still.pixels.tobytes(), still.seconds) for still in stills)
    _write_gif(file, timed, np.empty(size[::-1], np.uint32), table.astype(np.uint8).tobytes(), nearest)
