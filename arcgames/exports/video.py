"""MP4 files, in the H.264 that slide programs and browsers all play."""

import sys
from collections.abc import Iterable
from fractions import Fraction
from importlib.util import find_spec
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.errors import refuse

FRAME_RATE = 25  # constant, as slide programs stumble over one that varies
_BT709 = 1  # players assume these colours at any size, once the file says so
_ENCODER = {"preset": "ultrafast", "crf": "18", "threads": "1"}  # most frames repeat, so more threads gain nothing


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
        stream = container.add_stream("libx264", FRAME_RATE, _ENCODER)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = *size, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        converter = VideoReformatter()
        clock, written = 0.0, 0
        for pixels, seconds in stills:
            clock += seconds
            if written < (due := max(1, round(clock * FRAME_RATE))):
                frame = av.VideoFrame.from_numpy_buffer(pixels, "rgba")
                frame = converter.reformat(frame, format="yuv420p", dst_colorspace=Colorspace.ITU709)
                frame.time_base = Fraction(1, FRAME_RATE)
                for frame.pts in range(written, due):
                    container.mux(stream.encode(frame))
                written = due
        container.mux(stream.encode())
