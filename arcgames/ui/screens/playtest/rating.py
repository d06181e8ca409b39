"""The question after each level."""

from functools import partial
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.plays.saves.events import LONGEST_COMMENT, RATINGS, Rated
from arcgames.plays.saves.journal import Journal
from arcgames.ui.dialogs import draw_text_box
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Rating(Screen):
    """Stars and a line of comment, both optional. Enter or Esc goes on."""

    offers_help = False
    takes_text = True

    def __init__(self, app: "App", journal: Journal, index: int, cleared: bool, then: Act | None) -> None:
        super().__init__(app)
        self.journal, self.index, self.cleared, self.then = journal, index, cleared, then
        self.picture = journal.line.pack.levels[index].opening()
        self.stars: int | None = None
        self.comment = TextBox(longest=LONGEST_COMMENT)

    def key(self, name: str) -> bool:
        return self.comment.key(name)

    def typed(self, text: str) -> None:
        self.focus = None
        if self.stars is None and not self.comment.text and text in [str(stars) for stars in RATINGS]:
            self.stars = int(text)
        elif self.comment.text or text.strip():  # a Space may have been meant for the game
            self.comment.typed(text)

    def _choose(self, stars: int) -> None:
        self.stars = None if stars == self.stars else stars

    def back(self) -> None:
        self.app.pop()
        if self.then:
            self.then()

    def closed(self) -> None:
        if self.stars or self.comment.text.strip():
            self.journal.record(Rated(self.index, self.stars, self.comment.text.strip()))

    def draw(self, ui: Ui) -> None:
        page = centred(ui.area, 820, 400)
        answered = self.stars or self.comment.text.strip()
        foot = take_right(take_bottom(page, 44, 20), 180)
        ui.button("Go on" if answered else "Skip", foot, self.back, "Enter", primary=True, name="Go on")
        draw_text_box(ui, self.app, "Your comment", self.comment, take_bottom(page, 48, 28), "A comment, if you like")
        Board(ui, take_left(page, page.h, 32)).show(self.picture)
        title = f"Level {self.index + 1} cleared" if self.cleared else f"You stopped on level {self.index + 1}"
        ui.text(title, take_top(page, 56, 24), 40, theme.GOOD if self.cleared else theme.TEXT)
        ui.text("How much did you enjoy it? Press 1 to 5.", take_top(page, 28, 12), theme.LARGE)
        for stars, place in zip(RATINGS, grid(take_top(page, 84), len(RATINGS))):
            ui.plate(f"{stars} of 5", place, partial(self._choose, stars))
            ui.text(str(stars), take_bottom(place, 26, 0), theme.SMALL, theme.MUTED, "center")
            lit = stars <= (self.stars or 0)
            ui.text("★" if lit else "☆", place.move(0, 4), 40, theme.GOLD if lit else theme.MUTED, "center")
        row = take_top(page, 20)
        ui.text("Not at all", row, theme.SMALL, theme.MUTED)
        ui.text("Very much", row, theme.SMALL, theme.MUTED, "midright")
