"""The end of a game: the score, and a chart by level."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.engine.errors import count
from arcgames.engine.score import game_score
from arcgames.records.plays.journal import Journal
from arcgames.records.plays.summary import standing_of
from arcgames.ui.kit import theme
from arcgames.ui.kit.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

_SERIES = (("You", theme.LINK), ("Human", theme.FAINT), ("Shortest", theme.GOLD))


class Results(Screen):
    """Shown when a pack's last level is cleared."""

    def __init__(self, app: "App", journal: Journal) -> None:
        super().__init__(app)
        self.journal, self.pack = journal, journal.line.pack
        clears = standing_of(journal.play).clears
        self.cleared = {clear.level: clear.actions for clear in clears if not clear.shown}
        self.shown_levels = {clear.level for clear in clears if clear.shown}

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

    def draw(self, ui: Ui) -> None:
        levels, counts = self.pack.levels, self.app.counts
        rows = [(self.cleared.get(i), level.human, counts.shortest(level)) for i, level in enumerate(levels)]
        score = game_score([human or shortest for _, human, shortest in rows], self.cleared)
        page = ui.page(1040)
        top = take_top(page, 96, 16)
        mark = take_right(top, 260)
        if self.shown_levels:
            ui.text("The end", take_top(top, 62, 0), theme.HUGE)
        else:
            ui.text("Score", take_top(mark, 26, 0), colour=theme.MUTED, align="midright")
            ui.text("–" if score is None else f"{score:.1f}", mark, 60, theme.TEXT, "midright")
            ui.text("You won!", take_top(top, 62, 0), theme.HUGE, theme.GOOD)
        facts = [self.pack.title, f"{sum(self.cleared.values()):,} actions"]
        if self.shown_levels:
            facts[1] = f"Show me played {count(len(self.shown_levels), 'level')}, so there is no score"
        facts += ["Practice, so no records"] if self.journal.practice else []
        facts += [] if all(level.human for level in levels) else ["rated against the shortest counts"]
        ui.text(" · ".join(facts), top, 18, theme.MUTED)
        row = take_bottom(page, 44, 16)
        ui.button("Done", take_right(row, 170), self.back, "Enter", primary=True)
        if not self.journal.practice:
            ui.button("Play again", take_right(row, 170), lambda: self._then(False))
        ui.button("Watch replay", take_right(row, 170), lambda: self._then(True))
        shown = self.pager.show(ui, row, rows, 10)
        ui.box(page, theme.CARD, 12)
        self._chart(ui, inset(page, 20), shown)

    def _chart(self, ui: Ui, room: FRect, rows: Sequence[tuple[int, tuple[int | None, ...]]]) -> None:
        legend = take_top(room, 22, 30)
        ui.text("Actions on each level. Fewer is better.", take_left(legend, 320), 15, theme.MUTED)
        series = [number for number in range(3) if any(counts[number] for _, counts in rows)]
        for number in reversed(series):
            name, colour = _SERIES[number]
            ui.text(name, take_right(legend, ui.width(name, 15) + 12, 6), 15)
            ui.box(take_right(legend, 12, 4).inflate(0, -10), colour, 3)
        most = max([1, *(actions or 0 for _, counts in rows for actions in counts)])
        for (index, counts), column in zip(rows, grid(room, len(rows), 1, 14)):
            matched = counts[0] is not None and counts[0] == counts[2]
            best = self.app.counts.best(self.pack.levels[index])
            ui.text(f"best {best}" if best else "", take_bottom(column, 18, 0), 13, theme.MUTED, "center")
            label = f"{'★ ' * matched}Level {index + 1}"
            ui.text(label, take_bottom(column, 22, 6), 15, theme.GOLD if matched else theme.TEXT, "center")
            column = column.inflate(min(0, 40 * len(series) - column.w), 0)
            for number, slot in zip(series, grid(column, max(1, len(series)), 1, 3)):
                if actions := counts[number]:
                    bar = take_bottom(slot, max(3, slot.h * actions / most), 2)
                    ui.box(bar, _SERIES[number][1], 3)
                    ui.text(str(actions), take_bottom(slot, 16).inflate(20, 0), 13, theme.TEXT, "center")
