"""Where a visitor chooses their name on the leaderboard."""

from functools import partial
from string import ascii_uppercase, digits
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.engine.pack import Pack
from arcgames.playtests.booth_day import INITIALS, BoardEntry
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.leaderboard import draw_leaderboard
from arcgames.ui.screens.booth.page import Page

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

KEYS = ascii_uppercase + digits


class Naming(Page):
    """Offered names or, if staff allow it, initials that are typed or picked. The board shows where they stand."""

    takes_text = True

    def __init__(self, booth: "Booth", pack: Pack, entry: BoardEntry) -> None:
        super().__init__(booth)
        self.pack, self.entry, self.initials = pack, entry, ""
        self.offered = [entry.name, *booth.day.offered_names(7)]

    def key(self, name: str) -> bool:
        if name == "backspace":
            self._erase()
        return len(name) == 1 or name == "backspace"

    def typed(self, text: str) -> None:
        if self.booth.plan.typed_names and (letters := "".join(filter(str.isalnum, text.upper()))):
            self.initials, self.focus = (self.initials + letters)[:INITIALS], None

    def _pick(self, letter: str) -> None:
        self.initials = (self.initials + letter)[:INITIALS]
        if len(self.initials) == INITIALS and self.focus:
            self.focus = "Done"

    def _erase(self) -> None:
        self.initials = self.initials[:-1]

    def back(self) -> None:
        self.app.pop()

    def _sign(self, name: str) -> None:
        if name not in self.booth.day.struck_names():
            self.booth.day.rename(self.entry, name or self.entry.name)
            self.booth.rest(self.entry)

    def draw(self, ui: Ui) -> None:
        page = ui.page()
        draw_leaderboard(ui, take_right(page, 400, 28), self.booth, self.pack, self.entry)
        if self.booth.plan.typed_names:
            return self._draw_initials(ui, page)
        ui.text("Pick your name", take_top(page, 64, 16), 52)
        self.big_button(ui, "Back", take_bottom(page, 64, 18), self.back)
        for name, place in zip(self.offered, grid(page, 2, len(self.offered) // 2, 12)):
            self.big_button(ui, name, place, partial(self._sign, name), primary=name == self.entry.name)

    def _draw_initials(self, ui: Ui, page: FRect) -> None:
        ui.text("Your initials", take_top(page, 64, 10), 52)
        for number, slot in enumerate(grid(centred(take_top(page, 130, 0), 380, 130), INITIALS, 1, 14)):
            ui.box(slot.inflate(6, 6), theme.GOLD if number == len(self.initials) else theme.LINE, 14)
            ui.box(slot, theme.CARD, 12)
            ui.text(self.initials[number : number + 1], slot, 88, theme.GOLD, "center")
        refusal = "Please choose others." if self.initials in self.booth.day.struck_names() else ""
        ui.text(refusal, take_top(page, 40, 0), 22, theme.BAD, "center")
        back, erase, done = grid(take_bottom(page, 64, 18), 3)
        for letter, place in zip(KEYS, grid(page, 9, 4, 6)):
            ui.plate(letter, place, partial(self._pick, letter), theme.BUTTON)
            ui.text(letter, place, 32, align="center")
        self.big_button(ui, "Back", back, self.back)
        self.big_button(ui, "Erase", erase, self._erase)
        self.big_button(ui, "Done", done, partial(self._sign, self.initials), primary=bool(self.initials))
