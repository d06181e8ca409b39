"""The Daily and Endless screens."""

import shutil
from datetime import date
from threading import Event

import pygame
import pytest

from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.engine.workshop import Misfit
from arcgames.games.tn36 import generate as tn36_generator
from arcgames.ui.screens.puzzles import cards
from arcgames.workbench.generating import invent_level
from support import STORED


def win(ui):
    moves = judge(ui.screen.stage.level, Effort()).moves
    for move in moves:
        ui.move(move).wait(5)
    return len(moves)


def boards(ui):
    return [card.pack.fingerprints[0] for card in ui.screen.cards.cards]


def playing(ui):
    return ui.screen.line.level.fingerprint


def seeded(game, seed, difficulty=1):
    return invent_level(game, seed, difficulty).fingerprint


def january(day):
    """The seed of that day of 2030."""
    return date(2030, 1, day).toordinal()


def test_the_daily_shows_the_boards_that_it_plays_and_keeps_them_all_day(launch):
    ui = launch().press("Daily")
    assert boards(ui) == [seeded("tn36", january(7)), seeded("re86", january(7))]
    ui.press("tn36").click(ui.at(0, 0))
    again = launch().press("Daily", "tn36 board")
    assert (playing(again), again.position.actions) == (seeded("tn36", january(7)), 1)


def test_the_screen_works_while_its_boards_are_being_made(ui, monkeypatch):
    ready, make = Event(), cards._level
    monkeypatch.setattr(cards, "_level", lambda *seed: ready.wait(30) and make(*seed))
    for name in ("Daily", "2030-01-01", "re86"):
        ui.click(ui.controls()[name].rect.center)
    assert ui.showing == "Busy"
    ready.set()
    assert playing(ui.wait(0.3)) == seeded("re86", january(1), 2)


def test_quitting_stops_a_board_that_is_being_made(ui, monkeypatch):
    begun, tries = Event(), []

    def never_fits(*_):
        tries.append(len(tries))
        begun.set()
        assert len(tries) < 500_000, "it was not stopped"
        raise Misfit

    monkeypatch.setattr(cards, "_made", {})
    monkeypatch.setattr(tn36_generator, "_sketch", never_fits)
    ui.click(ui.controls()["Daily"].rect.center)
    assert begun.wait(30)
    ui.app.close_above(None)
    by_then = len(tries)
    ui.app.jobs.wait()
    assert len(tries) <= by_then + 1 and not cards._made


def test_a_solved_daily_is_ticked_and_its_result_can_be_copied(ui, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    assert "Copy result" not in ui.press("Daily").controls()
    actions = win(ui.press("re86"))
    ui.keys("escape").press("Copy result")
    assert ui.screen.record == (1, 1, 1)
    assert copied[0].splitlines() == [
        "arcgames Daily, Mon 7 Jan 2030 · streak 1",
        "☆☆☆ tn36 not solved",
        f"★★★ re86 in {actions}, the fewest",
    ]


def test_the_calendar_offers_past_days_and_no_day_to_come(ui):
    days = [name for name in ui.press("Daily", "Month ›").controls() if name.startswith("20")]
    assert days == [f"2030-01-0{day}" for day in range(1, 8)]
    assert ui.press("Month ‹", "2029-12-31", "re86").screen.line.pack.source.day == date(2029, 12, 31)
    assert ui.keys("escape").press("Today's boards").screen.month == date(2030, 1, 1)


def test_at_midnight_the_screen_turns_to_the_new_day(ui):
    ui.press("Daily").app.go.today = lambda: date(2030, 1, 8)
    assert boards(ui.wait(60)) == [
        seeded("tn36", january(8), 2),
        seeded("re86", january(8), 2),
    ]


def test_a_typed_seed_starts_a_run_that_goes_on_after_a_new_launch(launch):
    ui = launch().press("Endless", "Type a seed…").type("41").keys("return").settle()
    assert playing(ui.press("re86")) == seeded("re86", 41)
    win(ui)
    assert playing(ui.keys("return").wait(0.3)) == seeded("re86", 42)
    win(ui)
    assert boards(ui.keys("escape").settle()) == [seeded("tn36", 41), seeded("re86", 43)]
    ui = launch().press("Endless")
    assert (boards(ui)[1], sum(ui.screen.book.endless_solved.values())) == (seeded("re86", 43), 2)


def test_a_seed_that_is_no_number_is_explained(ui):
    ui.press("Endless", "Type a seed…").type("banana").keys("return")
    assert "a whole number" in ui.screen.text


def test_an_endless_level_has_undo_and_can_be_skipped(ui):
    first = playing(ui.press("Endless", "Difficulty ›", "re86"))
    assert first == seeded("re86", 1, 2)
    assert ui.keys("up").keys("u").position.actions == 0
    assert playing(ui.press("Skip it").wait(0.3)) == seeded("re86", 2, 2)


@pytest.fixture
def upgraded(launch, home):
    """With a Daily and an Endless of each game in format 1: tn36's are won, and re86's have three moves."""
    shutil.copytree(STORED.with_name("format-1-puzzles"), home)
    ui = launch()
    ui.app.go.today = lambda: date(2027, 1, 2)
    return ui


def test_dailies_in_format_1_count_and_keep_their_boards(upgraded):
    ui = upgraded.press("Daily")
    assert (ui.screen.record, boards(ui)) == ((1, 1, 1), ["3e0315f88bfa6d6c", "b29bea27af8c0fdc"])
    assert (playing(ui.press("tn36")), ui.position.actions) == ("3e0315f88bfa6d6c", 0)
    assert (playing(ui.keys("escape").press("re86")), ui.position.actions) == ("b29bea27af8c0fdc", 3)


def test_endless_plays_in_format_1_count_and_go_on(upgraded):
    ui = upgraded.press("Endless")
    assert sum(ui.screen.book.endless_solved.values()) == 1
    assert boards(ui) == [seeded("tn36", 1), "5050b6c115d08f93"]
    assert (playing(ui.press("re86")), ui.position.actions) == ("5050b6c115d08f93", 3)
    assert playing(ui.press("Skip it").wait(0.3)) == seeded("re86", 2)


def solve_daily(ui, *detour):
    level = ui.keys(*detour).screen.line.level
    for move in judge(level, Effort()).moves:
        ui.move(move)
    return ui.wait(3).keys("return").settle()


def test_the_daily_tells_of_the_first_clear_and_of_any_help_before_it(ui):
    ui.press("Daily", "re86").keys("j").press("Show me").wait(60).keys("return").settle()
    card = solve_daily(ui.press("re86")).screen.cards.cards[1]
    assert (card.stars, card.outcome.endswith("the fewest, after Show me")) == (1, True)


def test_a_better_second_clear_does_not_change_the_dailys_result_and_undo_costs_no_star(ui):
    first = solve_daily(ui.press("Daily", "re86"), "space", "r").screen.cards.cards[1].outcome
    assert "(fewest" in first and solve_daily(ui.press("re86")).screen.cards.cards[1].outcome == first
    ui.press("2030-01-06", "re86").keys("space", "u").press("Use help")
    card = solve_daily(ui).screen.cards.cards[1]
    assert (card.stars, card.outcome.endswith("the fewest, with undo")) == (3, True)
