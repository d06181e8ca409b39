"""The question after each level."""

from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.plays.saves.events import LONGEST_COMMENT, RATINGS, Rated
from arcgames.plays.saves.journal import Journal
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_for_more, draw_text_box
from arcgames.ui.kit.keyboard import NOT_TYPING
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

_STARS = {f"{stars} of 5": stars for stars in RATINGS}  # by the name of its control
_BURST = 0.6  # keys with less than this between them are typed as one, in seconds


class Rating(Screen):
    """Stars and a line of comment, both optional. Enter or Esc goes on.

    There is no box until the tester asks for one, so a key is never in doubt between the two.
    """

    offers_help = False
    takes_text = True

    def __init__(
        self, app: App, journal: Journal, place: int, title: str, colour: Colour = theme.TEXT, then: Act | None = None
    ) -> None:
        super().__init__(app)
        self.journal, self.place, self.title, self.colour, self.then = journal, place, title, colour, then
        self.picture = journal.play.whole_pack.levels[place].opening()
        self.stars: int | None = None
        self.comment = TextBox(longest=LONGEST_COMMENT, name="Your comment")
        self._writing = False
        self._typed_astray = False
        self._burst_ends = 0.0
        self._stars_before: int | None = None

    @property
    def text_box(self) -> TextBox | None:
        return self.comment if self._writing and self.focus not in _STARS else None

    def key(self, name: str) -> bool:
        if self.text_box:
            return False
        if name == "tab" and self.focus in (None, *_STARS):
            self._write()
            return True
        return name not in NOT_TYPING  # such as a Space that was meant for the game

    def typed(self, text: str) -> None:
        if self.text_box:
            return super().typed(text)
        if self.app.clock() > self._burst_ends:
            self._stars_before, self._typed_astray = self.stars, False
        self._burst_ends = self.app.clock() + _BURST
        if self._typed_astray or any(map(str.isalpha, text)):  # a digit among words, as in "1st", is no rating
            self.stars, self._typed_astray = self._stars_before, True
        elif text.isdecimal() and int(text) in RATINGS:
            self.stars, self.focus, self._writing = int(text), None, False

    def _write(self) -> None:
        self._burst_ends = 0
        if self.app.router.gamepad_in_use:
            ask_for_more(self.app, self.comment)
        else:
            self._writing, self.focus = True, None

    def _choose(self, stars: int) -> None:
        self.stars, self._writing = None if stars == self.stars else stars, False
        self._burst_ends = 0

    def back(self) -> None:
        self.leave_for(self.then)

    def closed(self) -> None:
        if self.stars or self.comment.text.strip():
            self.journal.record(Rated(self.place, self.stars, self.comment.text.strip()))

    def _draw_comment(self, ui: Ui, row: FRect) -> None:
        if self.text_box:
            return draw_text_box(ui, self.app, self.comment, row, "What would you tell the designer?", needed=False)
        label = "Change comment" if self.comment.text else "Add a comment"
        ui.button(label, take_left(row, 210, 16), self._write, "Tab", name=self.comment.name)
        if self.comment.text:
            ui.text(self.comment.text, row, 18)
        elif self._typed_astray:
            ui.text("To write a comment, press Tab first.", row, 18, theme.GOLD)

    def draw(self, ui: Ui) -> None:
        page = centred(ui.area, 820, 400)
        foot, comment = take_right(take_bottom(page, 44, 20), 180), take_bottom(page, 48, 28)
        Board(ui, take_left(page, page.h, 32)).show(self.picture)
        ui.text(self.title, take_top(page, 56, 24), 40, self.colour)
        question = "How much did you enjoy it?" + ("" if self.text_box else " Press 1 to 5.")
        ui.text(question, take_top(page, 28, 12), theme.LARGE, theme.MUTED if self.text_box else theme.TEXT)
        for (name, stars), place in zip(_STARS.items(), grid(take_top(page, 84), len(RATINGS))):
            ui.plate(name, place, partial(self._choose, stars))
            ui.text(str(stars), take_bottom(place, 26, 0), theme.SMALL, theme.MUTED, "center")
            lit = stars <= (self.stars or 0)
            ui.text("★" if lit else "☆", place.move(0, 4), 40, theme.GOLD if lit else theme.MUTED, "center")
        row = take_top(page, 20)
        ui.text("Not at all", row, theme.SMALL, theme.MUTED)
        ui.text("Very much", row, theme.SMALL, theme.MUTED, "midright")
        self._draw_comment(ui, comment)
        ui.button("Go on", foot, self.back, "Enter", primary=True)
