"""The report as plain data, and as a file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.engine.errors import Progress, refuse
from arcgames.engine.pack import Pack
from arcgames.plays.opening import Sources
from arcgames.playtests.report.columns import LEVEL_COLUMNS, TESTER_COLUMNS, Column, Row
from arcgames.playtests.report.figures import Moment, Spread, moment_of
from arcgames.playtests.report.gathering import gather
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.routes import Routes
from arcgames.playtests.report.rows import LevelRow
from arcgames.playtests.report.sights import Sight
from arcgames.playtests.report.spreadsheet import save_csv, save_xlsx
from arcgames.playtests.report.story import stop_words, way_words
from arcgames.storage.own_packs import named_packs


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
    return {key: value for key, value in moment._asdict().items() if key != "played"} | {"file": str(moment.file)}
