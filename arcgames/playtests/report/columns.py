"""The report's tables, written once for the window, the terminal, JSON and spreadsheets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Generic, TypeVar

from arcgames.engine.errors import count, duration
from arcgames.playtests.report.routes import among
from arcgames.playtests.report.rows import Figures, LevelRow, Moment, Spread, TesterRow, moment_of, plays_in, spread_of

Row = TypeVar("Row", bound=Figures)
Value = str | float | Spread | list[float] | None


@dataclass(frozen=True)
class Column(Generic[Row]):
    """One figure of each row."""

    key: str  # in JSON
    heading: str
    value: Callable[[Row], Value]
    moments: Callable[[Row], Iterable[Moment]] | None = None  # the plays behind it. With none, it is data only
    written: Callable[[float], str] = lambda number: f"{round(number, 1):,g}" if number < 1e6 else f"{number:,}"
    detail: Callable[[Row], str] = lambda _: ""
    words: Callable[[Moment], str] | None = None  # for a moment, in place of how far it was
    out_of: Callable[[Row], int] | None = None  # it is written as a share of so many
    main: bool = False  # it is in the window's first table

    def text(self, row: Row) -> str:
        value = self.value(row)
        value = value.median if isinstance(value, Spread) else value
        if self.out_of:
            return f"{value:,} of {self.out_of(row):,}" if value is not None and self.out_of(row) else ""
        return self.written(value) if isinstance(value, int | float) else str(value or "")


def how_far(moment: Moment) -> str:
    text = count(moment.actions, "action")
    return text if moment.seconds is None else f"{text} ({duration(moment.seconds)})"


def opinion(moment: Moment) -> str:
    return f"{'★' * (moment.stars or 0)} {moment.comment}".strip()


def _paused(moment: Moment) -> str:
    return f"Paused {duration(moment.seconds or 0)} after {count(moment.actions, 'action')}"


def _middle_half(spread: Spread | None, written: Callable[[float], str] = "{:g}".format) -> str:
    return f"{written(spread.low)}-{written(spread.high)}" if spread and spread.plays > 1 else ""


def _where(moments: list[Moment]) -> str:
    actions = sorted({moment.actions for moment in moments})
    return "at " + "-".join(map(str, dict.fromkeys([actions[0], actions[-1]]))) if actions else ""


def _tally(key: str, heading: str, name: str = "", shown: bool = True, stops: bool = False) -> Column[Any]:
    moments = attrgetter(name or key)
    column = Column[Any](key, heading, lambda row: len(moments(row)), moments if shown else None)
    return replace(column, detail=lambda row: _where(moments(row))) if stops else column


def _moves(key: str, heading: str, kind: str) -> Column[LevelRow]:
    return Column(key, heading, lambda row: row.total(kind), lambda row: row.moves(kind))


def _share(key: str, heading: str, detail: Callable[[Figures], str]) -> list[Column[LevelRow]]:
    """Of some of the plays: how many cleared the level, and how many reached it."""
    part: Callable[[LevelRow], Figures] = attrgetter(key)
    cleared = Column[LevelRow](
        f"{key}_cleared",
        f"{heading} cleared",
        lambda row: sum(sight.cleared for sight in part(row).sights),
        lambda row: part(row).ends(bool),
        detail=lambda row: detail(part(row)),
        out_of=lambda row: len(part(row).sights),
        main=True,
    )
    return [cleared, Column(f"{key}_reached", f"{heading} reached", lambda row: len(part(row).sights))]


def _gave_up(figures: Figures) -> str:
    return f"{len(figures.gave_up):,} gave up" if figures.gave_up else ""


def _median(figures: Figures) -> float | None:
    spread = spread_of([clear.actions for clear in figures.cleared_unaided])
    return spread and spread.median


def _in_actions(figures: Figures) -> str:
    return f"{median:,g} actions" if (median := _median(figures)) else ""


def _bypasses(row: LevelRow) -> str:
    taken = sum(bool(among(way.sights, row.leads)) for way in row.routes.ways[1:]) if row.routes else 0
    return count(taken, "other route") if taken else ""


def _set_so_far(row: LevelRow) -> str:
    if row.baseline and row.slot.group.pack and not row.present:
        return "old version"
    return "" if not (row.baseline and row.human) else "is set" if row.human == row.baseline else f"now {row.human}"


def _data_only(*columns: Column[Any]) -> list[Column[Any]]:
    return [replace(column, moments=None) for column in columns]


_REACHED, _CLEARED = _tally("reached", "Reached"), _tally("cleared", "Cleared")
_HELPED = _tally("helped", "With help")
_STOPS = _tally("gave_up", "Gave up", stops=True), _tally("unfinished", "Unfinished", stops=True)
_PAUSES = replace(_tally("long_pauses", "Pauses", "pauses"), words=_paused)
_MOVES = (
    _moves("resets", "Restarts", "reset"),
    _moves("deaths", "Ran out", "death"),
    _moves("wasted", "Wasted", "wasted"),
)
_ALL_ACTIONS = Column[Any]("actions", "All actions", Figures.total, lambda row: row.ends(bool))
_RATING = Column[Any](
    "stars",
    "Rating",
    attrgetter("stars"),
    lambda row: row.ends(lambda sight: sight.run.stars or sight.run.comment),
    "{:.1f}".format,
    lambda row: count(len(row.comments), "note") if row.comments else "",
    opinion,
    main=True,
)
_IN_DATA = _tally("cleared_unaided", "Cleared unaided", shown=False), _tally("ratings", "Ratings", shown=False)
_clears = attrgetter("clears")
FOLLOWED = Column[LevelRow](
    "followed",
    "Same route",
    lambda row: len(row.followed) if row.routes else None,
    attrgetter("followed"),
    detail=_bypasses,
    out_of=lambda row: sum(sight.cleared for sight in row.leads),
    main=True,
)

LEVEL_NAMES: list[Column[LevelRow]] = [
    Column("pack", "Pack", attrgetter("pack")),
    Column("level", "Level", attrgetter("number")),
    Column("version", "Version", attrgetter("version")),
    Column("title", "Title", attrgetter("title")),
]
LEVEL_COLUMNS: list[Column[LevelRow]] = [
    *LEVEL_NAMES,
    _REACHED,
    _CLEARED,
    *_share("people", "People", _gave_up),
    FOLLOWED,
    Column(
        "median",
        "Actions",
        lambda row: row.actions and row.actions.median,
        _clears,
        detail=lambda row: _middle_half(row.actions),
        main=True,
    ),
    Column(
        "seconds",
        "Time",
        attrgetter("seconds"),
        _clears,
        duration,
        lambda row: _middle_half(row.seconds, duration),
        main=True,
    ),
    Column("baseline", "Measured", attrgetter("baseline"), _clears, detail=_set_so_far, main=True),
    _RATING,
    *_share("agents", "Agents", _in_actions),
    Column("agents_median", "Agents' actions", lambda row: _median(row.agents)),
    *_share("others", "Others", _in_actions),
    *_STOPS,
    _HELPED,
    _PAUSES,
    *_MOVES,
    *_IN_DATA,
    *_data_only(_ALL_ACTIONS),
    Column("quartiles", "Actions", lambda row: row.actions and [row.actions.low, row.actions.high]),
    Column("gave_up_after", "Gave up after", attrgetter("gave_up_after")),
    Column("baseline_plays", "Clears measured", lambda row: len(row.clears)),
    Column("shortest", "Shortest", attrgetter("shortest")),
    Column("human", "Human baseline", attrgetter("human")),
    Column("easier", "Easier than the level before", attrgetter("easier")),
    Column("story", "How they solved it", attrgetter("story")),
    Column("present", "In the pack now", attrgetter("present")),
    Column("fingerprint", "Fingerprint", attrgetter("key.fingerprint")),
]
KIND = Column[TesterRow]("kind", "Kind", attrgetter("tester.kind.value"))
TESTER_COLUMNS: list[Column[TesterRow]] = [
    Column("name", "Name", attrgetter("tester.name")),
    KIND,
    Column("owner", "You", attrgetter("tester.is_ours")),
    Column("plays", "Plays", lambda row: plays_in(row.sights)),
    Column(
        "last_level",
        "Got to",
        attrgetter("latest.number"),
        lambda row: [moment_of(row.latest)],
        "Level {}".format,
        attrgetter("latest.run.ending.value"),
    ),
    Column("ending", "Ending", attrgetter("latest.run.ending.value")),
    _CLEARED,
    _ALL_ACTIONS,
    Column("seconds", "Time", attrgetter("total_seconds"), lambda row: row.ends(bool), duration),
    _HELPED,
    _PAUSES,
    _RATING,
    *_IN_DATA,
    *_data_only(_REACHED, *_STOPS, *_MOVES),
]


def shown(columns: Sequence[Column[Row]], rows: Sequence[Row]) -> list[Column[Row]]:
    """Those that the window and the terminal have. A share that is of nobody in every row is left out."""
    return [column for column in columns if column.moments and (not column.out_of or any(map(column.out_of, rows)))]
