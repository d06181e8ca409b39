"""The report's tables, by level and by tester."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.archive import File
from arcgames.engine.errors import count
from arcgames.engine.files import free_name
from arcgames.engine.pack import Pack
from arcgames.playtests.report.columns import FOLLOWED, LEVEL_COLUMNS, TESTER_COLUMNS, Column, Row, shown
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.reporting import save_report
from arcgames.playtests.report.rows import LevelRow, TesterRow, plays_in
from arcgames.playtests.report.sights import LONG_PAUSE
from arcgames.ui.app import App
from arcgames.ui.dialogs import Answer
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.level_page import LevelPage
from arcgames.ui.screens.report.moments import caveats, draw_cell
from arcgames.ui.screens.report.who_counts import Choices, Counting, TesterPage, WhoCounts
from arcgames.workbench.baselines import preview_baselines, write_baselines

ROW, GAP = 60, 4
_VIEWS = {
    "Levels": "Press a level for how they solved it, or a figure for its plays. Under a median is its middle half.",
    "Counts": f"These count every play, whoever made it. A pause is {LONG_PAUSE} s or more.",
    "Testers": "Press a name to rename, merge, split or leave out that tester, or to set a play's kind.",
}
_EMPTY = "Nobody has played this yet. Start a playtest here, or Share it and Open the files that come back."
_NONE_COUNTED = "No play is counted. See Choices and Measured."


class ReportScreen(Screen):
    """Each figure is a button that leads to the plays behind it."""

    def __init__(self, app: App, report: Report, sources: Sequence[str | File | Pack]) -> None:
        super().__init__(app)
        self.counting, self.sources = Counting(app, report), sources
        self.view = "Levels"

    @property
    def report(self) -> Report:
        return self.counting.report

    def _show(self, view: str) -> None:
        self.view, self.pager.page = view, 0

    def _save(self, ending: str) -> None:
        path = free_name(self.app.folder.outbox, f"{self._title} report", ending)
        save_report(self.report, path)
        choices: list[Answer] = [("OK", None), ("Open that folder", partial(show_folder, path.parent))]
        if ending != ".csv":
            choices.append(("Also as CSV", partial(self._save, ".csv")))
        self.app.ask("Saved for a spreadsheet", str(path), choices)

    def _offer_baselines(self, pack: Pack) -> None:
        baselines = preview_baselines(self.report, pack)
        text = "Each level gets the upper median of the unaided clears that are measured.\n\n"
        text += "\n".join(map(str, baselines))
        choices: list[Answer] = [("Cancel", None)]
        if any(baseline.changed for baseline in baselines):
            choices.insert(0, ("Set them", partial(self._set_baselines, pack)))
        self.app.ask("Set baselines?", text, choices)

    def _set_baselines(self, pack: Pack) -> None:
        write_baselines(self.report, pack)
        self._read_again()
        self.app.toast("The baselines are saved in the pack.")

    def _read_again(self) -> None:
        self.app.pop()
        self.app.go.report(self.sources, include=self.report.asked)

    def _show_notes(self) -> None:
        report = self.report
        choices: list[Answer] = [("OK", None)]
        if report.gathered.unreadable:
            choices.append(("Forget the skipped recordings", self._forget_unreadable))
        notes = [*(f"Skipped {reason}" for reason in report.skipped[:100]), *report.notes]
        self.app.ask("About these plays", "\n".join(notes), choices)

    def _forget_unreadable(self) -> None:
        for kept in self.report.gathered.unreadable:
            kept.forget()
        self._read_again()

    def _open_level(self, row: LevelRow) -> None:
        self.app.push(LevelPage(self.app, [each for each in self.report.levels if each.slot == row.slot], row))

    @property
    def _title(self) -> str:
        titles = {row.pack for row in self.report.levels} or {pack.title for pack in self.report.packs}
        return titles.pop() if len(titles) == 1 else "Playtest"

    def draw(self, ui: Ui) -> None:
        page, report = ui.page(1280), self.report
        top = ui.heading(page, f"Report on {self._title}", self.back)
        if report.skipped or report.notes:
            label = f"{len(report.skipped):,} skipped" if report.skipped else "Notes"
            ui.button(label, take_right(top, 110).inflate(0, -6), self._show_notes, name="Notes")
        if report.gathered.sights:
            ui.text(count(report.plays, "play"), top.move(0, 4), colour=theme.MUTED)
            self._draw_switches(ui, take_top(page, 34, 10))
        if not report.levels:
            ui.paragraph(_NONE_COUNTED if report.gathered.sights else _EMPTY, centred(page, 520, 120), 18, theme.MUTED)
            return
        foot = take_bottom(page, 32, 4)
        headings, fit = take_top(page, 36, 2), max(1, int((page.h + GAP) // (ROW + GAP)))
        take_left(headings, _names_width(page), GAP)
        if self.view == "Testers":
            of_testers = _headed(ui, shown(TESTER_COLUMNS, report.testers), headings)
            for number, tester in self.pager.show(ui, foot, report.testers, fit):
                self._draw_tester(ui, number, tester, of_testers, take_top(page, ROW, GAP))
        else:
            wanted = [column for column in LEVEL_COLUMNS if column.main == (self.view == "Levels")]
            of_levels = _headed(ui, shown(wanted, report.levels), headings)
            for _, row in self.pager.show(ui, foot, report.levels, fit):
                self._draw_level(ui, row, of_levels, take_top(page, ROW, GAP))
        ui.text(_VIEWS[self.view], take_left(foot, foot.w - 180), 14, theme.MUTED)

    def _draw_switches(self, ui: Ui, row: FRect) -> None:
        report = self.report
        for view in _VIEWS:
            ui.button(view, take_left(row, 88, 4), partial(self._show, view), on=self.view == view)
        take_left(row, 12, 0)
        label = f"Measured: testers + {len(report.include)}" if report.include else "Measured: testers"
        who = partial(self.app.push, WhoCounts(self.counting))
        ui.button(label, take_left(row, 196), who, on=report.first_only, name="Measured")
        if report.choices:
            choices = partial(self.app.push, Choices(self.counting))
            ui.button(f"Choices: {len(report.choices):,}", take_left(row, 116), choices, name="Choices")
        if len(report.packs) == 1 and report.packs[0].on_disk:
            ui.button("Set baselines", take_right(row, 130), partial(self._offer_baselines, report.packs[0]))
        ui.button("Save as .xlsx", take_right(row, 130), partial(self._save, ".xlsx"), enabled=bool(report.levels))

    def _draw_level(self, ui: Ui, row: LevelRow, columns: list[Column[LevelRow]], room: FRect) -> None:
        subject = f"Level {row.label}" if row.pack == self._title else f"{row.pack} {row.label}"
        name, open_level = take_left(room, _names_width(room), GAP), partial(self._open_level, row)
        ui.plate(subject, name, open_level, theme.BUTTON)
        picture = take_left(name, ROW, 8)
        if ui.px(ROW) >= 64:
            Board(ui, picture).show(row.level.opening())
        else:
            name = name.union(picture).inflate(-16, 0)
        name = name.inflate(0, -4)
        ui.text(f"{subject}  {row.title}", take_top(name, 22, 0), 16)
        ui.text(" · ".join(row.counts), take_top(name, 17, 0), 13, theme.MUTED)
        ui.text(" · ".join(caveats(row)), name, 13, theme.GOLD)
        for column, place in zip(columns, grid(room, len(columns), 1, GAP)):
            draw_cell(ui, self.app, subject, column, row, place, open_level if column is FOLLOWED else None)

    def _draw_tester(self, ui: Ui, number: int, row: TesterRow, columns: list[Column[TesterRow]], room: FRect) -> None:
        subject, name = f"{number + 1}. {row.tester.name}", take_left(room, _names_width(room), GAP)
        ui.plate(subject, name, lambda: self.app.push(TesterPage(self.counting, row)), theme.BUTTON)
        kinds = ", ".join(dict.fromkeys(sight.kind for sight in row.sights))
        ui.titled(row.tester.name, f"{kinds} · {count(plays_in(row.sights), 'play')}", name.inflate(-20, -12))
        for column, place in zip(columns, grid(room, len(columns), 1, GAP)):
            draw_cell(ui, self.app, subject, column, row, place)


def _names_width(row: FRect) -> float:
    return row.w * 0.26


def _headed(ui: Ui, columns: list[Column[Row]], room: FRect) -> list[Column[Row]]:
    """Draws their headings, each on two lines if it needs them."""
    for column, place in zip(columns, grid(room, len(columns), 1, GAP)):
        for line in reversed(ui.wrap(column.heading, place.w + 4, 14)[:2]):
            ui.text(line, take_bottom(place, 18, 0).inflate(4, 0), 14, theme.MUTED, "center")
    return columns
