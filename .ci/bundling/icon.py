"""The program's icon, made from assets/icon.yaml."""

from pathlib import Path

from PIL import Image

from arcgames.engine.assets import art
from arcgames.engine.palette import RGB

SIDES = (1024, 512, 256, 128, 64, 48, 32, 16)


def write_icon(path: Path) -> Path:
    """A .ico or .icns. Each size is scaled here, as Pillow would blur the pixels."""
    rows = art("icon.yaml")["icon"]
    small = Image.new("RGBA", (len(rows[0]), len(rows)))
    small.putdata([(0, 0, 0, 0) if mark == "." else (*RGB[int(mark, 16)], 255) for row in rows for mark in row])
    largest, *others = (small.resize((side, side), Image.Resampling.NEAREST) for side in SIDES)
    largest.save(path, append_images=others, sizes=[(side, side) for side in SIDES])
    return path
