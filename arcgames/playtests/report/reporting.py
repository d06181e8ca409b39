"""The report as plain data, and as a file."""

from pathlib import Path

from arcgames.engine.document import Data
from arcgames.engine.errors import refuse
from arcgames.plays.formats.known_packs import named_packs
from arcgames.plays.formats.recording import Progress
from arcgames.playtests.report.figures import Figures, Moment, Spread, moment_of
from arcgames.playtests.report.gathering import Sources
from arcgames.playtests.report.model import LevelRow, Report, TesterRow, build_report
from arcgames.playtests.report.stays import Ending


def report(
    sources: Sources,
    output: str | Path | None = None,
    *,
    first_plays: bool = False,
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
) -> Data:
    """`plays`, rows for `levels` and `testers`, the files `skipped` and why, and `notes`. `output` is a PNG or CSV."""
    check_output(output)
    built = build_report(sources, first_plays, progress, resets, *named_packs(pack))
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

        save_picture([(_level_counts(row), row.level, row.heat()) for row in built.levels], path, overwrite)


def as_data(built: Report) -> Data:
    return {
        "plays": built.plays,
        "first_plays": built.first_only,
        "levels": [_level_counts(row) | _level_details(row) for row in built.levels],
        "testers": [_tester(row) for row in built.testers],
        "skipped": built.skipped,
        "notes": built.notes,
    }


def _counts(row: Figures) -> Data:
    return {
        "reached": len(row.reached),
        "cleared": sum(sight.stay.ending is Ending.CLEARED and not sight.stay.other_makers for sight in row.sights),
        "cleared_unaided": len(row.cleared),
        "helped": len(row.helped),
        "gave_up": len(row.gave_up),
        "unfinished": len(row.unfinished),
        "actions": row.all_actions,
        "resets": row.resets.count,
        "deaths": row.deaths.count,
        "wasted": row.wasted.count,
        "long_pauses": len(row.pauses),
        "stars": row.stars,
        "ratings": len(row.ratings),
    }


def _level_counts(row: LevelRow) -> Data:
    names = {"pack": row.pack, "level": row.number, "version": row.version, "title": row.title}
    return (names | _counts(row)) | {
        "fingerprint": row.level.fingerprint,
        "median": row.actions and row.actions.median,
        "quartiles": row.actions and [row.actions.low, row.actions.high],
        "shortest": row.shortest,
        "human": row.level.human,
    }


def _level_details(row: LevelRow) -> Data:
    return {
        "seconds": _spread(row.seconds),
        "gave_up_after": _spread(row.gave_up_after),
        "easier": row.easier,
        "baseline": row.baseline,
        "baseline_plays": len(row.first_clears),
        "gave_up_at": list(map(_moment, row.gave_up)),
        "comments": list(map(_moment, row.comments)),
        "tried": [
            {"what": board.words, "result": board.result, "times": board.times, "plays": len(board.moments)}
            for board in row.tried
        ],
    }


def _tester(row: TesterRow) -> Data:
    ending = {"ending": row.latest.stay.ending.value, "ended_at": _moment(moment_of(row.latest))}
    return (
        {"name": row.name, "owner": row.owner, "plays": row.plays, "seconds": row.total_seconds} | _counts(row) | ending
    )


def _spread(spread: Spread | None) -> Data | None:
    return None if spread is None else spread._asdict()


def _moment(moment: Moment) -> Data:
    return moment._asdict() | {"file": str(moment.file)}
