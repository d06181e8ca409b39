"""Blind play, by real events."""

import random

import pygame
import pytest

import arcgames
from arcgames.drawing.painter import Painter
from arcgames.games import load_pack
from arcgames.plays.play import Ending, Kind
from arcgames.plays.reading import read_play
from arcgames.playtests.testers import receive
from arcgames.storage.folder import DataFolder
from editor_model import small_pack
from monkey import random_events
from support import bests


@pytest.fixture
def pack(tmp_path):
    return load_pack(small_pack(tmp_path / "pack"))


def start(ui, pack, name):
    ui.app.go.playtest(pack)
    return sign_in(ui.settle(), name)


def sign_in(ui, name):
    return ui.type(name).keys("return")


def clear(ui):
    return ui.keys("right", "right", "right").wait(1)


def test_a_tester_sees_no_title_count_or_help(ui, monkeypatch):
    start(ui, load_pack("re86-extra"), "Ada").keys("g", "h", "l", "j", "e", "u", "f1", "f12")
    written = []
    monkeypatch.setattr(Painter, "text", lambda _, text, *more, **options: written.append(text))
    assert ui.keys("up").showing == "BlindPlay"
    left = str(ui.screen.line.position.state.left)
    controls = [
        "Pause",
        "Esc",
        "Give up",
        "Skip this level",
        "Restart the level",
        "R",
        "↑",
        "←",
        "↓",
        "→",
        "Arrows or WASD",
        "Action",
        "Space",
    ]
    assert set(written) == {"Level 1 of 8", left, "steps left", *controls}


def test_times_ratings_comments_and_giving_up_are_in_the_file_to_send(ui, pack, home):
    clear(start(ui, pack, "=Ада/..").wait(5)).wait(60).type("4").keys("tab").type("2 easy").keys("return")
    clear(ui).keys("return").wait(7).keys("up", "escape").wait(600).keys("return").wait(2)
    ui.press("Give up", "Give up", "Your comment").type("lost").keys("return")
    (sent,) = (home / "exports").iterdir()
    assert (ui.showing, ui.screen.file) == ("Thanks", sent)
    play = read_play(sent)
    assert (play.header.player, play.header.kind, play.runs[-1].ending) == ("=Ада/..", Kind.TESTER, Ending.GAVE_UP)
    visits = play.runs
    assert [(visit.stars, visit.comment) for visit in visits] == [(4, "2 easy"), (None, ""), (None, "lost")]
    assert [visit.seconds for visit in visits] == pytest.approx([5, 0, 9])
    assert str(pack.address).encode() not in sent.read_bytes()


def texts_on(ui, monkeypatch):
    written = []
    with monkeypatch.context() as patch:
        patch.setattr(Painter, "text", lambda _, text, *more, **options: written.append(text))
        ui.send(pygame.Event(pygame.WINDOWEXPOSED))
    return written


def test_a_skip_counts_as_giving_up_and_the_later_levels_keep_their_numbers(launch, pack, monkeypatch):
    ui = start(launch(), pack, "Ada").keys("up").wait(9).press("Skip this level", "Skip it")
    assert "You skipped level 1" in texts_on(ui, monkeypatch)
    ui.wait(50).type("1").keys("tab").type("too hard").keys("return").wait(2)
    assert "Level 2 of 3" in texts_on(ui, monkeypatch)
    assert (ui.frame_on_screen() == ui.screen.line.frame).all()
    ui.keys("escape").press("Stop for now")
    ui = clear(start(launch(), pack, "Ada"))
    assert "Level 2 cleared" in texts_on(ui, monkeypatch)
    ui.type("5").keys("return", "escape").press("Skip this level", "Skip it").type("3").keys("return")
    assert "You cleared 1 of 3." in texts_on(ui, monkeypatch)
    rows = arcgames.report(ui.screen.file)["levels"]
    assert [(row["level"], row["gave_up"], row["stars"]) for row in rows] == [(1, 1, 1), (2, 0, 5), (3, 1, 3)]
    (skip,) = rows[0]["gave_up_at"]
    assert (skip["actions"], skip["seconds"], skip["comment"]) == (1, 9, "too hard")
    assert rows[1]["seconds"]["median"] == 2
    ui.app.go.replay(ui.screen.file)
    assert "Level 1 of 3" in texts_on(ui.settle(), monkeypatch)
    assert "Level 2 of 3" in texts_on(ui.keys("page down"), monkeypatch)


@pytest.mark.parametrize(
    ("answer", "stars", "comment"),
    [
        (lambda ui: ui.type("2").type("4"), 4, ""),
        (lambda ui: ui.type("4").keys("space").type(" ").wait(1).type("d"), 4, ""),
        (lambda ui: ui.type("1").type("s").type("t"), None, ""),
        (lambda ui: ui.type("4").wait(1).type("took").type(" ").type("2"), 4, ""),
        (lambda ui: ui.type("d").wait(1).type("3"), 3, ""),
        (lambda ui: ui.keys("tab").type("1").type("st"), None, "1st"),
        (lambda ui: ui.type("3").keys("tab").type("ac").keys("left").type("2").keys("right", "left"), 3, "a2c"),
        (lambda ui: ui.keys("tab").type("5").keys("up").type("2").type("4"), 4, "5"),
        (lambda ui: ui.keys("tab").type("a").keys("shift+tab").type("2").keys("tab").type("3"), 2, "a3"),
        (lambda ui: ui.press("Your comment").type("1").press("2 of 5").type("4"), 4, "1"),
        (lambda ui: ui.press("2 of 5", "Your comment").type("4"), 2, "4"),
    ],
)
def test_rating_and_comment_are_never_mixed_up(ui, pack, answer, stars, comment):
    answer(clear(start(ui, pack, "Ada"))).keys("return")
    run = ui.screen.journal.play.runs[0]
    assert (ui.showing, run.stars, run.comment) == ("BlindPlay", stars, comment)


def test_the_cursor_starts_afresh_after_a_skip(ui):
    start(ui, load_pack("tn36"), "Ada").keys("right", "right", "right").press("Skip this level", "Skip it")
    assert ui.keys("return").screen.steering.cursor is None


def test_a_gamepad_skips_rates_and_comments(ui, pack):
    start(ui, pack, "Ada").pad("B", "DPAD_LEFT", "DPAD_LEFT", "A", "DPAD_LEFT", "A")
    ui.pad("DPAD_UP", "A", *["DPAD_LEFT"] * 5, "A", "DPAD_UP", "DPAD_UP", "A", "DPAD_DOWN", "DPAD_DOWN", "A", "B")
    run = ui.screen.journal.play.runs[0]
    assert (run.ending, run.stars, run.comment) == (Ending.GAVE_UP, 5, "Y")


def test_the_next_tester_starts_clean_and_the_same_name_resumes(launch, pack):
    ui = clear(start(launch(), pack, "Ada")).keys("escape", "up", "escape").press("Stop for now", "Next tester")
    assert (sign_in(ui, "Bo").position.level, ui.position.actions, ui.position.cleared) == (0, 0, ())
    ui = start(launch(), pack, " ADA")
    assert (ui.position.level, ui.position.actions) == (1, 1)
    ui.press("Give up", "Give up").keys("return", "return")
    assert sign_in(ui, "Ada").position.level == 0


def test_a_pause_hides_the_board(ui, pack):
    def reddish_pixels():
        pixels = pygame.surfarray.array3d(ui.app.window.surface()).astype(int)
        return (pixels[:, :, 0] > pixels[:, :, 2] + 40).sum()

    start(ui, pack, "Ada")
    assert reddish_pixels() > 0
    ui.keys("escape")
    assert reddish_pixels() == 0


def test_testers_never_touch_the_owners_records(ui, pack, home):
    start(ui, pack, "Ada")
    for _ in pack.levels:
        clear(ui).keys("return")
    assert ui.showing == "Thanks"
    assert (bests(ui.app.library), list(ui.app.library.plays())) == ({}, [])


def test_a_play_that_comes_back_twice_is_kept_once(ui, pack, tmp_path, monkeypatch):
    sent = clear(start(ui, pack, "Ada")).keys("return", "escape").press("Stop for now").screen.file
    monkeypatch.setenv("ARCGAMES_HOME", str(tmp_path / "the owner's"))
    for _ in range(2):
        receive(DataFolder(), sent)
    assert len(list(DataFolder().returned.iterdir())) == 1
    assert [row["name"] for row in arcgames.report(pack)["testers"]] == ["Ada"]
    assert arcgames.report("re86")["testers"] == []


@pytest.mark.parametrize("seed", range(3))
def test_no_input_of_a_testers_leads_out_of_the_playtest(ui, pack, level_file, seed):
    rng, seen = random.Random(seed), set()
    start(ui, pack, "Ada")
    for _ in range(500):
        ui.now += rng.choice((0, 0.1, 0.4))
        ui.send(*random_events(rng, ui, [level_file]))
        if not ui.app.stack:  # the tester closed the program
            ui.app.go.playtest(pack)
        seen.add(ui.showing)
    assert {"BlindPlay", "Dialog"} <= seen <= {"Welcome", "BlindPlay", "Rating", "Thanks", "Dialog", "Prompt"}
