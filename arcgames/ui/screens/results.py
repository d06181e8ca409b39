"""The end of a game: the stars, the score and why, and a chart by level."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.engine.score import LEVEL_CAP, level_score
from arcgames.plays.play import Ending
from arcgames.plays.saves.journal import Journal
from arcgames.plays.score import official_score
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.kit.stars import draw_star_count, draw_stars
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_SERIES = (("You", theme.LINK), ("Par", theme.FAINT), ("Shortest", theme.GOLD))


class Results(Screen):
    """Shown when a pack's last level is cleared."""

    def __init__(self, app: "App", journal: Journal) -> None:
        super().__init__(app)
        self.journal, self.pack = journal, journal.line.pack
        runs = journal.play.runs
        self.cleared = {run.level: run.actions for run in runs if run.cleared}
        self.shown_levels = {run.level for run in runs if run.ending is Ending.SHOWN}
        self.score = official_score(journal.play)

    def back(self) -> None:
        """Practice goes back to the board, where the win can be undone. A Classic game is done."""
        self.app.pop()
        if not self.journal.practice:
            self.app.pop()

    def key(self, name: str) -> bool:
        """A late Space, meant for the last level, must not close the results."""
        return name == "space" and self.focus is None

    def _then(self, watch: bool) -> None:
        if watch and self.journal.file:
            self.app.go.replay(self.journal.file.path)
        else:
            self.app.pop()
            self.app.pop()
            self.app.go.start_over(self.pack)

    def why(self) -> str:
        """The official formula, in words."""
        points = {index: level_score(self.pack.levels[index].human or 0, n) for index, n in self.cleared.items()}
        text = f"A level earns 100 points at par, a quarter of that at twice par, and at most {LEVEL_CAP:.0f}. "
        text += "The score is their average, with level 2 counting twice, level 3 three times, and so on."
        below = [str(index + 1) for index, earned in points.items() if earned < 100]
        if self.score == 100 and below:
            return f"{text} It stops at 100, and your other levels made up for level {', '.join(below)}."
        return f"{text} It stops at 100."

    def draw(self, ui: Ui) -> None:
        levels, counts = self.pack.levels, self.app.counts
        pars = [par.actions if par else None for par in map(counts.par, levels)]
        rows = [(self.cleared.get(i), pars[i], counts.shortest(level)) for i, level in enumerate(levels)]
        page = ui.page(1040)
        top = take_top(page, 88, 12)
        mark = take_right(top, 280)
        draw_star_count(ui, take_top(mark, 62, 0), sum(map(counts.stars, levels)), MOST_STARS * len(levels), 36)
        facts = [self.pack.title, f"{sum(self.cleared.values()):,} actions"]
        if self.shown_levels:
            ui.text("The end", take_top(top, 62, 0), theme.HUGE)
            facts[1] = f"Show me played {count(len(self.shown_levels), 'level')}, so there is no score"
        else:
            ui.text("You won!", take_top(top, 62, 0), theme.HUGE, theme.GOOD)
        if self.journal.practice:
            facts.append("Practice, so no score or bests")
        elif self.score is not None:
            ui.text(f"Score {self.score:.1f}", mark, theme.LARGE, align="midright")
        ui.text(" · ".join(facts), top, 18, theme.MUTED)
        row = take_bottom(page, 44, 16)
        ui.button("Done", take_right(row, 170), self.back, "Enter", primary=True)
        if not self.journal.practice:
            ui.button("Play again", take_right(row, 170), lambda: self._then(False))
        ui.button("Watch replay", take_right(row, 170), lambda: self._then(True))
        shown = self.pager.show(ui, row, rows, 10)
        if self.score is not None:
            why = self.why()
        else:
            why = "Stars are for clearing a level, for par, and for the shortest count. Any level can be retried."
        ui.paragraph(why, take_bottom(page, 40, 10), theme.SMALL, theme.MUTED)
        ui.box(page, theme.CARD, 12)
        self._chart(ui, inset(page, 20), shown)

    def _chart(self, ui: Ui, room: FRect, rows: Sequence[tuple[int, tuple[int | None, ...]]]) -> None:
        legend = take_top(room, 22, 30)
        ui.text("Actions on each level. Fewer is better.", take_left(legend, 320), 15, theme.MUTED)
        series = [number for number in range(3) if any(counts[number] for _, counts in rows)]
        for number in reversed(series):
            name, colour = _SERIES[number]
            if name == "Par":
                name += ": what people needed" if all(level.human for level in self.pack.levels) else ", estimated"
            ui.text(name, take_right(legend, ui.width(name, 15) + 12, 6), 15)
            ui.box(take_right(legend, 12, 4).inflate(0, -10), colour, 3)
        most = max([1, *(actions or 0 for _, counts in rows for actions in counts)])
        for (index, counts), column in zip(rows, grid(room, len(rows), 1, 14)):
            level = self.pack.levels[index]
            if self.score is not None and level.human and index in self.cleared:
                points = level_score(level.human, self.cleared[index])
                ui.text(f"{points:.0f} points", take_bottom(column, 18, 2), 13, theme.MUTED, "center")
            draw_stars(ui, take_bottom(column, 18, 0), self.app.counts.stars(level))
            ui.text(f"Level {index + 1}", take_bottom(column, 22, 6), 15, align="center")
            column = column.inflate(min(0, 40 * len(series) - column.w), 0)
            for number, slot in zip(series, grid(column, max(1, len(series)), 1, 3)):
                if actions := counts[number]:
                    bar = take_bottom(slot, max(3, slot.h * actions / most), 2)
                    ui.box(bar, _SERIES[number][1], 3)
                    ui.text(str(actions), take_bottom(slot, 16).inflate(20, 0), 13, theme.TEXT, "center")
