"""The plays behind one figure."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.playtests.report.columns import Column, Row, how_far
from arcgames.playtests.report.figures import Moment
from arcgames.playtests.report.model import LevelRow
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

Words = Callable[[Moment], str]


MOST_MOMENTS = 2000
_COLOURS = {"gave_up": theme.BAD, "stars": theme.GOLD}


def after(moment: Moment) -> str:
    return f"After {how_far(moment)}"


def watch(app: "App", moment: Moment) -> None:
    app.go.replay(moment.file, at=moment.step, part=moment.part)


def open_moments(app: "App", title: str, moments: Sequence[Moment], words: Words = after) -> None:
    """A list of one is skipped, unless it has words that the viewer would not show."""
    if len(moments) == 1 and not moments[0].comment:
        watch(app, moments[0])
    else:
        app.push(Moments(app, title, moments, words))


def draw_cell(ui: Ui, app: "App", subject: str, column: Column[Row], row: Row, room: FRect) -> None:
    title, text, detail = f"{subject}: {column.heading.lower()}", column.text(row), column.detail(row)
    if not (column.moments and (column.value(row) or detail)):
        return ui.text("·", room, colour=theme.FAINT, align="center")
    moments = partial(column.moments, row)
    ui.plate(
        title, room, lambda: open_moments(app, title, list(islice(moments(), MOST_MOMENTS)), column.words or after)
    )
    if detail:
        room = room.inflate(0, 40 - room.h)
        ui.text(detail, take_bottom(room, 17, 0), 12, theme.MUTED, "center")
    ui.text(text, room, colour=_COLOURS.get(column.key, theme.TEXT), align="center")


def counts_of(row: LevelRow) -> list[str]:
    return [
        f"{name} {number}" for name, number in (("shortest", row.shortest), ("human baseline", row.human)) if number
    ]


def caveats(row: LevelRow) -> list[str]:
    said = [f"easier than {row.number - 1}"] if row.easier else []
    if row.clears and row.few:
        said.append(f"only {count(len(row.clears), 'clear')} measured")
    return said


class Moments(Screen):
    """A row for each. Pressing one opens the viewer there."""

    def __init__(self, app: "App", title: str, moments: Sequence[Moment], words: Words) -> None:
        super().__init__(app)
        self.title, self.moments, self.words = title, moments, words

    def draw(self, ui: Ui) -> None:
        page = ui.page(1040)
        top = ui.heading(page, self.title, self.back)
        for number, moment in self.pager.show(ui, top, self.moments, int((page.h + 6) // 70)):
            row = take_top(page, 64, 6)
            ui.plate(f"Moment {number}", row, partial(watch, self.app, moment), primary=True)
            row = row.inflate(-32, -12)
            ui.text("Watch →", take_right(row, 70), 15, theme.LINK, "midright")
            ui.titled(moment.tester, f"Level {moment.level}", take_left(row, 200).inflate(0, -6))
            text = self.words(moment)
            lines = min(3, len(ui.wrap(text, row.w, 13)))
            if lines == 1:
                ui.text(text, row)
            else:
                ui.paragraph(text, row.inflate(0, lines * 17.6 - row.h), 13)
