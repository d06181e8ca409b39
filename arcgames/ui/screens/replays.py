"""The list of the player's plays."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.engine.actions import Status
from arcgames.records.plays.summary import Summary
from arcgames.ui.kit import theme
from arcgames.ui.kit.layout import take_bottom, take_left, take_top
from arcgames.ui.kit.theme import Colour
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_SHARES = (0.22, 0.32, 0.12, 0.24, 0.1)


def _result(play: Summary) -> str:
    standing = play.standing
    if play.won:
        return "Ended by Show me" if standing.shown else "Won"
    return f"{'Game over on' if standing.status is Status.GAME_OVER else 'On'} level {standing.level + 1}"


class Replays(Screen):
    """A row for each play, the latest first."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.plays: list[Summary] | None = None

    def shown(self) -> None:
        library = self.app.library
        self.app.jobs.start(self, lambda _: library.distinct_plays(), partial(setattr, self, "plays"))

    def draw(self, ui: Ui) -> None:
        page = ui.page(1040)
        top = ui.heading(page, "Replays", self.back)
        foot = take_bottom(page, 24)
        ui.text("To watch someone else's recording, drop it on this window.", foot, theme.SMALL, theme.MUTED)
        if not self.plays:
            text = "Loading…" if self.plays is None else "Nothing yet. Every game that you play is kept here."
            return ui.text(text, page, 18, theme.MUTED, "center")
        self._draw_row(ui, take_top(page, 24, 4), ("Started", "Pack", "Mode", "Result", "Score"), theme.MUTED)
        for number, play in self.pager.show(ui, top, self.plays, int((page.h + 6) // 46)):
            row = take_top(page, 40, 6)
            ui.plate(f"Play {number}", row, partial(self.app.go.replay, play.path), primary=True)
            score = "–" if play.score is None or play.practice else f"{play.score:.1f}"
            mode = "Practice" if play.practice else "Classic"
            cells = (
                f"{datetime.fromtimestamp(play.heading.started):%Y-%m-%d  %H:%M}",
                play.title,
                mode,
                _result(play),
                score,
            )
            self._draw_row(ui, row, cells, theme.GOOD if play.won and not play.standing.shown else theme.TEXT)

    def _draw_row(self, ui: Ui, row: FRect, cells: tuple[str, ...], colour: Colour) -> None:
        row = row.inflate(-32, 0)
        width = row.w
        for cell, share in zip(cells, _SHARES):
            ui.text(cell, take_left(row, width * share - 8), 15, colour)
