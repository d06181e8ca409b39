"""The frames that a recording stores, as canvases."""

from typing import Any

import msgspec

from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Canvas
from arcgames.plays.formats.entries import BadLine

_COLOURS = bytes(range(16))


def canvases(frames: Any) -> list[Canvas]:
    try:
        try:
            return [_canvas(rows) for rows in frames]
        except TypeError:  # such as 5.0 for 5
            return [_canvas(rows) for rows in msgspec.convert(frames, list[list[list[int]]], strict=False)]
    except (ValueError, msgspec.ValidationError):
        raise BadLine(f"'frame' must be a list of {SIDE}×{SIDE} grids of colours from 0 to 15") from None


def canvas(board: Any) -> Canvas:
    try:
        return canvases([board])[0]
    except BadLine:
        raise BadLine(f"'board' must be a {SIDE}×{SIDE} grid of colours from 0 to 15") from None


def _canvas(rows: list[list[int]]) -> Canvas:
    if len(rows) != SIDE or set(map(len, rows)) != {SIDE}:
        raise ValueError("not square")
    canvas = bytearray().join(map(bytearray, rows))
    if canvas.translate(None, delete=_COLOURS):
        raise ValueError("not a colour")
    return canvas
