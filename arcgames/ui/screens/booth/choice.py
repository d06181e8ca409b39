"""Where a visitor picks a game."""

from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_right, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.page import Page

CARDS = 4


class GameChoice(Page):
    """Each game is pictured by the board that it opens with."""

    def draw(self, ui: Ui) -> None:
        plan, page = self.booth.plan, ui.page()
        top = take_top(page, 72, 0)
        self.big_button(ui, "Back", take_right(top, 130).inflate(0, -16), self.booth.rest)
        ui.text("Pick a game", top, 60)
        text = "There are no instructions. Try things, watch what happens, and use as few actions as you can."
        ui.text(text, take_top(page, 40, 14), 21, theme.MUTED)
        foot = take_bottom(page, 32, 6)
        packs = self.pager.show(ui, foot, plan.packs, CARDS)
        ui.text("Your moves are recorded, without your name.", foot, colour=theme.MUTED)
        width = min(page.h - 84, (page.w + 20) / len(packs) - 20)
        row = centred(page, (width + 20) * len(packs) - 20, width + 84)
        for (number, pack), card in zip(packs, grid(row, len(packs), 1, 20)):
            start = partial(self.when_listening, partial(self.booth.play, pack))
            ui.plate(f"Game {number + 1}", card, start, theme.BUTTON, primary=number == packs[0][0])
            card = inset(card, 14)
            ui.text(plan.turn.in_words(pack), take_bottom(card, 28, 0), 19, theme.MUTED, "center")
            ui.text(pack.title, take_bottom(card, 46, 6), 34, align="center")
            Board(ui, card).show(pack.levels[0].opening())
