"""The notebook, beside the board: each pattern that the player has seen run, and what it did."""

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import draw_picture
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.engine.actions import Move
from arcgames.engine.explainer import Note
from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.state import State
from arcgames.plays.saves.summary import Summary
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Pager, Ui

_ACROSS, _ROW = 6, 108
_EMPTY = "Nothing yet. Each column of switches that you see run, in a demo or on your own panel, is noted here."


class Notebook:
    """It is read from the saved plays, like any other record, and grows with this one."""

    def __init__(self, app: App, game: AnyGame) -> None:
        self.app, self.game = app, game
        self.is_open = False
        self.notes: dict[int, Note] = {}
        self._seen: set[int] = set()
        self.pager = Pager()

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self.app.jobs.start(self, lambda _: self.app.library.plays(), self._read)

    def _read(self, plays: list[Summary]) -> None:
        self._seen.update(*(play.patterns for play in plays if play.game == self.game.name))

    def watch(self, level: Level, state: State, move: Move) -> None:
        if move.action in level.game.actions:
            self._seen |= level.game.explainer.patterns_seen(level.puzzle, state, move)

    def draw(self, ui: Ui, room: FRect, at_rest: bool) -> None:
        """A pattern is noted once its run is over."""
        if at_rest:
            self.notes |= {pattern: self.game.explainer.note(pattern) for pattern in self._seen - self.notes.keys()}
        room = ui.card(room, 8)
        top = take_top(room, 30, 2)
        ui.text("Notebook", top.move(4, 0), colour=theme.LINK)
        if not self.notes:
            ui.paragraph(_EMPTY, room.inflate(-8, 0), theme.SMALL, theme.MUTED)
        down = max(1, int(room.h // _ROW))
        notes = sorted(self.notes.values(), key=lambda note: (note.idle, note.name))
        places = grid(take_top(room, min(room.h, down * 1.3 * _ROW)), _ACROSS, down, 2)
        for (_, note), place in zip(self.pager.show(ui, take_right(top, 170), notes, _ACROSS * down), places):
            words = take_bottom(place, 28, 2)
            for line in ui.wrap(note.name, words.w, 12)[:2]:
                ui.text(line, take_top(words, 13, 0), 12, theme.FAINT if note.idle else theme.TEXT, "center")
            draw_picture(ui, note.pattern, place)
