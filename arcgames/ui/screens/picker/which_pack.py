"""Asking which pack a play is of, where its file does not say."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.ui.dialogs import sheet
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

ROW, GAP, MOST_ROWS = 108, 6, 4  # a row holds a whole frame in the smallest window


class WhichPack(Screen):
    """The known packs, each with its first level. `without` is what to do if none of them is chosen."""

    overlay = True

    def __init__(
        self, app: "App", what: str, packs: Iterable[Pack], chosen: Callable[[Pack], object], without: Act | None = None
    ) -> None:
        super().__init__(app)
        self.what, self.chosen, self.without = what, chosen, without
        distinct = {(pack.title, *pack.fingerprints): pack for pack in packs}
        self.packs = sorted(distinct.values(), key=lambda pack: not pack.official)

    def _close(self, act: Act | None) -> None:
        self.app.pop()
        if act:
            act()

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, "Which pack was played?", 540, min(len(self.packs), MOST_ROWS) * (ROW + GAP) + 84)
        ui.text(f"No game is named in {self.what}.", take_top(room, 22, 10), colour=theme.MUTED)
        foot = take_bottom(room, theme.ROW)
        leave = take_right(foot, 140)
        for number, pack in self.pager.show(ui, foot, self.packs, MOST_ROWS):
            row = take_top(room, ROW, GAP)
            ui.plate(f"Pack {number + 1}", row, partial(self._close, partial(self.chosen, pack)), theme.BUTTON)
            row = inset(row, 4)
            Board(ui, take_left(row, row.h + 8, 12)).show(pack.levels[0].opening(), self.app.settings)
            facts = f"{pack.game.name}, {count(len(pack.levels), 'level')}"
            ui.text(facts, take_right(row, 130).move(-12, 0), theme.SMALL, theme.MUTED, "midright")
            ui.text(pack.title, row, 18)
        ui.button("Leave out" if self.without else "Cancel", leave, partial(self._close, self.without))
