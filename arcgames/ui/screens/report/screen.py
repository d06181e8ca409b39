"""The report's tables, by level and by tester."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.engine.files import free_name
from arcgames.engine.pack import Pack
from arcgames.playtests.report.columns import LEVEL_COLUMNS, TESTER_COLUMNS, Column, Row, shown
from arcgames.playtests.report.model import INCLUDABLE, LevelRow, Report, TesterRow, plays_in
from arcgames.playtests.report.reporting import save_report
from arcgames.playtests.report.sights import LONG_PAUSE
from arcgames.ui.dialogs import Dialog, sheet
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.level_page import LevelPage
from arcgames.ui.screens.report.moments import caveats, counts_of, draw_cell
from arcgames.workbench.baselines import preview_baselines, write_baselines

if TYPE_CHECKING:
    from arcgames.ui.app import App

ROW, GAP = 58, 4
_KEY = f"Press a figure to watch its plays. Under each median is its middle half. A pause is {LONG_PAUSE} s or more."
_EMPTY = "Nobody has played this yet. Start a playtest here, or Share it and Open the files that come back."


class ReportScreen(Screen):
    """Each figure is a button that leads to the plays behind it."""

    def __init__(self, app: "App", report: Report, sources: Sequence[str | Path]) -> None:
        super().__init__(app)
        self.report, self.sources = report, sources
        self.by_tester = False

    def _switch_first_only(self) -> None:
        self.report = Report(self.report.gathered, not self.report.first_only, self.report.include)

    def switch_included(self, who: str) -> None:
        self.report = Report(self.report.gathered, self.report.first_only, self.report.include ^ {who})

    def _show(self, by_tester: bool) -> None:
        self.by_tester, self.pager.page = by_tester, 0

    def _save_table(self) -> None:
        path = free_name(self.app.folder.outbox, f"{self._title} report", ".csv")
        save_report(self.report, path)
        choices = [("OK", None), ("Open that folder", partial(show_folder, path.parent))]
        self.app.push(Dialog(self.app, "Saved for a spreadsheet", str(path), choices))

    def _offer_baselines(self, pack: Pack) -> None:
        baselines = preview_baselines(self.report, pack)
        text = "Each level gets the upper median of the unaided clears that are measured.\n\n"
        text += "\n".join(map(str, baselines))
        choices: list[tuple[str, Act | None]] = [("Cancel", None)]
        if any(baseline.changed for baseline in baselines):
            choices.insert(0, ("Set them", partial(self._set_baselines, pack)))
        self.app.push(Dialog(self.app, "Set baselines?", text, choices))

    def _set_baselines(self, pack: Pack) -> None:
        write_baselines(self.report, pack)
        self.app.pop()
        self.app.go.report(self.sources, include=self.report.include)
        self.app.toast("The baselines are saved in the pack.")

    @property
    def _title(self) -> str:
        titles = {row.pack for row in self.report.levels} or {pack.title for pack in self.report.packs}
        return titles.pop() if len(titles) == 1 else "Playtest"

    def draw(self, ui: Ui) -> None:
        page, report = ui.page(1280), self.report
        top = ui.heading(page, f"Report on {self._title}", self.back)
        if notes := "\n".join([*(f"Skipped {reason}" for reason in report.skipped[:100]), *report.notes]):
            label = f"{len(report.skipped):,} skipped" if report.skipped else "Notes"
            about = Dialog(self.app, "About these plays", notes)
            ui.button(label, take_right(top, 120).inflate(0, -6), partial(self.app.push, about), name="Notes")
        if not self.report.levels and not report.first_only:
            ui.paragraph(_EMPTY, centred(page, 520, 120), 18, theme.MUTED)
            return
        ui.text(count(report.plays, "play"), top.move(0, 4), colour=theme.MUTED)
        self._draw_switches(ui, take_top(page, 34, 10))
        foot = take_bottom(page, 32, 4)
        headings, fit = take_top(page, 18, 2), max(1, int((page.h + GAP) // (ROW + GAP)))
        if self.by_tester:
            for number, tester in self.pager.show(ui, foot, self.report.testers, fit):
                self._draw_tester(ui, number, tester, take_top(page, ROW, GAP), headings)
        else:
            for _, row in self.pager.show(ui, foot, self.report.levels, fit):
                self._draw_level(ui, row, take_top(page, ROW, GAP), headings)
        ui.text(_KEY, take_left(foot, foot.w - 180), 13, theme.MUTED)

    def _draw_switches(self, ui: Ui, row: FRect) -> None:
        ui.button("By level", take_left(row, 110, 4), partial(self._show, False), on=not self.by_tester)
        ui.button("By tester", take_left(row, 110, 24), partial(self._show, True), on=self.by_tester)
        label = "✓ First plays only" if self.report.first_only else "First plays only"
        ui.button(
            label, take_left(row, 170), self._switch_first_only, on=self.report.first_only, name="First plays only"
        )
        label = f"Measured: testers and {len(self.report.include)} more" if self.report.include else "Measured: testers"
        ui.button(label, take_left(row, 230), partial(self.app.push, WhoCounts(self)), name="Measured")
        packs = self.report.packs
        if len(packs) == 1 and packs[0].on_disk:
            ui.button("Set baselines", take_right(row, 140), partial(self._offer_baselines, packs[0]))
        ui.button("Save as CSV", take_right(row, 140), self._save_table)

    def _draw_level(self, ui: Ui, row: LevelRow, room: FRect, headings: FRect) -> None:
        subject = f"Level {row.label}" if row.pack == self._title else f"{row.pack} {row.label}"
        versions = [each for each in self.report.levels if each.slot == row.slot]
        name = take_left(room, max(200, room.w * 0.21), GAP)
        ui.plate(subject, name, lambda: self.app.push(LevelPage(self.app, versions)))
        picture = take_left(name, ROW, 8)
        if ui.px(ROW) >= 64:
            Board(ui, picture).show(row.level.opening())
        else:
            name = name.union(picture).inflate(-16, 0)
        name = name.inflate(0, -6)
        ui.text(f"{subject}  {row.title}", take_top(name, 20, 0), 15)
        ui.text(" · ".join(counts_of(row)), take_top(name, 16, 0), 12, theme.MUTED)
        ui.text(" · ".join(caveats(row)), name, 12, theme.GOLD)
        self._draw_cells(ui, subject, LEVEL_COLUMNS, row, room, headings)

    def _draw_tester(self, ui: Ui, number: int, row: TesterRow, room: FRect, headings: FRect) -> None:
        name = take_left(room, max(200, room.w * 0.21), GAP)
        ui.titled(row.tester.name, f"{row.tester.kind} · {count(plays_in(row.sights), 'play')}", name.inflate(-16, -12))
        self._draw_cells(ui, f"{number + 1}. {row.tester.name}", TESTER_COLUMNS, row, room, headings)

    def _draw_cells(
        self, ui: Ui, subject: str, columns: list[Column[Row]], row: Row, room: FRect, headings: FRect
    ) -> None:
        cells = shown(columns)
        is_first_row = room.top - headings.bottom < ROW
        for cell, place in zip(cells, grid(room, len(cells), 1, GAP)):
            if is_first_row:
                ui.text(
                    cell.heading, FRect(place.x - 2, headings.y, place.w + 4, headings.h), 12, theme.MUTED, "center"
                )
            draw_cell(ui, self.app, subject, cell, row, place)


class WhoCounts(Screen):
    """What else goes into the medians and baselines."""

    overlay = True

    def __init__(self, report_screen: ReportScreen) -> None:
        super().__init__(report_screen.app)
        self.below = report_screen

    def draw(self, ui: Ui) -> None:
        report = self.below.report
        room = sheet(ui, "Who is measured", 600, 110 + 44 * len(INCLUDABLE))
        text = "Medians and baselines come from testers who see a level for the first time. You can add:"
        ui.paragraph(text, take_top(room, 44), colour=theme.MUTED)
        ui.button("Done", take_right(take_bottom(room, 40), 120), self.back, "Esc", primary=True)
        for who, label in INCLUDABLE.items():
            note = count(report.left_out[who], "clear") if report.left_out[who] else ""
            on, switch = who in report.include, partial(self.below.switch_included, who)
            ui.button(f"{'✓' if on else '+'}  {label}", take_top(room, 38, 6), switch, note or " ", on=on, name=who)
