"""The report's figures as text, each with the moments that pressing it opens."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from arcgames.drawing import theme
from arcgames.drawing.theme import Colour
from arcgames.engine.errors import count
from arcgames.playtests.report.figures import Events, Figures, Moment, Spread, moment_of
from arcgames.playtests.report.model import LevelRow, TesterRow
from arcgames.playtests.report.stays import Ending

MOST_MOMENTS = 2000


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def how_far(moment: Moment) -> str:
    text = f"After {count(moment.actions, 'action')}"
    return text if moment.seconds is None else f"{text}, {duration(moment.seconds)}"


def opinion(moment: Moment) -> str:
    return f"{'★' * (moment.stars or 0)} {moment.comment}".strip()


def _pause(moment: Moment) -> str:
    return f"Paused {duration(moment.seconds or 0)} after {count(moment.actions, 'action')}"


class Cell(NamedTuple):
    """One figure. With no text there is nothing behind it."""

    heading: str
    text: str
    moments: Callable[[], Iterable[Moment]]
    detail: str = ""
    colour: Colour = theme.TEXT
    words: Callable[[Moment], str] = how_far

    def listed(self) -> list[Moment]:
        return list(islice(self.moments(), MOST_MOMENTS))


def _tally(heading: str, moments: list[Moment]) -> Cell:
    return Cell(heading, f"{len(moments):,}" if moments else "", lambda: moments)


def _events(heading: str, events: Events) -> Cell:
    return Cell(heading, f"{events.count:,}" if events.count else "", events.moments)


def _median(heading: str, spread: Spread | None, written: Callable[[float], str], clears: list[Moment]) -> Cell:
    if spread is None:
        return Cell(heading, "", list)
    middle_half = f"{written(spread.low)}–{written(spread.high)}" if spread.plays > 1 else ""
    return Cell(heading, written(spread.median), lambda: clears, middle_half)


def _stops(heading: str, moments: list[Moment], colour: Colour) -> Cell:
    counts = sorted({moment.actions for moment in moments})
    detail = "" if not counts else f"at {counts[0]}" if len(counts) == 1 else f"at {counts[0]}–{counts[-1]}"
    return _tally(heading, moments)._replace(detail=detail, colour=colour)


def _pauses(row: Figures) -> Cell:
    return _tally("Pauses", row.pauses)._replace(words=_pause)


def _rating(row: Figures) -> Cell:
    text = f"★ {row.stars:.1f}" if row.stars else "“ ”" if row.comments else ""
    detail = count(len(row.comments), "note") if row.comments else ""
    return Cell("Rating", text, lambda: dict.fromkeys([*row.comments, *row.ratings]), detail, theme.GOLD, opinion)


def _helped(row: Figures) -> Cell:
    return _tally("With help", row.helped)._replace(detail=f"{len(row.cleared_with_help):,} cleared")


def level_cells(row: LevelRow) -> list[Cell]:
    return [
        Cell("Cleared", f"{len(row.cleared):,} of {len(row.reached):,}", lambda: map(moment_of, row.sights)),
        _median("Actions", row.actions, lambda actions: f"{round(actions, 1):g}", row.cleared),
        _median("Time", row.seconds, duration, row.cleared),
        _stops("Gave up", row.gave_up, theme.BAD),
        _stops("Unfinished", row.unfinished, theme.TEXT),
        _pauses(row),
        _events("Restarts", row.resets),
        _events("Ran out", row.deaths),
        _events("Wasted", row.wasted),
        _rating(row),
        _helped(row),
    ]


def tester_cells(row: TesterRow) -> list[Cell]:
    def ends() -> Iterable[Moment]:
        return map(moment_of, row.sights)

    last = row.latest.stay
    colour = {Ending.CLEARED: theme.GOOD, Ending.UNFINISHED: theme.TEXT}.get(last.ending, theme.BAD)
    return [
        Cell("Got to", f"Level {last.index + 1}", lambda: [moment_of(row.latest)], last.ending.value, colour),
        _tally("Cleared", row.cleared),
        Cell("Actions", f"{row.all_actions:,}", ends),
        Cell("Time", "" if row.total_seconds is None else duration(row.total_seconds), ends),
        _pauses(row),
        _rating(row),
        _helped(row),
    ]


def counts_of(row: LevelRow) -> list[str]:
    return [
        f"{name} {number}" for name, number in (("shortest", row.shortest), ("baseline", row.level.human)) if number
    ]


def caveats(row: LevelRow) -> list[str]:
    said = [f"easier than {row.number - 1}"] if row.easier else []
    if row.cleared and row.few:
        said.append(f"only {count(len(row.cleared), 'clear')}")
    return said
