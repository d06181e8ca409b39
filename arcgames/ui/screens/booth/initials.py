"""Where a visitor signs the leaderboard."""

from functools import partial
from string import ascii_uppercase, digits
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.plays.play import Play
from arcgames.playtests.booth_day import INITIALS, entry_of
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.leaderboard import draw_leaderboard
from arcgames.ui.screens.booth.page import Page

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

KEYS = ascii_uppercase + digits


class Initials(Page):
    """They are typed, or picked from keys on the screen. The board beside them shows where they will stand."""

    takes_text = True

    def __init__(self, booth: "Booth", play: Play) -> None:
        super().__init__(booth)
        self.play, self.name = play, ""

    @property
    def _struck(self) -> bool:
        return self.name in self.booth.day.struck_names()

    def key(self, name: str) -> bool:
        if name == "backspace":
            self._erase()
        return len(name) == 1 or name == "backspace"

    def typed(self, text: str) -> None:
        if letters := "".join(filter(str.isalnum, text.upper())):
            self.name, self.focus = (self.name + letters)[:INITIALS], None

    def _pick(self, letter: str) -> None:
        self.name = (self.name + letter)[:INITIALS]
        if len(self.name) == INITIALS and self.focus:
            self.focus = "Done"

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def back(self) -> None:
        self.app.pop()

    def _sign(self) -> None:
        if self.name and not self._struck:
            self.booth.rest(self.booth.day.enter(self.play, self.name))

    def draw(self, ui: Ui) -> None:
        page, pack = ui.page(), self.play.pack
        assert pack
        own = entry_of(self.play, self.name or "You")
        ranking = sorted([*self.booth.day.ranking(pack), own], key=lambda entry: entry.merit)
        draw_leaderboard(ui, take_right(page, 350, 28), pack.title, ranking, own)
        ui.text("Your initials", take_top(page, 64, 10), 52)
        for number, slot in enumerate(grid(centred(take_top(page, 130, 0), 380, 130), INITIALS, 1, 14)):
            ui.box(slot.inflate(6, 6), theme.GOLD if number == len(self.name) else theme.LINE, 14)
            ui.box(slot, theme.CARD, 12)
            ui.text(self.name[number : number + 1], slot, 88, theme.GOLD, "center")
        ui.text("Please choose others." if self._struck else "", take_top(page, 40, 0), 22, theme.BAD, "center")
        back, erase, done = grid(take_bottom(page, 64, 18), 3)
        for letter, place in zip(KEYS, grid(page, 9, 4, 6)):
            ui.plate(letter, place, partial(self._pick, letter), theme.BUTTON)
            ui.text(letter, place, 32, align="center")
        self.big_button(ui, "Back", back, self.back)
        self.big_button(ui, "Erase", erase, self._erase)
        self.big_button(ui, "Done", done, self._sign, primary=bool(self.name))
