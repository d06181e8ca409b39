"""Ticks, streaks and counts, worked out from saved plays."""

import time
from datetime import date, datetime, timedelta

import pytest

from arcgames.engine.pack import Pack
from arcgames.engine.source import Daily, Endless
from arcgames.games import load_pack
from arcgames.plays.play import Maker
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.library import Library
from arcgames.progress.puzzles import PuzzleBook, daily_status, difficulty_on
from arcgames.storage.folder import DataFolder
from driver import solution


def may(day):
    return date(2030, 5, day)


class Player:
    """Plays at the times, and in the time zones, that a test gives."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.now = monkeypatch, 0.0
        monkeypatch.setattr(time, "time", lambda: self.now)
        self.library = Library(DataFolder(), lambda: self.now)

    def travel(self, zone):
        self.monkeypatch.setenv("TZ", zone)
        time.tzset()

    def at(self, day, hour, minute=0):
        self.now = datetime(2030, 5, day, hour, minute).timestamp()
        return self

    def begin(self, source, level=1):
        return self.library.start(Pack(source, "", (load_pack(source.game).levels[level - 1],)))

    def finish(self, journal, level=1, by=Maker.PLAYER):
        for move in solution(journal.line.pack.game.name, level):
            journal.move(move, by)
        journal.close()

    def solve(self, day, on=None, game="re86"):
        self.at(on or day, 12).finish(self.begin(Daily(game, may(day))))

    @property
    def book(self):
        return PuzzleBook(Library(DataFolder()))


@pytest.fixture
def player(monkeypatch):
    yield Player(monkeypatch)
    monkeypatch.undo()
    if hasattr(time, "tzset"):
        time.tzset()


def test_the_week_gets_harder_from_monday_to_sunday():
    week = [difficulty_on(may(6) + timedelta(days)) for days in range(7)]
    assert may(6).weekday() == 0 and week == sorted(week) and set(week) == {1, 2, 3, 4, 5}


def test_a_streak_lasts_until_a_day_has_passed_unsolved(player):
    for day in (1, 2, 3, 5, 6):
        player.solve(day)
    player.solve(6, game="tn36")
    assert [player.book.streak(may(day)) for day in range(1, 9)] == [1, 2, 3, 3, 1, 2, 2, 0]
    assert player.book.record(may(7))._asdict() == {"streak": 2, "longest_streak": 3, "boards_solved": 6}
    lines = [daily_status(player.library, may(day)).line for day in (5, 6, 7, 8)]
    assert lines == ["✓ 1 of 2 · streak 1", "✓ Solved · streak 2", "New today · streak 2", "New today"]


def test_a_day_played_late_gets_its_tick_and_mends_no_streak(player):
    player.solve(1)
    player.solve(3)
    player.solve(2, on=3)
    assert (player.book.day(may(2)).solved, player.book.streak(may(3))) == (1, 1)


def test_playing_a_solved_day_again_later_takes_nothing_away(player):
    player.solve(1)
    player.solve(1, on=2)
    assert player.book.record(may(2)) == (1, 1, 1)


@pytest.mark.parametrize("leaves", [False, True], ids=["window left open", "resumed"])
@pytest.mark.parametrize(
    ("begun", "won", "counts"),
    [((1, 23, 50), (2, 0, 20), True), ((1, 23, 50), (2, 9, 0), False), ((2, 0, 5), (2, 0, 20), False)],
)
def test_a_board_begun_before_midnight_can_be_finished_soon_after(player, begun, won, counts, leaves):
    journal = player.at(*begun).begin(Daily("re86", may(1)))
    if leaves:
        journal.close()
        journal = player.at(*won).library.resume(player.library.plays()[0], None)
    player.at(*won).finish(journal)
    assert (player.book.day(may(1)).solved, player.book.day(may(1)).on_time) == (1, counts)


def test_looking_at_a_won_board_the_next_day_does_not_make_it_late(player):
    journal = player.at(1, 12).begin(Daily("re86", may(1)))
    player.finish(journal)
    player.at(2, 12)
    journal.come_back()
    assert player.book.day(may(1)).on_time


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_travelling_changes_no_day_that_has_been_played(player):
    player.travel("WEST+10")
    player.at(1, 23).finish(player.begin(Daily("re86", may(1))))
    player.travel("EAST-12")
    player.at(4, 8).finish(player.begin(Daily("re86", may(3))))
    for zone in ("EAST-12", "WEST+10"):
        player.travel(zone)
        assert [player.book.day(may(day)).on_time for day in (1, 3)] == [True, False]


@pytest.mark.parametrize(
    ("did", "by", "solved"), [(Did.LENS_ON, Maker.PLAYER, 1), (Did.HINT, Maker.PLAYER, 1), (None, Maker.SHOW_ME, 0)]
)
def test_a_board_counts_unless_show_me_solved_it(player, did, by, solved):
    journal = player.at(1, 12).begin(Daily("re86", may(1)))
    if did:
        journal.record(did)
    player.finish(journal, by=by)
    assert player.book.record(may(1)) == (solved, solved, solved)


def test_endless_counts_each_solved_board_once(player):
    player.at(1, 12)
    for seed in (1, 2, 1):
        player.finish(player.begin(Endless("re86", 3, seed), level=seed), level=seed)
    player.begin(Endless("re86", 3, 3), level=3).close()
    assert {run: n for run, n in player.book.endless_solved.items() if n} == {Endless("re86", 3): 2}
    assert player.book.last_endless("re86", 3).seed == 3


def test_a_day_solved_late_does_not_join_two_streaks(player):
    player.solve(1)
    player.solve(3)
    player.solve(2, on=4)
    assert player.book.record(may(4))._asdict() == {"streak": 1, "longest_streak": 1, "boards_solved": 3}
