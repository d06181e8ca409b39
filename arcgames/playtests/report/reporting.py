"""The report as plain data, and as files for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.engine.errors import Progress, refuse
from arcgames.engine.files import creating
from arcgames.engine.pack import Pack
from arcgames.plays.opening import Sources
from arcgames.playtests.report.columns import LEVEL_COLUMNS, LEVEL_NAMES, TESTER_COLUMNS, Column, Row
from arcgames.playtests.report.gathering import gather
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.routes import Routes, stop_words, way_words
from arcgames.playtests.report.rows import LevelRow, Moment, Spread, moment_of
from arcgames.playtests.report.sights import Sight
from arcgames.storage.own_packs import named_packs

Cell = str | float | None
WIDEST_COLUMN = 70
_QUARTILES = ("lower quartile", "upper quartile")
# Where the list separator is not a comma, our quotes are ignored, and a cell can start in the middle of a text.
_MAY_START_FORMULA = re.compile(r"(?<=[;\t\r\n])(?=\s*[^\w\s])")


def report(
    sources: str | File | Pack | Sources,
    output: str | Path | None = None,
    *,
    first_plays: bool = False,
    include: Iterable[str] = (),
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
) -> Data:
    """`plays`, rows for `levels` and `testers`, the files `skipped`, and `notes`. `output` is .xlsx, .csv or .png."""
    check_output(output)
    sources = [sources] if isinstance(sources, str | File | Pack) else sources
    built = Report(gather(sources, resets, progress, *named_packs(pack)), first_plays, include)
    if output is not None and built.levels:
        save_report(built, Path(output), overwrite)
    return as_data(built)


def check_output(output: str | Path | None) -> None:
    if output is not None and Path(output).suffix.lower() not in (".xlsx", ".csv", ".png"):
        remedy = "end the name with .xlsx, .csv or .png"
        raise refuse("a report is written as a workbook, a CSV or a PNG", remedy, output)


def save_report(built: Report, path: Path, overwrite: bool = False) -> None:
    """The kind of file follows from the ending. Raises InputError."""
    ending = path.suffix.lower()
    if ending == ".xlsx":
        save_xlsx(built, path, overwrite)
    elif ending == ".csv":
        save_csv(built, path, overwrite)
    else:
        from arcgames.playtests.report.picture import save_picture

        save_picture(built.levels, path, overwrite)


def as_data(built: Report) -> Data:
    return {
        "plays": built.plays,
        "first_plays": built.first_only,
        "include": sorted(built.include),
        "levels": [_figures(row, LEVEL_COLUMNS) | _details(row) for row in built.levels],
        "testers": [
            _figures(row, TESTER_COLUMNS) | {"ended_at": _moment(moment_of(row.latest))} for row in built.testers
        ],
        "skipped": built.skipped,
        "notes": built.notes,
    }


def _figures(row: Row, columns: Sequence[Column[Row]]) -> Data:
    values = {column.key: column.value(row) for column in columns}
    return {key: value._asdict() if isinstance(value, Spread) else value for key, value in values.items()}


def _details(row: LevelRow) -> Data:
    return {
        "routes": row.routes and _routes(row.routes),
        "gave_up_at": list(map(_moment, row.gave_up)),
        "comments": list(map(_moment, row.comments)),
        "tried": [
            {"what": board.words, "result": board.result, "times": board.times, "plays": len(board.moments)}
            for board in row.tried
        ],
    }


def _routes(routes: Routes) -> Data:
    def plays(sights: Sequence[Sight]) -> list[Data]:
        return [{"tester": each.tester.name, "kind": each.kind.value, "file": str(each.file)} for each in sights]

    ways = [
        {
            "what": way_words(routes, way),
            "bypass": way.is_bypass,
            "fewest": len(way.sights[0].route) if way.sights else None,
            "plays": plays(way.sights),
        }
        for way in routes.ways
    ]
    stops = [
        {"what": stop_words(routes, stop), "steps_found": routes.steps_before(stop), "plays": plays(stop.sights)}
        for stop in routes.stops
    ]
    return {
        "against": "solution" if routes.reference.is_solution else "shortest",
        "actions": len(routes.reference.route),
        "steps": [step.did for step in routes.steps],
        "cleared": ways,
        "not_cleared": stops,
    }


def _moment(moment: Moment) -> Data:
    told = {key: value for key, value in moment._asdict().items() if key not in ("played", "ending")}
    return told | {"file": str(moment.file)}


def tables(report: Report) -> dict[str, list[dict[str, Cell]]]:
    comments = [
        _cells(row, LEVEL_NAMES) | {"tester": moment.tester, "stars": moment.stars, "comment": moment.comment}
        for row in report.levels
        for moment in row.comments
    ]
    return {
        "Levels": [_cells(row, LEVEL_COLUMNS) for row in report.levels],
        "Testers": [_cells(row, TESTER_COLUMNS) for row in report.testers],
        "Routes": [cells for row in report.levels for cells in _route_rows(row)],
        "Comments": comments,
    }


def _route_rows(row: LevelRow) -> Iterator[dict[str, Cell]]:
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
