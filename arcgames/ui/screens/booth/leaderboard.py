"""The leaderboard's picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.pack import Pack
from arcgames.plays.play import Kind
from arcgames.playtests.booth_day import BoardEntry
from arcgames.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

ROW = 38


def draw_leaderboard(ui: Ui, card: FRect, booth: "Booth", pack: Pack, lit: BoardEntry | None = None) -> None:
    """The best that fit. The rivals and the entry that is lit always have a row."""
    room = ui.card(card, 18, radius=14)
    ui.text(f"Today's best at {pack.title}", take_top(room, 32, 0), 24, theme.GOLD)
    _draw_row(ui, take_top(room, 22, 2), ("", booth.plan.turn.in_words(pack), "levels", "actions"), 14, theme.MUTED)
    places = list(enumerate(booth.board(pack), 1))
    fit = int(room.h // ROW)
    sure = [place for place, entry in places if entry is lit or not entry.play]
    shown = sorted([*sure, *[place for place, _ in places if place not in sure][: max(0, fit - len(sure))]])
    for place in shown:
        row, entry = take_top(room, ROW, 0), places[place - 1][1]
        if entry is lit:
            ui.box(row.inflate(16, -2), theme.ACCENT)
        colour = theme.LINK if not entry.play else theme.GOLD if place == 1 else theme.TEXT
        name = entry.name if entry.play else f"{entry.name} (AI)" if _is_agent(booth, entry) else entry.name
        _draw_row(ui, row, (str(place), name, str(entry.levels), f"{entry.actions:,}"), 23, colour)
    for place in range(len(places) + 1, fit + 1):
        _draw_row(ui, take_top(room, ROW, 0), (str(place), "···", "", ""), 23, theme.FAINT)


def _is_agent(booth: "Booth", entry: BoardEntry) -> bool:
    return any(rival.name == entry.name and rival.header.kind is Kind.AGENT for rival in booth.plan.rivals)


def _draw_row(ui: Ui, row: FRect, cells: Sequence[str], size: int, colour: Colour) -> None:
    place, name, levels, actions = cells
    ui.text(place, take_left(row, 44, 2), size, colour)
    ui.text(actions, take_right(row, 66, 0), size, colour, "midright")
    ui.text(levels, take_right(row, 46, 0), size, colour, "midright")
    ui.text(name, row, size, colour)
