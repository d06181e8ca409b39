"""What the saved plays say of the Daily and Endless: ticks, streaks and counts. Nothing else stores them."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, timezone
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from arcgames.engine.pack import bundled_names
from arcgames.engine.source import Daily, Endless
from arcgames.engine.workshop import DIFFICULTIES
from arcgames.games import GAMES
from arcgames.plays.play import LevelRun
from arcgames.plays.saves.library import Library, game_among
from arcgames.plays.saves.shelf import Summary
from arcgames.progress.stars import Record, records_of

FIRST_DAY = date(2026, 1, 1)  # the calendar goes back this far
DAY = timedelta(days=1)
GRACE = timedelta(hours=2)  # after midnight, to finish a board that was begun before it
_WEEK = (1, 2, 2, 3, 3, 4, 5)  # difficulties, from Monday


def puzzle_games() -> list[str]:
    """The games that have a Daily and an Endless."""
    return [name for name in GAMES if name in bundled_names()]


def difficulty_on(day: date) -> int:
    return _WEEK[day.weekday()]


def _wall_clock(moment: float, offset: int | None) -> datetime:
    """As the player's clock showed it, so that travelling since then changes nothing."""
    zone = None if offset is None else timezone(timedelta(seconds=offset))
    return datetime.fromtimestamp(moment, zone).replace(tzinfo=None)


class Tries(NamedTuple):
    """The plays of one generated board, the latest first."""

    plays: list[Summary]

    @property
    def record(self) -> Record | None:
        """None until it is solved, by the rule that gives any level its first star."""
        return next(iter(records_of(self.plays).values()), None)

    @property
    def begun(self) -> bool:
        return any(play.has_moves for play in self.plays)

    @property
    def won(self) -> bool:
        """With any help at all."""
        return any(play.won or play.clears for play in self.plays)

    @property
    def unfinished(self) -> Summary | None:
        return game_among(self.plays)

    @property
    def first_clear(self) -> LevelRun | None:
        """With all the help that the board had had by then, in any play."""
        clears = [(play, run) for play in reversed(self.plays) for run in play.clears]
        if not clears:
            return None
        own, first = min(clears, key=lambda clear: clear[1].ended or clear[0].header.started)
        until = first.ended or own.header.started
        before = (play.latest.help for play in self.plays if play is not own and play.header.started <= until)
        return structs.replace(first, help=first.help.union(*before))

    def solved_on(self, day: date) -> bool:
        midnight = datetime.combine(day + DAY, time())

        # A save with no times is from a release that could open no day's board except today's.
        def begun_in_time(play: Summary) -> bool:
            header = play.header
            return header.utc_offset is None or _wall_clock(header.started, header.utc_offset) < midnight

        def cleared_in_time(run: LevelRun) -> bool:
            return run.ended is None or _wall_clock(run.ended, run.utc_offset) < midnight + GRACE

        return any(map(begun_in_time, self.plays)) and bool(records_of(self.plays, cleared_in_time))


class Day(NamedTuple):
    """One day's boards."""

    day: date
    boards: dict[str, Tries]  # by game

    @property
    def solved(self) -> int:
        return sum(tries.record is not None for tries in self.boards.values())

    @property
    def begun(self) -> bool:
        return any(tries.begun for tries in self.boards.values())

    @property
    def on_time(self) -> bool:
        """Whether the day counts towards a streak. One board is enough."""
        return any(tries.solved_on(self.day) for tries in self.boards.values())


class DailyRecord(NamedTuple):
    """All the days so far."""

    streak: int
    longest_streak: int
    boards_solved: int


class PuzzleBook:
    """The plays of generated boards as they stand now. It reads only those that it is asked about."""

    def __init__(self, library: Library) -> None:
        self.games = puzzle_games()
        self._plays_of = library.finder()
        self._days: dict[date, Day] = {}

    def tries(self, source: Daily | Endless) -> Tries:
        plays = self._plays_of(source)
        if isinstance(source, Endless):  # all its seeds are filed together
            plays = [play for play in plays if isinstance(play.source, Endless) and play.source.seed == source.seed]
            plays = [play for play in plays if play.pack.fingerprints == plays[0].pack.fingerprints]
        return Tries(plays)

    def day(self, day: date) -> Day:
        if day not in self._days:
            self._days[day] = Day(day, {game: self.tries(Daily(game, day)) for game in self.games})
        return self._days[day]

    def streak(self, today: date) -> int:
        """Days in a row, each solved on its own date. Today breaks nothing until it is over."""
        last = today if self.day(today).on_time else today - DAY
        length = 0
        while self.day(last - length * DAY).on_time:
            length += 1
        return length

    def record(self, today: date) -> DailyRecord:
        run = longest = solved = 0
        for day in self._days_until(today):
            run = run + 1 if day.on_time else 0
            longest, solved = max(longest, run), solved + day.solved
        return DailyRecord(self.streak(today), longest, solved)

    def _days_until(self, today: date) -> Iterator[Day]:
        first = min(FIRST_DAY, today)
        return (self.day(first + number * DAY) for number in range((today - first).days + 1))

    @cached_property
    def endless_solved(self) -> dict[Endless, int]:
        """How many different boards, for each game and difficulty."""
        runs = (Endless(game, difficulty) for game in self.games for difficulty in DIFFICULTIES)
        return {run: len(records_of(self._plays_of(run))) for run in runs}

    def last_endless(self, game: str, difficulty: int) -> Endless | None:
        """The board that was played last."""
        sources = (play.source for play in self._plays_of(Endless(game, difficulty)))
        return next((source for source in sources if isinstance(source, Endless)), None)


class DailyStatus(NamedTuple):
    """Today at a glance."""

    solved: int
    boards: int
    begun: bool
    streak: int

    @property
    def line(self) -> str:
        """A few words for a card."""
        if self.solved:
            today = "✓ Solved" if self.solved == self.boards else f"✓ {self.solved} of {self.boards}"
        else:
            today = "Begun" if self.begun else "New today"
        return f"{today} · streak {self.streak}" if self.streak else today


def daily_status(library: Library, today: date) -> DailyStatus:
    """It makes no level, and opens only the plays of the present streak."""
    book = PuzzleBook(library)
    day = book.day(today)
    return DailyStatus(day.solved, len(day.boards), day.begun, book.streak(today))
