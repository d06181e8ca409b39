"""The playtest report as a picture: a funnel, and a heat map over each level."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import ceil
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from arcgames.engine.actions import SIDE
from arcgames.engine.assets import typeface
from arcgames.engine.canvas import FRAME, Point
from arcgames.engine.files import creating
from arcgames.engine.level import Level
from arcgames.engine.playthrough import as_frame
from arcgames.exports.images import image_of
from arcgames.playtests.report.columns import LEVEL_COLUMNS
from arcgames.playtests.report.rows import LevelRow

SCALE, ACROSS, MARGIN, BAR, CAPTION = 5, 4, 28, 30, 104
CARD = SIDE * SCALE
MOST_LEVELS = 200
_GROUND, _TEXT, _MUTED, _REACHED, _CLEARED = "#13151b", "#eaedf3", "#9ca4b5", "#3e4454", "#2e8aec"
_RAMP = np.array([(110, 40, 170), (225, 60, 90), (255, 160, 30), (255, 250, 190)])


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(typeface(), size)


def heat_map(level: Level, heat: Counter[Point | None]) -> Image.Image:
    """The level, dimmed, under a spot for each place: the more often, the brighter and larger."""
    image = image_of(as_frame(level.opening()), SCALE).convert("RGB").point(lambda value: value * 0.42)
    spots = sorted((times, point) for point, times in heat.items() if point and FRAME.holds(*point))
    draw = ImageDraw.Draw(image)
    for times, (x, y) in spots:
        share = (times / spots[-1][0]) ** 0.5
        colour = tuple(int(np.interp(share, np.linspace(0, 1, len(_RAMP)), channel)) for channel in _RAMP.T)
        draw.circle(((x + 0.5) * SCALE, (y + 0.5) * SCALE), 2 + 4.5 * share, colour)
    return image


def save_picture(rows: Sequence[LevelRow], path: Path, overwrite: bool) -> None:
    rows = rows[:MOST_LEVELS]
    width = ACROSS * (CARD + MARGIN) + MARGIN
    cards_top = 96 + len(rows) * BAR + 64
    image = Image.new("RGB", (width, cards_top + ceil(len(rows) / ACROSS) * (CARD + CAPTION)), _GROUND)
    draw = ImageDraw.Draw(image)

    def write(x: float, y: float, text: str, size: int = 15, colour: str = _MUTED) -> None:
        draw.text((x, y), text, colour, _font(size), "lm")

    write(MARGIN, 40, "Playtest report", 28, _TEXT)
    write(MARGIN, 74, "Plays that reached each level, and in blue those that cleared it")
    write(MARGIN, cards_top - 26, "Where players clicked, or where their pieces went: brighter is more often")
    most = max(len(row.sights) for row in rows)
    for number, row in enumerate(rows):
        name, reached, cleared = f"{row.pack[:16]}, level {row.label}", len(row.sights), len(row.cleared)
        y = 96 + number * BAR
        write(MARGIN, y + 11, name, 15, _TEXT)
        for plays, colour in ((reached, _REACHED), (cleared, _CLEARED)):
            if plays:
                draw.rounded_rectangle((250, y, 256 + (width - 470) * plays / most, y + 22), 3, colour)
        write(266 + (width - 470) * reached / most, y + 11, f"{cleared:,} of {reached:,} cleared")
        x, y = MARGIN + number % ACROSS * (CARD + MARGIN), cards_top + number // ACROSS * (CARD + CAPTION)
        image.paste(heat_map(row.level, Counter(each.place for each in row.outcomes())), (x, y))
        draw.rectangle((x - 1, y - 1, x + CARD, y + CARD), outline=_REACHED)
        write(x, y + CARD + 20, name, 17, _TEXT)
        for below, keys in ((44, ("median", "shortest", "human")), (65, ("resets", "deaths", "wasted"))):
            columns = (column for column in LEVEL_COLUMNS if column.key in keys and column.text(row))
            write(x, y + CARD + below, " · ".join(f"{each.heading.lower()} {each.text(row)}" for each in columns), 14)
    with creating(path, overwrite) as file:
        image.save(file, "PNG")
