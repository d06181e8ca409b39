"""The plays behind one figure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.plays.play import Kind, Play, play_of_route
from arcgames.plays.reading import read_play
from arcgames.playtests.report.columns import Column, Row, how_far, opinion
from arcgames.playtests.report.routes import Reference
from arcgames.playtests.report.rows import LevelRow, Moment
from arcgames.playtests.report.sights import Sight
from arcgames.ui.app import App
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

Words = Callable[[Moment], str]


MOST_MOMENTS = 2000
_COLOURS = {"gave_up": theme.BAD, "stars": theme.GOLD}


def after(moment: Moment) -> str:
    return f"{moment.ending} after {how_far(moment)}".strip().capitalize()


def watch(app: App, moment: Moment) -> None:
    app.go.named_pack = moment.played or app.go.named_pack
    app.go.replay(moment.file, at=moment.step, part=moment.part)


def watch_beside(app: App, level: Level, reference: Reference, sights: Sequence[Sight]) -> None:
    """The solution, and these runs on its level."""
    name = "Your solution" if reference.is_solution else "Shortest"
    solution = play_of_route(level, reference.route, name, Kind.SOLVER)

    def read(sight: Sight, job: Job) -> Play:
        play = read_play(sight.file, None, job.progress, [sight.played] if sight.played else [])
        play = play if sight.part is None else play.earlier[sight.part]
        run = play.run_at(sight.run.last) if sight.run.actions else play.runs[-1]
        return replace(play.excerpt(run), name=sight.tester.name)

    app.wait_for("Reading the plays", lambda job: [solution, *(read(each, job) for each in sights)], app.go.watch)


def open_moments(app: App, title: str, moments: Sequence[Moment], words: Words = after) -> None:
    """A list of one is skipped, unless it has words that the viewer would not show."""
    if len(moments) == 1 and not moments[0].comment:
        watch(app, moments[0])
    else:
        app.push(Moments(app, title, moments, words))


def draw_cell(
    ui: Ui, app: App, subject: str, column: Column[Row], row: Row, room: FRect, act: Act | None = None
) -> None:
    """Pressing it opens its moments, unless there is an `act`."""
    title, text, detail = f"{subject}: {column.heading.lower()}", column.text(row), column.detail(row)
    if not (column.moments and (column.value(row) or detail or (column.out_of and text))):
        return ui.text("·", room, colour=theme.FAINT, align="center")
    moments = partial(column.moments, row)
    words = column.words or after
    ui.plate(title, room, act or (lambda: open_moments(app, title, list(islice(moments(), MOST_MOMENTS)), words)))
    if detail:
        room = room.inflate(0, 42 - room.h)
        ui.text(detail, take_bottom(room, 18, 0), 13, theme.MUTED, "center")
    ui.text(text, room, 17, _COLOURS.get(column.key, theme.TEXT), "center")


def draw_comments(ui: Ui, app: App, subject: str, said: list[Moment], room: FRect) -> None:
    if said and room.h >= 50:
        ui.text(count(len(said), "comment"), take_top(room, 22, 2), 15, theme.LINK)
        act = partial(open_moments, app, f"{subject}: comments", said, opinion)
        text = "\n".join(f"{moment.tester}: {opinion(moment)}" for moment in said[:20])
        card = take_top(room, min(room.h, 12 + 19 * len(ui.wrap(text, room.w - 20, theme.SMALL))))
        ui.plate(f"{subject} comments", card, act)
        ui.paragraph(text, card.inflate(-20, -6).move(0, 3), theme.SMALL)


def caveats(row: LevelRow) -> list[str]:
    said = [f"easier than {row.number - 1}"] if row.easier else []
    if row.clears and row.few:
        said.append(f"only {count(len(row.clears), 'clear')} measured")
    return said


class Moments(Screen):
    """A row for each. Pressing one opens the viewer there."""

    def __init__(self, app: App, title: str, moments: Sequence[Moment], words: Words) -> None:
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
