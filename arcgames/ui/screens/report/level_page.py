"""One level of a report: its versions side by side, and what people tried."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_top
from arcgames.engine.errors import count
from arcgames.playtests.report.columns import LEVEL_COLUMNS, opinion
from arcgames.playtests.report.figures import Moment
from arcgames.playtests.report.model import Exhibit, LevelRow
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.moments import after, caveats, counts_of, draw_cell, open_moments

if TYPE_CHECKING:
    from arcgames.ui.app import App

_HEADLINES = ("reached", "cleared", "median", "seconds", "gave_up", "stars")


class LevelPage(Screen):
    """Two versions at a time, the older on the left."""

    def __init__(self, app: "App", rows: Sequence[LevelRow]) -> None:
        super().__init__(app)
        self.rows = rows
        self._tried = {id(row): row.tried for row in rows}
        self.first_shown = max(0, len(rows) - 2)

    def wheel(self, up: int) -> None:
        self._turn(-up)

    def _turn(self, by: int) -> None:
        self.first_shown = max(0, min(len(self.rows) - 2, self.first_shown + by))

    def draw(self, ui: Ui) -> None:
        page, newest = ui.page(1280), self.rows[-1]
        top = ui.heading(page, f"Level {newest.number}  {newest.title}", self.back)
        shown = self.rows[self.first_shown : self.first_shown + 2]
        if len(self.rows) > 2:
            value = f"{self.first_shown + 1} and {self.first_shown + 2}"
            ui.stepper("Versions", value, take_left(top, 240).inflate(0, -8), self._turn, 0.62)
        for row, column in zip(shown, grid(page, len(shown), 1, 28)):
            self._draw_version(ui, row, column)

    def _draw_version(self, ui: Ui, row: LevelRow, room: FRect) -> None:
        subject = f"Level {row.label}"
        head = take_top(room, 166, 8)
        Board(ui, take_left(head, 150, 14)).show(row.level.opening())
        ui.text(f"Version {row.version}" if row.version else "The level", take_top(head, 24, 0), 18, theme.LINK)
        ui.text(" · ".join([*counts_of(row), *caveats(row)]), take_top(head, 18, 4), 13, theme.MUTED)
        cells = [cell for cell in LEVEL_COLUMNS if cell.key in _HEADLINES]
        across = len(cells) if head.w > 500 else 3
        for cell, place in zip(
            cells, grid(take_top(head, 70 if across > 3 else head.h), across, len(cells) // across, 3)
        ):
            ui.text(cell.heading, take_top(place, 14, 0), 11, theme.MUTED, "center")
            draw_cell(ui, self.app, subject, cell, row, place)

        shelves = {"Where people gave up": row.given_up_on, "Tried most often": self._tried[id(row)]}
        shelves = {title: boards for title, boards in shelves.items() if boards}
        for title, boards in shelves.items():
            shelf = take_top(room, 172 if len(shelves) > 1 else 290)
            ui.text(title, take_top(shelf, 22, 2), 15, theme.LINK)
            cards = grid(shelf, max(2, int(shelf.w // (280 if len(shelves) > 1 else 200))), 1, 6)
            for number, (board, card) in enumerate(zip(boards, cards), 1):
                act = partial(open_moments, self.app, f"{subject}: {title.lower()}", board.moments)
                ui.plate(f"{subject} {title} {number}", card, act)
                _draw_exhibit(ui, board, inset(card, 6))
        self._draw_comments(ui, subject, row.comments, room)

    def _draw_comments(self, ui: Ui, subject: str, said: list[Moment], room: FRect) -> None:
        if said and room.h >= 50:
            ui.text(count(len(said), "comment"), take_top(room, 22, 2), 15, theme.LINK)
            act = partial(open_moments, self.app, f"{subject}: comments", said, opinion)
            text = "\n".join(f"{moment.tester}: {opinion(moment)}" for moment in said[:20])
            card = take_top(room, min(room.h, 12 + 19 * len(ui.wrap(text, room.w - 20, theme.SMALL))))
            ui.plate(f"{subject} comments", card, act)
            ui.paragraph(text, card.inflate(-20, -6).move(0, 3), theme.SMALL)


def _draw_exhibit(ui: Ui, exhibit: Exhibit, card: FRect) -> None:
    """The words go under the board in a tall card, and beside it in a low one."""
    if card.h > 200:
        words, picture = take_bottom(card, 66, 2), card
    else:
        picture, words = take_left(card, min(card.h, card.w * 0.58), 8), card
    board = Board(ui, picture).show(exhibit.picture())
    if board.scale > 1:
        board.marks(exhibit.marks(), labels=False)
    if exhibit.words:
        title, text = count(exhibit.times, "time"), f"{exhibit.words}\n→ {exhibit.result}"
    else:
        title, text = ", ".join(moment.tester for moment in exhibit.moments[:5]), after(exhibit.moments[0])
    ui.text(title, take_top(words, 18, 0), 14)
    ui.paragraph(text, words, 11.5, theme.MUTED)
