"""The Daily's calendar."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial
from math import ceil

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_left, take_top
from arcgames.progress.puzzles import Day, PuzzleBook
from arcgames.ui.kit.widgets import Ui

_ON_TIME, _ON_TIME_LIT = (38, 112, 66), (50, 136, 82)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def months_on(month: date, by: int) -> date:
    """The first day of a later or an earlier month."""
    year, number = divmod(month.year * 12 + month.month - 1 + by, 12)
    return date(year, number + 1, 1)


def draw_month(
    ui: Ui, room: FRect, book: PuzzleBook, month: date, today: date, chosen: date, choose: Callable[[date], object]
) -> None:
    for name, place in zip(_WEEKDAYS, grid(take_top(room, 20, 4), 7, 1, 5)):
        ui.text(name, place, 13, theme.MUTED, "center")
    first_weekday, length = monthrange(month.year, month.month)
    weeks = ceil((first_weekday + length) / 7)
    for number, place in zip(range(1, length + 1), grid(room, 7, weeks, 5)[first_weekday:]):
        day = month.replace(day=number)
        if day > today:
            ui.text(str(number), place.move(0, -5), 15, theme.FAINT, "center")
            continue
        if day == chosen:
            ui.box(inset(place, -2), theme.LINK, theme.RADIUS + 2)
        _draw_day(ui, place, book.day(day), day == today, partial(choose, day))


def _draw_day(ui: Ui, place: FRect, day: Day, is_today: bool, choose: Callable[[], object]) -> None:
    on_time = day.on_time
    ui.plate(day.day.isoformat(), place, choose, theme.BUTTON)
    if on_time:
        ui.box(place, _ON_TIME_LIT if ui.hovered(place) else _ON_TIME)
    ui.text(str(day.day.day), place.move(0, -5), 15, theme.GOLD if is_today else theme.TEXT, "center")
    marks = FRect(place.x, place.centery + 4, place.w, 14)
    if day.solved:
        ui.text("✓" * day.solved, marks, 12, theme.TEXT if on_time else theme.GOOD, "center")
    elif day.begun:
        ui.text("•", marks, 12, theme.LINK, "center")
    if on_time:  # a sign that needs no colour
        ui.box(FRect(place.x + 10, place.bottom - 5, place.w - 20, 2), theme.TEXT, 1)


def draw_legend(ui: Ui, room: FRect) -> None:
    for on_time, text in ((True, "Solved on its day: it adds to the streak"), (False, "Solved later: no streak")):
        row = take_top(room, 20, 4)
        sample = take_left(row, 24)
        ui.box(sample, _ON_TIME if on_time else theme.BUTTON, 5)
        ui.text("✓", sample.move(0, -1), 12, theme.TEXT if on_time else theme.GOOD, "center")
        if on_time:
            ui.box(FRect(sample.x + 6, sample.bottom - 3, sample.w - 12, 2), theme.TEXT, 1)
        ui.text(text, row, 13, theme.MUTED)
