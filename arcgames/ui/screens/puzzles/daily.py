"""The Daily screen, with its calendar."""

import time
from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.source import Daily
from arcgames.engine.workshop import DIFFICULTIES
from arcgames.progress.puzzles import DAY, FIRST_DAY, Day, PuzzleBook, difficulty_on
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.puzzles.cards import Card, Cards, draw_difficulty

LOOK_AT_CLOCK = 20  # seconds between looks
_TODAY = (
    "Solve either board to add to your streak",
    "The same for everyone, easiest on Monday and hardest on Sunday. "
    "They use rules from all the official levels, so play those first.",
)
_PAST_DAY = ("A past day", "Solve its boards to earn their ticks. That does not mend a streak.")
_ON_TIME, _ON_TIME_LIT = (38, 112, 66), (50, 136, 82)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class DailyScreen(Screen):
    """One day's boards and its result, beside the streak and a calendar of the other days."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = self.day = app.go.today()
        self.month = self.day.replace(day=1)
        self.cards = Cards(app)
        self.look_at = 0.0

    def shown(self) -> None:
        # The chosen day stays: whoever comes back from a board after midnight wants to see its result.
        self.today = self.app.go.today()
        self.book = PuzzleBook(self.app.library)
        self.record = self.book.record(self.today)
        self._choose(min(self.day, self.today))

    def closed(self) -> None:
        self.cards.stop()

    def due(self) -> float:
        return self.look_at

    def tick(self) -> bool:
        self.look_at = self.app.clock() + LOOK_AT_CLOCK
        if (today := self.app.go.today()) != self.today:
            if self.day == self.today:
                self.day = today
            self.shown()
        return True

    def wheel(self, up: int) -> None:
        self._turn_month(-up)

    def _turn_month(self, by: int) -> None:
        self.month = min(max(months_on(self.month, by), FIRST_DAY), self.today.replace(day=1))

    def _choose(self, day: date) -> None:
        self.day, self.month = day, day.replace(day=1)
        self.cards.show(self.book, [Daily(game, day) for game in self.book.games])

    def _result(self) -> list[str]:
        return result_lines(self.book.day(self.day), self.cards.cards, self.book.streak(self.day))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text("\n".join(self._result()))
            self.app.toast("Copied. Paste it anywhere: it gives nothing away.")
        except pygame.error as error:
            self.app.toast(f"The clipboard did not take it ({error}).")

    def draw(self, ui: Ui) -> None:
        page = ui.page()
        side_width = 330
        cards_height = min(self.cards.height(page.w - side_width - 28), page.h - 200)
        page = page.inflate(0, 200 + cards_height - page.h)
        top = ui.heading(page, "Daily", self.back)
        if self.day == self.today:
            ui.text(f"New boards in {_until_midnight()}", top, theme.SMALL, theme.MUTED, "midright")
        else:
            ui.button("Today's boards", take_right(top, 160), lambda: self._choose(self.today))
        self._draw_side(ui, take_right(page, side_width, 28))

        row = take_top(page, 32)
        draw_difficulty(ui, take_right(row, 150), difficulty_on(self.day), DIFFICULTIES[-1])
        ui.text(self._day_title(), row, theme.LARGE)
        self.cards.draw(ui, take_top(page, cards_height, 16))
        self._draw_result(ui, page)

    def _day_title(self) -> str:
        day = self.day
        if day == self.today:
            return f"Today, {day:%A} {day.day} {day:%B}"
        return f"{day:%A} {day.day} {day:%B %Y}"

    def _draw_result(self, ui: Ui, room: FRect) -> None:
        day = self.book.day(self.day)
        room = ui.card(room, 16, 11, radius=12)
        if not day.solved:
            title, text = _TODAY if self.day == self.today else _PAST_DAY
            ui.text(title, take_top(room, 24, 2))
            ui.paragraph(text, room, theme.SMALL, theme.MUTED)
            return
        button = take_right(room, 130, 12).inflate(0, 38 - room.h)
        ui.button("Copy result", button, self._copy, primary=day.solved == len(day.boards))
        ui.paragraph("\n".join(self._result()), room, 15)

    def _draw_side(self, ui: Ui, room: FRect) -> None:
        figures = zip(("Streak", "Longest", "Boards solved"), self.record, (theme.GOLD, theme.TEXT, theme.TEXT))
        for (caption, value, colour), tile in zip(figures, grid(take_top(room, 88, 16), 3)):
            tile = ui.card(tile, 6, radius=12)
            ui.text(caption, take_bottom(tile, 26, 0), 13, theme.MUTED, "center")
            ui.text(str(value), tile.move(0, 4), 34, colour if value else theme.FAINT, "center")
        ui.stepper("Month", f"{self.month:%B %Y}", take_top(room, 38, 12), self._turn_month, 1)
        draw_legend(ui, take_bottom(room, 44, 10))
        draw_month(ui, room, self.book, self.month, self.today, self.day, self._choose)


def _until_midnight() -> str:
    """By timestamps, as the day on which the clocks change is not 24 hours long."""
    now = time.time()
    midnight = datetime.combine(date.fromtimestamp(now) + DAY, datetime.min.time())
    hours, minutes = divmod(int(midnight.timestamp() - now) // 60 + 1, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def result_lines(day: Day, cards: Sequence[Card], streak: int) -> list[str]:
    """`streak` is the one that this day ends."""
    ending = f"streak {streak}" if day.on_time else "played late"
    lines = [f"arcgames Daily, {day.day:%a} {day.day.day} {day.day:%b %Y} · {ending}"]
    for card in cards:
        stars = ("★" * card.stars).ljust(MOST_STARS, "☆")
        lines.append(f"{stars} {card.source.game} {card.outcome or 'not solved'}")
    return lines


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
