"""The report for a spreadsheet: tables of levels, testers, routes and comments."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from arcgames.engine.files import creating
from arcgames.playtests.report.columns import LEVEL_COLUMNS, LEVEL_NAMES, TESTER_COLUMNS, Column, Row
from arcgames.playtests.report.figures import Spread
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.rows import LevelRow
from arcgames.playtests.report.story import stop_words, way_words

Cell = str | float | None
WIDEST_COLUMN = 70
_QUARTILES = ("lower quartile", "upper quartile")
# Where the list separator is not a comma, our quotes are ignored, and a cell can start in the middle of a text.
_MAY_START_FORMULA = re.compile(r"(?<=[;\t\r\n])(?=\s*[^\w\s])")


def tables(report: Report) -> dict[str, list[dict[str, Cell]]]:
    comments = [
        _cells(row, LEVEL_NAMES) | {"tester": moment.tester, "stars": moment.stars, "comment": moment.comment}
        for row in report.levels
        for moment in row.comments
    ]
    return {
        "Levels": [_cells(row, LEVEL_COLUMNS) for row in report.levels],
        "Testers": [_cells(row, TESTER_COLUMNS) for row in report.testers],
        "Routes": [cells for row in report.levels for cells in _routes(row)],
        "Comments": comments,
    }


def _routes(row: LevelRow) -> Iterator[dict[str, Cell]]:
    """A line for each run."""
    if not (routes := row.routes):
        return
    groups = [(way_words(routes, way), way.sights, None) for way in routes.ways]
    stops = [(stop_words(routes, stop), stop.sights, routes.steps_before(stop)) for stop in routes.stops]
    for words, sights, found in (*groups, *stops):
        for sight in sights:
            who: dict[str, Cell] = {"tester": sight.tester.name, "kind": sight.kind.value, "cleared": sight.cleared}
            how: dict[str, Cell] = {"route": words, "actions": sight.run.actions, "steps found": found}
            yield _cells(row, LEVEL_NAMES) | who | how | {"steps": len(routes.steps)}


def _cells(row: Row, columns: Sequence[Column[Row]]) -> dict[str, Cell]:
    cells: dict[str, Cell] = {}
    for column in columns:
        name, value = column.heading.lower(), column.value(row)
        if isinstance(value, Spread):
            cells[name], value = value.median, [value.low, value.high]
        if isinstance(value, list):
            cells |= {f"{name} {part}": each for part, each in zip(_QUARTILES, value)}
        else:
            cells.setdefault(name, value)
    return cells


def headings_of(table: list[dict[str, Cell]]) -> list[str]:
    """A row with no median has no quartiles, so the fullest row gives the order."""
    return list({name: None for row in sorted(table, key=len, reverse=True) for name in row})


def save_xlsx(report: Report, path: Path, overwrite: bool) -> None:
    """A sheet for each table. Text is always stored as text, whatever it looks like."""
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        bold, tenths = book.add_format({"bold": True}), book.add_format({"num_format": "0.0"})
        for title, table in tables(report).items():
            sheet, headings = book.add_worksheet(title), headings_of(table)
            for x, name in enumerate(headings):
                cells = [row.get(name) for row in table]
                widest = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
                sheet.set_column(x, x, min(WIDEST_COLUMN, max(widest, len(name)) + 3))
                sheet.write_string(0, x, name, bold)
                for y, cell in enumerate(cells, 1):
                    if isinstance(cell, bool):
                        sheet.write_boolean(y, x, cell)
                    elif isinstance(cell, int | float):
                        sheet.write_number(y, x, cell, tenths if cell % 1 else None)
                    elif cell and cell.startswith("<r>"):  # XlsxWriter would take it for markup of its own
                        sheet.write_rich_string(y, x, cell[:1], cell[1:2], cell[2:])
                    elif cell:
                        sheet.write_string(y, x, cell)
            if table:
                sheet.freeze_panes(1, 0)
                sheet.autofilter(0, 0, len(table), len(headings) - 1)
    with creating(path, overwrite) as file:
        file.write(content.getvalue())


def save_csv(report: Report, path: Path, overwrite: bool) -> None:
    """With an empty row between the tables."""
    text = io.StringIO()
    writer = csv.writer(text)
    for table in filter(None, tables(report).values()):
        headings = headings_of(table)
        writer.writerows([headings, *([_csv_cell(row.get(name)) for name in headings] for row in table), []])
    with creating(path, overwrite) as file:
        file.write(text.getvalue().encode("utf-8-sig", "replace"))  # without the mark, Excel garbles accents


def _csv_cell(value: Cell) -> Cell:
    """Text that does not start with a letter could be read as a formula, a number or a date, so it gets a quote."""
    if isinstance(value, str):
        value = _MAY_START_FORMULA.sub("'", value)
        return f"'{value}" if value and not value[0].isalpha() else value
    if isinstance(value, bool):
        return "yes" if value else ""
    return value and round(value, 2)
