"""The list of the player's plays."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.actions import Status
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.saves.summary import Summary
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_SHARES = (0.22, 0.32, 0.12, 0.24, 0.1)


def _result(play: Summary) -> str:
    if play.won:
        return "Ended by Show me" if play.shown else "Won"
    return f"{'Game over on' if play.status is Status.GAME_OVER else 'On'} level {play.latest.level + 1}"


class Replays(Screen):
    """A row for each play, the latest first. Several can be ticked, to watch side by side."""

    def __init__(self, app: "App", choose: Callable[[Path], object] | None = None) -> None:
        super().__init__(app)
        self.choose = choose
        self.ticked: list[Path] = []
        self.plays: list[tuple[Summary, int | None]] | None = None  # or one of its runs that an edit cut short

    def shown(self) -> None:
        library = self.app.library
        self.app.jobs.start(self, lambda _: library.distinct_plays(), self._listed)

    def _listed(self, plays: list[Summary]) -> None:
        listed = set(map(self.app.library.path_of, plays))
        self.ticked = [path for path in self.ticked if path in listed]
        self.plays = []
        for play in plays:
            if play.has_moves:
                self.plays.append((play, None))
            if not self.choose:
                self.plays += [(play, part) for part in reversed(range(len(play.earlier)))]

    def _tick(self, path: Path) -> None:
        if path in self.ticked:
            self.ticked.remove(path)
        elif len(self.ticked) < MOST_PLAYS:
            self.ticked.append(path)
        else:
            self.app.toast(f"Only {MOST_PLAYS} plays fit side by side.")

    def draw(self, ui: Ui) -> None:
        page = ui.page(1040)
        top = ui.heading(page, "Add one of your plays" if self.choose else "Replays", self.back)
        if not self.choose:
            self._draw_foot(ui, take_bottom(page, theme.ROW + 4))
        if not self.plays:
            text = "Loading…" if self.plays is None else "Nothing yet. Every game that you play is kept here."
            return ui.text(text, page, 18, theme.MUTED, "center")
        head = take_top(page, 24, 4)
        if not self.choose:
            take_left(head, 40, 6)
        self._draw_row(ui, head, ("Started", "Pack", "Mode", "Result", "Score"), theme.MUTED)
        for number, (play, part) in self.pager.show(ui, top, self.plays, int((page.h + 6) // 46)):
            row, path = take_top(page, 40, 6), self.app.library.path_of(play)
            if not self.choose:
                tick = take_left(row, 40, 6)
                if part is None:
                    self._draw_tick(ui, tick, number, path)
            watch = partial(self.choose, path) if self.choose else partial(self.app.go.replay, path, part=part)
            ui.plate(f"Play {number}", row, watch, primary=True)
            cells = (
                f"{datetime.fromtimestamp(play.header.started):%Y-%m-%d  %H:%M}",
                play.pack.title,
                "Practice" if play.practice else "Classic",
                _result(play) if part is None else f"Level {play.earlier[part] + 1}, before an edit",
                "–" if play.score is None or part is not None else f"{play.score:.1f}",
            )
            self._draw_row(ui, row, cells, theme.GOOD if play.won and not play.shown and part is None else theme.TEXT)

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        label = f"Watch {len(self.ticked)} side by side" if len(self.ticked) > 1 else "Side by side"
        watch, any_ticked = partial(self.app.go.compare, list(self.ticked)), bool(self.ticked)
        ui.button(label, take_right(row, 200), watch, on=any_ticked, enabled=any_ticked, name="Side by side")
        ui.button("Open a file", take_right(row, 130), self.app.go.picker)
        text = f"Tick up to {MOST_PLAYS} plays to compare them. Other people's files can be dropped on this window."
        ui.text(text, row, theme.SMALL, theme.MUTED)

    def _draw_tick(self, ui: Ui, place: FRect, number: int, path: Path) -> None:
        ui.plate(f"Tick {number}", place, partial(self._tick, path))
        box = inset(place, 10)
        if path in self.ticked:
            ui.box(box, theme.ACCENT, 4)
            ui.text("✓", place, 15, theme.TEXT, "center")
        else:
            ui.box(box, theme.FAINT, 4)
            ui.box(inset(box, 2), theme.BACKGROUND, 3)

    def _draw_row(self, ui: Ui, row: FRect, cells: tuple[str, ...], colour: Colour) -> None:
        row = row.inflate(-32, 0)
        width = row.w
        for cell, share in zip(cells, _SHARES):
            ui.text(cell, take_left(row, width * share - 8), 15, colour)
