"""The report for a spreadsheet: a table of levels, one of testers and one of comments."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from arcgames.engine.files import creating
from arcgames.playtests.report.columns import LEVEL_COLUMNS, LEVEL_NAMES, TESTER_COLUMNS, Column, Row
from arcgames.playtests.report.figures import Spread
from arcgames.playtests.report.model import Report

Cell = str | float | None
_QUARTILES = ("lower quartile", "upper quartile")


def tables(report: Report) -> dict[str, list[dict[str, Cell]]]:
    comments = [
        _cells(row, LEVEL_NAMES) | {"tester": moment.tester, "stars": moment.stars, "comment": moment.comment}
        for row in report.levels
        for moment in row.comments
    ]
    return {
        "Levels": [_cells(row, LEVEL_COLUMNS) for row in report.levels],
        "Testers": [_cells(row, TESTER_COLUMNS) for row in report.testers],
        "Comments": comments,
    }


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
        return f"'{value}" if value and not value[0].isalpha() else value
    if isinstance(value, bool):
        return "yes" if value else ""
    return value and round(value, 2)
