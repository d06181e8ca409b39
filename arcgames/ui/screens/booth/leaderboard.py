"""The leaderboard's picture."""

from collections.abc import Sequence

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.playtests.booth_day import BoardEntry
from arcgames.ui.kit.widgets import Ui

ROW = 44


def draw_leaderboard(
    ui: Ui, card: FRect, title: str, ranking: Sequence[BoardEntry], lit: BoardEntry | None = None
) -> None:
    """The best that fit. The entry that is lit always has a row."""
    ui.box(card, theme.CARD, 14)
    room = inset(card, 18)
    ui.text(f"Today's best at {title}", take_top(room, 34, 4), 24, theme.GOLD)
    _draw_row(ui, take_top(room, 22, 2), ("", "", "levels", "actions"), 15, theme.MUTED)
    places = list(enumerate(ranking, 1))
    fit = int(room.h // ROW)
    below = [(place, entry) for place, entry in places[fit:] if entry is lit]
    for place, entry in places[: fit - len(below)] + below:
        row = take_top(room, ROW, 0)
        if entry is lit:
            ui.box(row.inflate(16, -2), theme.ACCENT)
        cells = str(place), entry.name, str(entry.levels), f"{entry.actions:,}"
        _draw_row(ui, row, cells, 28, theme.GOLD if place == 1 else theme.TEXT)
    for place in range(len(places) + 1, fit + 1):
        _draw_row(ui, take_top(room, ROW, 0), (str(place), "···", "", ""), 28, theme.FAINT)


def _draw_row(ui: Ui, row: FRect, cells: Sequence[str], size: int, colour: Colour) -> None:
    place, name, levels, actions = cells
    ui.text(place, take_left(row, 52, 4), size, colour)
    ui.text(actions, take_right(row, 84, 0), size, colour, "midright")
    ui.text(levels, take_right(row, 54, 0), size, colour, "midright")
    ui.text(name, row, size, colour)
