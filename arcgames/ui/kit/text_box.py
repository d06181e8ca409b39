"""A line of text that is being typed."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable

from pygame import FRect

from arcgames.drawing import theme
from arcgames.engine.errors import printable
from arcgames.ui.kit.keyboard import CaretReach
from arcgames.ui.kit.widgets import Ui

_SIZE = 18
_MOST_IN_VIEW = 300  # characters
_WORD = re.compile(r"\w+")


class TextBox:
    """The router hands it keys, text and clicks while it is its screen's `text_box`."""

    def __init__(self, text: str = "", longest: int = 80, name: str = "Text") -> None:
        self.text, self.longest, self.name = text, longest, name
        self._first = 0  # the first character in view
        self._index_at: Callable[[int], int] = lambda _: self.caret  # under a pixel, as last drawn
        self.select_all()  # as in any text box, typing replaces what is offered

    @property
    def span(self) -> tuple[int, int]:
        """The selection, which lies between the caret and where that was."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()
                return

    def set(self, text: str) -> None:
        self.select_all()
        self.typed(text)

    def typed(self, text: str) -> None:
        """What does not fit is dropped, so that nothing already there is pushed out."""
        start, end = self.span
        before, after = self.text[:start], self.text[end:]
        before += printable(text).replace("\n", " ")[: max(0, self.longest - len(before) - len(after))]
        self.text = before + after
        self._place(len(before))

    def erase(self, way: int = -1, reach: CaretReach = CaretReach.LETTER) -> None:
        if not self.selection:
            self.move(way, reach, selecting=True)
        self.typed("")
        self._first = max(0, min(self._first, self.caret - 8))  # what would go next stays in view

    def move(self, way: int, reach: CaretReach = CaretReach.LETTER, selecting: bool = False) -> None:
        """`way` is -1 or 1."""
        if self.selection and reach is CaretReach.LETTER and not selecting:
            self._place(self.span[way > 0])
        elif way > 0:
            ahead = (stop for stop in self._stops(way, reach) if stop > self.caret)
            self._place(min(ahead, default=len(self.text)), selecting)
        else:
            behind = (stop for stop in self._stops(way, reach) if stop < self.caret)
            self._place(max(behind, default=0), selecting)

    def point_at(self, x: int, selecting: bool) -> None:
        self._place(max(0, min(self._index_at(x), len(self.text))), selecting)

    def _stops(self, way: int, reach: CaretReach) -> list[int]:
        if reach is CaretReach.LETTER:  # an accent stays with its letter
            return [index for index, each in enumerate(self.text) if not unicodedata.category(each).startswith("M")]
        return [word.span()[way > 0] for word in _WORD.finditer(self.text)] if reach is CaretReach.WORD else []

    def _place(self, index: int, selecting: bool = False) -> None:
        self.caret = index
        if not selecting:
            self.anchor = index

    def draw(self, ui: Ui, field: FRect, placeholder: str, has_keys: bool) -> None:
        """The text alone: the screen draws what lies under it."""
        field, text, caret, (start, end) = field.inflate(-24, -16), self.text, self.caret, self.span
        if ui.composing:
            text = text[:start] + ui.composing + text[end:]
            caret = end = start + len(ui.composing)
        first, last = self._scroll(ui, text, caret, field.w)

        def x_of(index: int) -> float:
            return field.x + _width(ui, text[first : max(first, min(index, last))])

        def index_at(pixel: int) -> int:
            """Beside the field it is one that is just out of view, so that dragging scrolls."""
            x = pixel / ui.unit
            if not field.left - 12 <= x <= field.right + 12:
                return first - 1 if x < field.left else last + 1
            return first + bisect_left(range(first, last), x, key=lambda index: (x_of(index) + x_of(index + 1)) / 2)

        self._index_at = index_at
        marked = FRect(x_of(start), field.y, x_of(end) - x_of(start), field.h)
        if ui.composing:
            ui.box(FRect(marked.x, marked.bottom - 2, marked.w, 2), theme.TEXT, 0)
        elif marked.w:
            ui.box(marked, theme.ACCENT if has_keys else theme.HOVER, 3)
        ui.text(text[first:last], field, _SIZE)
        if not text:
            ui.text(placeholder, field.move(8, 0), _SIZE, theme.FAINT)
        bar = FRect(x_of(caret) - 1, field.y, 2, field.h)
        ui.box(bar, theme.TEXT if has_keys else theme.FAINT, 0)
        ui.text_field = ui.pixels(bar)

    def _scroll(self, ui: Ui, text: str, caret: int, room: float) -> tuple[int, int]:
        """The part that is in view: it holds the caret, moves no more than it must, and leaves no room unused."""

        def first_to_show(end: int) -> int:
            starts = range(max(0, end - _MOST_IN_VIEW), end)
            return starts.start + bisect_left(starts, True, key=lambda start: _width(ui, text[start:end]) <= room)

        first = self._first = max(first_to_show(caret), min(self._first, caret, first_to_show(len(text))))
        ends = range(first + 1, min(len(text), first + _MOST_IN_VIEW) + 1)
        return first, first + bisect_left(ends, True, key=lambda end: _width(ui, text[first:end]) > room)


def _width(ui: Ui, text: str) -> float:
    return ui.width(text, _SIZE) if text else 0
