"""GIFs of drawn pictures, which have text and so more colours than a board."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from arcgames.exports.images import delays, write_gif_frame
from arcgames.exports.video import Still

_UNCHANGED = 255  # the index that lets the frame before show through


def _nearest(pixels: NDArray[np.uint32], colours: NDArray[np.int32]) -> NDArray[np.uint8]:
    """Pillow's own matching drops each colour's low bits, and a board's colours must come out exact."""
    distinct, places = np.unique(pixels, return_inverse=True)
    rgb = distinct.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.int32)
    distances = (colours**2).sum(axis=1) - 2 * rgb @ colours.T
    indexes: NDArray[np.uint8] = distances.argmin(axis=1).astype(np.uint8)[places]
    return indexes


def write_drawn_gif(
    file: BinaryIO, stills: Iterable[Still], size: tuple[int, int], colours: Sequence[tuple[int, int, int]]
) -> None:
    """With up to 255 colours. Each frame holds only the pixels that changed."""
    table, whole = np.array(colours, np.int32), Image.new("P", size)
    whole.putpalette(table.astype(np.uint8).tobytes().ljust(768, b"\0"))
    file.writelines(GifImagePlugin.getheader(whole, info={"loop": 0})[0])
    before = None
    for picture, delay in delays((still.pixels.tobytes(), still.seconds) for still in stills):
        pixels = np.frombuffer(picture, np.uint32).reshape(size[::-1])
        changed = np.ones(pixels.shape, bool) if before is None else pixels != before
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        part = np.full(changed[box].shape, _UNCHANGED, np.uint8)
        part[changed[box]] = _nearest(pixels[box][changed[box]], table)
        image = Image.frombytes("P", (len(part[0]), len(part)), part.tobytes())
        write_gif_frame(file, image, (int(columns[0]), int(rows[0])), delay, transparency=_UNCHANGED)
        before = pixels
    file.write(b";")
