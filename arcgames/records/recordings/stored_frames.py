"""Reading the frames that a recording stores.

They are nearly all of its bytes, and the json module makes an object of every pixel. Replacements over the
whole text are several times quicker.
"""

import numpy as np

from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Canvas

AREA = SIDE * SIDE
# Each colour becomes one byte, so that the text of every frame has the same shape.
_MARKS = b"0123456789" + bytes(range(0x8A, 0x90))
_TWO_DIGITS = [(str(colour).encode(), _MARKS[colour : colour + 1]) for colour in range(10, 16)]
_TO_COLOURS = bytes.maketrans(_MARKS, bytes(range(16)))
_TO_ZEROS = bytes.maketrans(_MARKS, b"0" * 16)


def _repeated(item: bytes, times: int) -> bytes:
    return b"[" + b",".join([item] * times) + b"]"


_SHAPE = _repeated(_repeated(b"0", SIDE), SIDE)


def split(pixels: bytes) -> list[Canvas]:
    return [bytearray(pixels[start : start + AREA]) for start in range(0, len(pixels), AREA)]


def from_text(text: str) -> list[Canvas] | None:
    """None unless the text is plainly a JSON list of frames."""
    marks = text.encode("ascii", "replace").translate(None, b" ")
    for digits, mark in _TWO_DIGITS:
        marks = marks.replace(digits, mark)
    if marks.translate(_TO_ZEROS) != _repeated(_SHAPE, len(marks) // len(_SHAPE)):
        return None
    return split(marks.translate(_TO_COLOURS, b"[],"))


def from_lists(frames: object) -> list[Canvas]:
    """For frames written in any other way, such as 5.0 for 5. Raises ValueError."""
    try:
        pixels = np.array(frames, float)
        if pixels.shape[1:] == (SIDE, SIDE) and np.isin(pixels, range(16)).all():
            return split(pixels.astype(np.uint8).tobytes())
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"'frame' must be a list of {SIDE}×{SIDE} grids of colours from 0 to 15")
