"""The rules guide. It tells only what the levels so far have introduced."""

from functools import partial
from typing import TYPE_CHECKING

from arcgames.engine.pack import Pack
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.layout import grid, take_bottom, take_left, take_top
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.lessons import lessons_so_far
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Guide(Screen):
    """A page for each lesson, with a picture before and after."""

    def __init__(self, app: "App", pack: Pack, level: int) -> None:
        super().__init__(app)
        self.game = pack.game
        self.lessons = lessons_so_far(pack, level)
        self.more = len(lessons_so_far(pack, len(pack.levels))) > len(self.lessons)
        self.open = 0

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.GUIDE: self.back}

    def wheel(self, up: int) -> None:
        self._choose(max(0, min(len(self.lessons) - 1, self.open - up)))

    def _choose(self, number: int) -> None:
        self.open = number

    def draw(self, ui: Ui) -> None:
        page = ui.page(1100)
        ui.heading(page, f"The rules of {self.game.name}", self.back)
        if not self.lessons:
            return ui.text("This game has no guide.", take_top(page, 40), colour=theme.MUTED)
        side = take_left(page, 200, 28)
        for number, lesson in enumerate(self.lessons):
            ui.button(lesson.title, take_top(side, 40), partial(self._choose, number), on=number == self.open)
        if self.more:
            ui.paragraph("Later levels add more pages.", side.move(4, 6), theme.SMALL, theme.MUTED)
        lesson = self.lessons[self.open]
        before, marks, after = lesson.pictures(self.game)
        left, right = grid(take_top(page, min(page.w / 2 + 16, page.h - 220), 16), 2, 1, 16)
        for room, caption in ((left, "Before"), (right, "After")):
            ui.text(caption, take_bottom(room, 20, 0), theme.SMALL, theme.MUTED, "center")
        Board(ui, left).show(before, self.app.settings).marks(marks)
        Board(ui, right).show(after, self.app.settings)
        ui.text(lesson.line, take_top(page, 28, 6), theme.LARGE)
        ui.paragraph(lesson.text, page, colour=theme.MUTED)
