"""The notebook: each pattern that the player has seen run, with a picture of what it did."""

from math import inf
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import draw_picture
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_top
from arcgames.engine.errors import count
from arcgames.engine.explainer import Note
from arcgames.plays.saves.history import Play
from arcgames.progress.notebook import patterns_in, patterns_saved
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_ACROSS, _DOWN = 4, 3
_IDLE_ACROSS = 23
_EMPTY = "Nothing yet. Each column of switches that you see run, in a demo or on your own panel, is noted here."


class Notebook(Screen):
    """It shows this play's notes at once, and adds those of the saved plays when they have been read."""

    def __init__(self, app: "App", play: Play) -> None:
        super().__init__(app)
        self.game = game = play.line.pack.game
        self.notes: dict[int, Note] = {}
        self._add(patterns_in(play))
        self.reading = True
        app.jobs.start(self, lambda job: patterns_saved(app.library, game, job.effort), self._read, seconds=inf)

    def _add(self, patterns: set[int]) -> None:
        self.notes = {pattern: self.game.explainer.note(pattern) for pattern in sorted({*self.notes, *patterns})}

    def _read(self, patterns: set[int]) -> None:
        self._add(patterns)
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
