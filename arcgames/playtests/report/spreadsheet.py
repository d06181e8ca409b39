"""The report as a CSV file: a table of levels, one of testers and one of comments, with an empty row between."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from arcgames.engine.files import creating
from arcgames.playtests.report.figures import Figures, Spread
from arcgames.playtests.report.model import LevelRow, Report, TesterRow

Row = dict[str, str | float | None]


def save_csv(report: Report, path: Path, overwrite: bool) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    for table in (list(map(_level, report.levels)), list(map(_tester, report.testers)), list(_comments(report))):
        if table:
            writer.writerows([list(table[0]), *(map(_cell, row.values()) for row in table), []])
    with creating(path, overwrite) as file:
        file.write(text.getvalue().encode("utf-8-sig", "replace"))  # without the mark, Excel garbles accents


def _cell(value: str | float | None) -> str | float | None:
    """Text that does not start with a letter could be read as a formula, a number or a date, so it gets a quote."""
    if isinstance(value, str):
        return f"'{value}" if value and not value[0].isalpha() else value
    return value and round(value, 2)


def _spread(name: str, spread: Spread | None) -> Row:
    parts = ("lower quartile", "median", "upper quartile", "plays")
    return {f"{name} {part}": value for part, value in zip(parts, spread or [None] * len(parts))}


def _counts(row: Figures) -> Row:
    return {
        "reached": len(row.reached),
        "cleared unaided": len(row.cleared),
        "cleared with help": len(row.cleared_with_help),
        "gave up": len(row.gave_up),
        "unfinished": len(row.unfinished),
        "all actions": row.all_actions,
        "resets": row.resets.count,
        "deaths": row.deaths.count,
        "wasted": row.wasted.count,
        "long pauses": len(row.pauses),
        "stars": row.stars,
        "ratings": len(row.ratings),
    }


def _names(row: LevelRow) -> Row:
    return {"pack": row.pack, "level": row.number, "version": row.version, "title": row.title}


def _level(row: LevelRow) -> Row:
    return {
        **_names(row),
        **_counts(row),
        **_spread("actions", row.actions),
        **_spread("seconds", row.seconds),
        "gave up after": row.gave_up_after.median if row.gave_up_after else None,
        "shortest": row.shortest,
        "human": row.level.human,
        "baseline": row.baseline,
        "baseline plays": len(row.first_clears),
        "easier than the level before": "yes" if row.easier else "",
    }


def _tester(row: TesterRow) -> Row:
    last = row.latest.stay
    ending: Row = {"last level": last.index + 1, "ending": last.ending.value, "actions on it": last.actions}
    return {"tester": row.name, "plays": row.plays, "seconds": row.total_seconds, **ending, **_counts(row)}


def _comments(report: Report) -> Iterator[Row]:
    for row in report.levels:
        for moment in row.comments:
            yield _names(row) | {"tester": moment.tester, "stars": moment.stars, "comment": moment.comment}
