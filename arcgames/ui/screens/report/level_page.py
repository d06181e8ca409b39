"""One level of a report: how they solved it, its versions side by side, and what people tried."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.playtests.report.columns import LEVEL_COLUMNS
from arcgames.playtests.report.rows import Exhibit, LevelRow
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.moments import after, caveats, draw_cell, draw_comments, open_moments
from arcgames.ui.screens.report.routes import RoutesView

_HEADLINES = ("reached", "cleared", "median", "seconds", "gave_up", "stars")
_NO_ROUTES = "There are no routes to compare yet. That takes someone's own moves, and a solution or a second play."
_NO_SOLUTION = "No solution is at hand"


class LevelPage(Screen):
    """Its routes, a version at a time. Its figures, two versions at a time, the older on the left."""

    def __init__(self, app: App, rows: Sequence[LevelRow], row: LevelRow) -> None:
        super().__init__(app)
        self.rows, self.version = rows, [id(each) for each in rows].index(id(row))
        self._tried = {id(each): each.tried for each in rows}
        self._views = [each.routes and RoutesView(app, each, each.routes) for each in rows]
        self.shows_routes = row.routes is not None

    def wheel(self, up: int) -> None:
        self._turn(-up)

    def _turn(self, by: int) -> None:
        self.version = max(0, min(len(self.rows) - 1, self.version + by))

    def _show(self, routes: bool) -> None:
        self.shows_routes = routes

    def draw(self, ui: Ui) -> None:
        page, row = ui.page(1280), self.rows[self.version]
        top = FRect(page.x, page.y + 3, page.w, 34)
        ui.button("Figures", take_right(top, 96, 4), partial(self._show, False), on=not self.shows_routes)
        ui.button("Routes", take_right(top, 96, 16), partial(self._show, True), on=self.shows_routes)
        if len(self.rows) > (1 if self.shows_routes else 2):
            value = f"{self.version + 1} of {len(self.rows)}"
            ui.stepper("Version", value, take_right(top, 210), self._turn, 0.64)
        title = take_top(page, 40, 14)
        title.w = top.w
        ui.button("← Back", take_left(title, 116, 18), self.back, "Esc")
        ui.text(f"Level {row.number}  {row.title}", title, theme.HEADING)
        if self.shows_routes:
            return self._draw_routes(ui, row, page)
        first = max(0, self.version - 1)
        shown = self.rows[first : first + 2]
        for each, column in zip(shown, grid(page, len(shown), 1, 28)):
            self._draw_version(ui, each, column)

    def _draw_routes(self, ui: Ui, row: LevelRow, page: FRect) -> None:
        if not (view := self._views[self.version]):
            ui.paragraph(_NO_ROUTES, centred(page, 560, 120), 18, theme.MUTED)
            return
        lead, *others = filter(None, row.stories)
        size = 21 if len(ui.wrap(lead, page.w, 21)) <= 2 else 17
        take_top(page, ui.paragraph(lead, FRect(page.x, page.y, page.w, 92), size), 2)
        for text in others:
            take_top(page, ui.paragraph(text, FRect(page.x, page.y, page.w, 44), 16, theme.MUTED), 2)
        if not view.routes.reference.is_solution:
            why = "Your solution does not clear this version" if row.now and row.now.data["solution"] else _NO_SOLUTION
            text = f"{why}, so these plays are set against the solver's shortest route."
            ui.text(text, take_top(page, 20, 0), 14, theme.MUTED)
        take_top(page, 4, 0)
        view.draw(ui, page)

    def _draw_version(self, ui: Ui, row: LevelRow, room: FRect) -> None:
        subject = f"Level {row.label}"
        head = take_top(room, 166, 8)
        Board(ui, take_left(head, 162, 14)).show(row.level.opening())
        ui.text(f"Version {row.version}" if row.version else "The level", take_top(head, 24, 0), 18, theme.LINK)
        ui.text(" · ".join([*row.counts, *caveats(row)]), take_top(head, 18, 4), 13, theme.MUTED)
        cells = [cell for cell in LEVEL_COLUMNS if cell.key in _HEADLINES]
        across = len(cells) if head.w > 500 else 3
        for cell, place in zip(
            cells, grid(take_top(head, 70 if across > 3 else head.h), across, len(cells) // across, 3)
        ):
            ui.text(cell.heading, take_top(place, 15, 0), 12, theme.MUTED, "center")
            draw_cell(ui, self.app, subject, cell, row, place)

        if len(self.rows) > 1 and row.story:
            ui.paragraph(row.story, take_top(room, 57, 4), 14)
        shelves = {"Where people gave up": row.given_up_on, "Tried most often": self._tried[id(row)]}
        shelves = {title: boards for title, boards in shelves.items() if boards}
        for title, boards in shelves.items():
            shelf = take_top(room, 150 if len(shelves) > 1 else 270)
            ui.text(title, take_top(shelf, 22, 2), 15, theme.LINK)
            cards = grid(shelf, max(2, int(shelf.w // (280 if len(shelves) > 1 else 200))), 1, 6)
            for number, (board, card) in enumerate(zip(boards, cards), 1):
                act = partial(open_moments, self.app, f"{subject}: {title.lower()}", board.moments)
                ui.plate(f"{subject} {title} {number}", card, act)
                _draw_exhibit(ui, board, inset(card, 6))
        draw_comments(ui, self.app, subject, row.comments, room)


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
