"""Controls. A screen declares them as it draws, and the mouse, keyboard and gamepad all work from that list."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface, Vector2

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, inset, take_left, take_right, take_top
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import Colour
from arcgames.engine.canvas import Point

Act = Callable[[], object]
T = TypeVar("T")
_SMOOTHING = 4


class Control(NamedTuple):
    """Something on screen that can be pressed."""

    name: str
    rect: Rect
    act: Act
    adjust: Callable[[int], object] | None = None  # takes left and right while it has the focus
    focusable: bool = True
    primary: bool = False


def neighbour(here: Rect, others: Sequence[Rect], heading: Point) -> int | None:
    """The index of the rectangle that an arrow key leads to."""
    dx, dy = heading
    costs = []
    for index, other in enumerate(others):
        gap_x = max(other.left - here.right, here.left - other.right)
        gap_y = max(other.top - here.bottom, here.top - other.bottom)
        off_x, off_y = other.centerx - here.centerx, other.centery - here.centery
        ahead, aside, drift = (gap_x, gap_y, off_y) if dx else (gap_y, gap_x, off_x)
        if off_x * dx + off_y * dy > 0 and ahead >= -1:
            costs.append((ahead + 3 * max(0, aside + 1) + abs(drift) / 100, index))
    return min(costs)[1] if costs else None


def stepped(choices: Sequence[T], now: object, by: int, goes_round: bool = False) -> T:
    """What a stepper's arrow leads to."""
    place = by + (choices.index(now) if now in choices else 0)
    return choices[place % len(choices) if goes_round else max(0, min(len(choices) - 1, place))]


class Ui(Painter):
    """A painter for one redraw, which collects the controls drawn with it."""

    def __init__(self, surface: Surface, pointer: Point | None = None, focus: str | None = None) -> None:
        super().__init__(surface)
        self.pointer = pointer
        self.focus = focus
        self.controls: list[Control] = []
        self.composing = ""  # what an input method has so far, which a text box shows
        self.text_field: Rect | None = None  # and where that box is

    def control_at(self, point: Point | None) -> Control | None:
        return next((each for each in reversed(self.controls) if point and each.rect.collidepoint(point)), None)

    def hovered(self, rect: FRect) -> bool:
        return self.pointer is not None and self.pixels(rect).collidepoint(self.pointer)

    def plate(
        self,
        name: str,
        rect: FRect,
        act: Act,
        colour: Colour = theme.CARD,
        primary: bool = False,
        focusable: bool = True,
    ) -> None:
        """Something to press, for the caller to draw on."""
        self.controls.append(Control(name, self.pixels(rect), act, None, focusable, primary))
        if self.focus == name:
            self.box(inset(rect, -2.5), theme.FOCUS, theme.RADIUS + 2)
        lit = {theme.CARD: theme.BUTTON, theme.ACCENT: theme.ACCENT_HOVER}.get(colour, theme.HOVER)
        self.box(rect, lit if self.hovered(rect) else colour)

    def button(
        self,
        label: str,
        rect: FRect,
        act: Act,
        key: str = "",
        *,
        primary: bool = False,
        on: bool = False,
        enabled: bool = True,
        name: str = "",
    ) -> None:
        if enabled:
            self.plate(name or label, rect, act, theme.ACCENT if primary or on else theme.BUTTON, primary)
        else:
            self.box(rect, theme.CARD)
        inner = rect.inflate(-min(20, rect.w / 8), 0)
        if key:
            colour = theme.FAINT if not enabled else theme.TEXT if primary or on else theme.MUTED
            self.text(key, take_right(inner, min(self.width(key, 13), inner.w / 2), 4), 13, colour, "midright")
        self.text(label, inner, 15, theme.TEXT if enabled else theme.FAINT, "midleft" if key else "center")

    def link(self, label: str, row: FRect, act: Act) -> None:
        """A quiet button for a small matter, taken off the row's left."""
        place = take_left(row, self.width(label, 13) + 14, 2)
        self.plate(label, place, act, theme.BACKGROUND)
        self.text(label, place, 13, theme.MUTED, "center")

    def stepper(
        self,
        label: str,
        value: str,
        rect: FRect,
        adjust: Callable[[int], object],
        share: float = 0.5,
        act: Act | None = None,
    ) -> None:
        """A value with an arrow on each side; `share` of the width is theirs. `act` is for a press on the value."""
        self.controls.append(Control(label, self.pixels(rect), act or partial(adjust, 1), adjust))
        if self.focus == label:
            self.box(inset(rect, -2.5), theme.FOCUS, theme.RADIUS + 2)
        self.box(rect, theme.CARD)
        rect = rect.copy()
        part = take_right(rect, rect.w * share, 0)
        if share < 1:
            self.text(label, FRect(rect.x + 10, rect.y, rect.w - 10, rect.h), 15, theme.MUTED)
        side = min(rect.h, 32)
        for way, arrow, place in ((-1, "‹", take_left(part, side, 0)), (1, "›", take_right(part, side, 0))):
            self.plate(f"{label} {arrow}", inset(place, 2), partial(adjust, way), theme.BUTTON, focusable=False)
            self.text(arrow, place.move(0, -2), theme.LARGE, theme.TEXT, "center")
        self.text(value, part, 15, theme.TEXT, "center")

    def chip(self, text: str, rect: FRect, colour: Colour) -> None:
        """A small tag at the rectangle's right."""
        place = centred(take_right(rect.copy(), self.width(text, 13) + 22), self.width(text, 13) + 22, 24)
        self.box(place, theme.CARD, 12)
        self.text(text, place, 13, colour, "center")

    def card(self, rect: FRect, across: float, down: float | None = None, radius: float = theme.RADIUS) -> FRect:
        """Returns the room inside its margins."""
        self.box(rect, theme.CARD, radius)
        return rect.inflate(-2 * across, -2 * (across if down is None else down))

    def titled(self, title: str, line: str, rect: FRect, colour: Colour = theme.MUTED) -> None:
        rect = rect.copy()
        self.text(title, take_top(rect, 26, 0), theme.LARGE)
        self.text(line, rect, theme.SMALL, colour)

    def meter(self, rect: FRect, share: float, colour: Colour) -> None:
        self.box(rect, theme.LINE, rect.h / 2)
        if share > 0:
            self.box(FRect(rect.x, rect.y, max(rect.h, rect.w * min(1, share)), rect.h), colour, rect.h / 2)

    def heading(self, page: FRect, title: str, back: Act) -> FRect:
        """A Back button and a title, taken off the page's top. Returns the room to their right."""
        row = take_top(page, theme.ROW + 4, 16)
        self.button("← Back", take_left(row, 116, 18), back, "Esc")
        self.text(title, take_left(row, min(self.width(title, theme.HEADING), row.w * 0.6), 18), theme.HEADING)
        return row


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self) -> None:
        self.page = 0
        self.pages = 1

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + by))

    def show(self, ui: Ui, rect: FRect, items: Sequence[T], per_page: int) -> list[tuple[int, T]]:
        """Draws the page control at the rectangle's right, if it is needed, and gives this page's items."""
        self.pages = max(1, -(-len(items) // per_page))
        self.turn(0)
        if self.pages > 1:
            place = centred(take_right(rect.copy(), 170), 170, 32)
            ui.stepper("Page", f"{self.page + 1} of {self.pages}", place, self.turn, 1)
        first = self.page * per_page
        return list(enumerate(items[first : first + per_page], first))


@lru_cache(64)
def _star(side: int, colour: Colour) -> Surface:
    large = Surface((side * _SMOOTHING, side * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    radius = large.width / 2
    middle = Vector2(radius, radius * 1.08)
    corners = [middle + Vector2(0, -radius * (0.48 if i % 2 else 1)).rotate(36 * i) for i in range(10)]
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (side, side))


def draw_star(ui: Painter, place: FRect, side: float, earned: bool) -> None:
    image = _star(ui.px(side), theme.GOLD if earned else theme.LINE)
    ui.surface.blit(image, image.get_rect(center=ui.pixels(place).center))


def draw_stars(ui: Painter, row: FRect, earned: int, side: float = 16) -> None:
    """Three, in the row's middle."""
    for number in range(3):
        draw_star(ui, row.move((number - 1) * side * 1.1, 0), side, number < earned)


def draw_star_count(ui: Painter, row: FRect, earned: int, most: int, size: float = theme.BODY) -> float:
    """At the row's right. Returns the width used."""
    text = f"{earned} of {most}"
    width = ui.width(text, size) + size * 1.4
    ui.text(text, row, size, theme.TEXT if earned else theme.MUTED, "midright")
    draw_star(ui, FRect(row.right - width, row.y, size, row.h), size * 1.1, earned > 0)
    return width
