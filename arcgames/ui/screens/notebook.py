"""The notebook: each pattern that the player has seen run, with a picture of what it did."""

from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import draw_picture
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_top
from arcgames.engine.errors import count
from arcgames.engine.explainer import Note
from arcgames.engine.game import AnyGame
from arcgames.plays.saves.summary import Summary
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_ACROSS, _DOWN = 4, 3
_IDLE_ACROSS = 23
_EMPTY = "Nothing yet. Each column of switches that you see run, in a demo or on your own panel, is noted here."


class Notebook(Screen):
    """It is read from the saved plays, like any other record."""

    def __init__(self, app: "App", game: AnyGame) -> None:
        super().__init__(app)
        self.game = game
        self.notes: dict[int, Note] = {}
        self.reading = True
        app.jobs.start(self, lambda _: app.library.plays(), self._read)

    def _read(self, plays: list[Summary]) -> None:
        patterns = {pattern for play in plays if play.game == self.game.name for pattern in play.patterns}
        self.notes = {pattern: self.game.explainer.note(pattern) for pattern in sorted(patterns)}
        self.reading = False

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.NOTEBOOK: self.back}

    def draw(self, ui: Ui) -> None:
        page = ui.page(1100)
        beside_title = ui.heading(page, "Notebook", self.back)
        if not self.notes:
            ui.paragraph("Reading your plays…" if self.reading else _EMPTY, page, colour=theme.MUTED)
            return
        ui.text(f"{count(len(self.notes), 'pattern')} that you have seen run", beside_title, colour=theme.MUTED)
        useful = sorted((note for note in self.notes.values() if note.change), key=lambda note: note.name)
        idle = [note for note in self.notes.values() if not note.change]
        shown = self.pager.show(ui, beside_title, useful, _ACROSS * _DOWN)
        idle_room = take_bottom(page, 196, 12)
        cards = grid(page, _ACROSS, _DOWN)
        for (_, note), card in zip(shown, cards):
            _draw_note(ui, note, card)
        if idle:
            rows = -(-len(shown) // _ACROSS)
            idle_room.top = cards[rows * _ACROSS - 1].bottom + 12 if rows else page.top
            ui.text("These did nothing", take_top(idle_room, 24, 6), colour=theme.MUTED)
            for note, place in zip(idle, grid(idle_room, _IDLE_ACROSS, 2)):
                draw_picture(ui, note.pattern, place)


def _draw_note(ui: Ui, note: Note, card: FRect) -> None:
    assert note.change
    ui.box(card, theme.CARD)
    card = inset(card, 10)
    draw_picture(ui, note.pattern, take_left(card, 34, 12))
    ui.text(note.name.capitalize(), take_top(card, 24, 4))
    before, after = grid(card, 2, 1, 24)
    draw_picture(ui, note.change[0], before)
    ui.text("→", card, colour=theme.MUTED, align="center")
    draw_picture(ui, note.change[1], after)
