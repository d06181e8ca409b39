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
from arcgames.playtests.report.model import LevelRow, Report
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
    """`plays`, rows for `levels` and `testers`, the files `skipped` and why, and `notes`. `output` is a PNG or CSV."""
    check_output(output)
    sources = [sources] if isinstance(sources, str | File | Pack) else sources
    built = Report(gather(sources, resets, progress, *named_packs(pack)), first_plays, include)
    if output is not None and built.levels:
        save_report(built, Path(output), overwrite)
    return as_data(built)


def check_output(output: str | Path | None) -> None:
    if output is not None and Path(output).suffix.lower() not in (".png", ".csv"):
        raise refuse("a report is written as a PNG or a CSV", "end the name with .png or .csv", output)


def save_report(built: Report, path: Path, overwrite: bool = False) -> None:
    """The kind of file follows from the ending. Raises InputError."""
    if path.suffix.lower() == ".csv":
        from arcgames.playtests.report.spreadsheet import save_csv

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
        "gave_up_at": list(map(_moment, row.gave_up)),
        "comments": list(map(_moment, row.comments)),
        "tried": [
            {"what": board.words, "result": board.result, "times": board.times, "plays": len(board.moments)}
            for board in row.tried
        ],
    }


def _moment(moment: Moment) -> Data:
    return moment._asdict() | {"file": str(moment.file)}
