"""The booth, by real events."""

import random
import subprocess
import sys
from collections import Counter
from dataclasses import asdict
from datetime import date

import pygame
import pytest

import arcgames
from arcgames.cli import main
from arcgames.drawing.board import Board
from arcgames.games import load_pack
from arcgames.plays.reading import read_all
from arcgames.playtests.booth import BoothDay, Plan, Turn, built_in_rivals
from arcgames.storage.folder import DataFolder
from arcgames.ui.app import App
from editor_model import small_pack
from support import build_report
from visitors import VISITORS_SCREENS, open_booth, visit

STAFF = "ctrl+shift+e"
TODAY = date(2030, 1, 7)


@pytest.fixture
def pack(tmp_path):
    """Each of its three levels is cleared by three steps to the right."""
    return load_pack(small_pack(tmp_path / "pack"))


def start(ui, pack, rivals=(), levels=2, minutes=None, typed_names=True):
    ui.app.go.booth(Plan([pack], read_all(rivals), Turn(levels, minutes), typed_names))
    return ui.wait(0.5)


def begin_turn(ui):
    return ui.wait(0.5).keys("space").wait(0.5).keys("return")


def clear(ui, *detour):
    return ui.keys(*detour, "right", "right", "right").wait(2)


def sign(ui, name, *detour):
    return clear(clear(begin_turn(ui), *detour)).keys("return").wait(0.5).type(name).keys("return")


def board(pack, levels=2):
    ranking = BoothDay(DataFolder(), TODAY).ranking(pack, Turn(levels, None))
    return [(entry.name, entry.levels, entry.actions) for entry in ranking]


def test_the_attract_screen_moves_and_shows_no_board(ui, pack, monkeypatch):
    def pixels():
        return pygame.image.tobytes(ui.app.window.surface(), "RGB")

    monkeypatch.delattr(Board, "show")
    before = start(ui, pack) and pixels()
    assert ui.wait(0.2) and pixels() != before
    ui.app.settings.reduced_motion = True
    before = ui.wait(1) and pixels()
    assert ui.wait(3) and pixels() == before


def test_a_turn_ends_after_its_levels_beside_the_rivals_on_those_levels_only(ui, pack, tmp_path):
    arcgames.export(pack.address, rival := tmp_path / "rival.jsonl")
    cursor = clear(clear(begin_turn(start(ui, pack, [rival])), "up", "down")).screen.cursor
    assert [lane.name for lane in cursor.timeline.lanes] == ["You", "Shortest"]
    assert [[run.actions for run in each.runs] for each in cursor.timeline.rounds] == [[5, 3], [3, 3]]
    assert ui.wait(15).showing == "VisitResult" and cursor.at_end


def test_a_turn_ends_after_its_minutes_and_a_late_press_does_not_dismiss_the_result(ui, pack):
    clear(begin_turn(start(ui, pack, levels=None, minutes=0.5)))
    assert ui.wait(27.9).showing == "VisitorsTurn"
    assert ui.wait(0.2).keys("return", "escape").showing == "VisitResult"
    assert ui.wait(1).keys("return").showing == "Naming"


def test_touch_alone_reaches_the_leaderboard(ui, pack):
    start(ui, pack, levels=1).click((300, 300)).wait(0.5).press("Game 1", "→", "→", "→").wait(2)
    ui.press("Your name").wait(0.5).press("A", "X", "Erase", "L", "7", "Z", "Done")
    assert (ui.showing, board(pack, 1)) == ("Attract", [("AL7", 1, 3)])


def test_a_gamepad_alone_reaches_the_leaderboard(ui, pack):
    start(ui, pack).pad("START").wait(0.5).pad("A", *["DPAD_RIGHT"] * 3).wait(2).pad("DPAD_UP", "B", "DPAD_LEFT", "A")
    ui.wait(1).pad("A").wait(0.5).pad("A", "DPAD_RIGHT", "A", "DPAD_DOWN", "A", "A")
    assert (ui.showing, board(pack)) == ("Attract", [("ABK", 1, 3)])


@pytest.mark.parametrize("steps", range(1, 6))
def test_idling_anywhere_brings_the_attract_screen_back_locked(ui, pack, steps):
    start(ui, pack, levels=1)
    for keys in (["space"], ["return"], ["right"] * 3, ["return"], [STAFF])[:steps]:
        ui.keys(*keys).wait(2)
    assert ui.wait(55).showing == ["GameChoice", "VisitorsTurn", "VisitResult", "Naming", "Staff"][steps - 1]
    ui.now += 70
    assert ui.send().send(pygame.Event(pygame.QUIT)).showing == "Attract"


def test_staff_strike_a_name_for_the_day_and_can_bring_it_back(ui, pack):
    sign(sign(sign(start(ui, pack), "bad"), "al", "up", "down"), "bad")
    assert board(pack) == [("BAD", 2, 6), ("BAD", 2, 6), ("AL", 2, 8)]
    ui.keys(STAFF).press("Name BAD").keys("escape")
    assert sign(ui, "Bad").showing == "Naming"
    assert [name for name, _, _ in board(pack)] == [ui.screen.entry.name, "AL"] and ui.screen.entry.name != "BAD"
    ui.keys(STAFF).press("Name BAD")
    assert len(board(pack)) == 4


def test_a_new_day_has_a_new_leaderboard(ui, pack):
    sign(start(ui, pack), "al").app.go.today = lambda: date(2030, 1, 8)
    assert ui.wait(0.1).screen.booth.day.entries == []
    assert board(pack) == [("AL", 2, 6)]


def test_the_days_plays_are_in_the_report_and_not_in_the_owners_records(ui, pack, home):
    begin_turn(sign(sign(start(ui, pack), "al"), "bo")).keys("escape")  # the third makes no move
    testers = ui.keys(STAFF).press("Today's report").screen.report.testers
    assert [row.tester.name for row in testers] == ["Visitor 1, 2030-01-07", "Visitor 2, 2030-01-07"]
    for source in (pack, home / "booth"):
        report = build_report([source])
        assert (report.plays, report.skipped, len(report.levels)) == (2, [], 2)
    assert list(ui.app.library.plays()) == []


def test_a_failing_disk_shows_visitors_no_path_and_loses_no_entry(ui, pack, home):
    home.mkdir(exist_ok=True)
    (home / "booth").touch()
    assert sign(start(ui, pack), "al").showing == "Attract"
    (home / "booth").unlink()
    assert ui.wait(3) and board(pack) == [("AL", 2, 6)]
    assert "Cannot save" in ui.keys(STAFF).screen.text


_SIGN_FOR_EVER = """
import datetime, itertools
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.playtests.booth import Turn
from arcgames.games import load_pack
from arcgames.playtests.booth import BoothDay
from arcgames.storage.folder import DataFolder
day, pack = BoothDay(DataFolder(), datetime.date(2030, 1, 7)), load_pack("re86")
moves = judge(pack.levels[0], Effort()).moves
for number in itertools.count(len(day.entries)):
    journal = day.begin(pack)
    for move in moves:
        journal.move(move)
    day.rename(day.enter(journal.play, Turn()), str(number))
    print(number, flush=True)
"""


def test_the_leaderboard_is_whole_after_a_kill():
    for signed in (3, 10, 25):
        with subprocess.Popen([sys.executable, "-c", _SIGN_FOR_EVER], stdout=subprocess.PIPE) as booth:
            told = [booth.stdout.readline() for _ in range(signed)]
            booth.kill()
            last = int([*told, *booth.stdout][-1])
        folder = DataFolder()
        names = {entry.name for entry in BoothDay(folder, TODAY).entries}
        assert len(names) in (last + 1, last + 2) and {line.decode().strip() for line in told} <= names
        assert folder.notices == []


def test_a_damaged_entry_costs_no_other(ui, pack, home):
    sign(sign(start(ui, pack), "al"), "al")
    next(home.rglob("*.entry")).write_bytes(b"\0" * 50)
    assert board(pack) == [("AL", 2, 6)]


def test_no_visitor_closes_it_or_reaches_a_setting_or_a_file(ui, tmp_path, home, opened_in_desktop):
    drops, rng = open_booth(ui, tmp_path), random.Random(1)
    settings = asdict(ui.app.settings)
    seen = sum((visit(rng, ui, drops) for _ in range(12)), Counter())
    assert set(seen) == VISITORS_SCREENS
    assert (asdict(ui.app.settings), ui.app.window.fullscreen, opened_in_desktop) == (settings, True, [])
    assert {path.name for path in home.iterdir()} <= {"booth", "settings.json"}
    assert ui.keys(STAFF).press("End the booth").app.stack == []


def test_it_is_set_up_with_no_terminal_and_remembers_how(launch, pack, tmp_path):
    arcgames.export("re86-extra", tmp_path / "rival.jsonl", frames=False)
    ui = launch().press("Studio", "Booth", "tn36", "re86", "Levels ‹", "Minutes ›", "Add a rival…", "File rival.jsonl")
    ui.press(*["Remove 1"] * 4, "Rival 1").type("An AI").keys("return").drop(pack.address).press("Start the booth")
    for _ in range(2):
        plan = ui.screen.booth.plan
        assert [each.title for each in plan.packs] == [load_pack("re86-extra").title, pack.title]
        assert ([rival.name for rival in plan.rivals], plan.turn) == (["An AI"], (2, 7))
        assert ui.keys(STAFF).press("End the booth").keys("escape", "m").app.settings.mute
        assert (ui.showing, ui.app.window.fullscreen, ui.keys("m").app.when_idle) == ("Home", False, None)
        ui = launch().press("Studio", "Booth", "Start the booth")


def test_the_set_up_asks_which_game_a_nameless_rival_played(ui, tmp_path):
    (rival := tmp_path / "agent.json").write_bytes(b'["ACTION1", "ACTION1"]')
    plan = ui.press("Studio", "Booth", "re86").drop(rival).press("Option 2", "Start the booth").screen.booth.plan
    assert [[rival.name for rival in plan.rivals_at(pack)] for pack in plan.packs] == [
        ["The Duck", "PRO-LONG"],
        ["The Duck", "PRO-LONG", "agent"],
    ]


def test_a_pack_that_is_added_comes_into_view(ui, level_file):
    assert str(level_file.resolve()) in ui.press("Studio", "Booth").drop(level_file).controls()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["tn36", "--rival", "re86.jsonl"], "does not start on level 1 of any of the booth's games"),
        (["re86.jsonl"], "put --rival before it"),
        (["--rival", "re86.jsonl", "--name", "A", "--name", "B"], "more names than rivals"),
        (["--rival", "re86"], "is a pack, not a recording"),
        (["--rival", *["re86.jsonl"] * 4], "re86 has 4 rivals; keep 3"),
    ],
)
def test_what_a_booth_cannot_use_is_refused_before_it_opens(arguments, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    arcgames.export("re86", "re86.jsonl", frames=False)
    assert main(["booth", *arguments]) == 1
    assert said in capsys.readouterr().err


def test_only_turns_under_the_same_rules_share_a_leaderboard(ui, pack):
    sign(start(ui, pack), "al").keys(STAFF).press("End the booth")
    clear(begin_turn(start(ui, pack, levels=1)))
    assert [[row[1:] for row in board(pack, levels)] for levels in (1, 2, 3)] == [[(1, 3)], [(2, 6)], []]


def test_the_command_restarts_as_it_was_and_has_the_built_in_rivals_at_first(monkeypatch):
    plans = []
    monkeypatch.setattr(App, "run", lambda app: (plans.append(app.screen.booth.plan), app.close()))
    assert [main(["booth", *more]) for more in ([], ["tn36", "--levels", "2"], [])] == [0, 0, 0]
    assert [(len(plan.packs), len(plan.rivals), plan.turn.levels) for plan in plans] == [
        (2, 4, 3),
        (1, 2, 2),
        (1, 2, 2),
    ]


def test_the_result_says_whom_the_visitor_beat_and_shows_no_level_that_they_did_not_clear(ui):
    pack = load_pack("tn36")
    ui.app.go.booth(Plan([pack], built_in_rivals([pack]), Turn(2, None)))
    duck, frontier = (rival.name for rival in ui.screen.booth.plan.rivals)
    result = begin_turn(ui).clear("tn36", 1).wait(3).click(ui.at(0, 0)).keys("escape").press("Finish").screen
    assert result.verdict()[0] == f"You beat {duck}. {frontier} did better."
    assert [each.level for each in result.cursor.timeline.rounds] == [0]
    assert result.booth.day.headline(result.booth.plan) == f"1 played · 1 beat {duck} · 0 beat {frontier}"


def test_by_default_nothing_that_is_typed_reaches_the_leaderboard(ui, pack):
    offered = clear(clear(begin_turn(start(ui, pack, typed_names=False)))).keys("return").wait(0.5).screen.offered
    ui.type("ass").press(offered[3])
    assert board(pack) == [(offered[3], 2, 6)]


def test_a_turn_that_is_left_keeps_its_score_and_the_next_visitor_is_asked(ui, pack):
    clear(begin_turn(start(ui, pack))).keys("up").wait(30).keys("right")
    assert ui.screen.title == "Is this your turn?"
    assert ui.press("No, start afresh").wait(0.5).keys("return").screen.journal.history.blank
    assert [row[1:] for row in board(pack)] == [(1, 3)]


def test_the_clock_stops_for_the_staff_page(ui, pack):
    turn = begin_turn(start(ui, pack, minutes=1)).wait(10).screen
    ui.keys(STAFF).wait(55).keys("escape")
    assert (ui.screen, round(turn.seconds_left)) == (turn, 50)
