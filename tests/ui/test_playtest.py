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
    clear(start(ui, pack, "=Ада/..").wait(5)).wait(60).type("4").type("2 easy").keys("return")
    clear(ui).keys("return").wait(7).keys("up", "escape").wait(600).keys("return").wait(2)
    ui.press("Give up", "Give up").type("lost").keys("return")
    (sent,) = (home / "exports").iterdir()
    assert (ui.showing, ui.screen.file) == ("Thanks", sent)
    play = read_play(sent)
    assert (play.header.player, play.header.kind, play.runs[-1].ending) == ("=Ада/..", Kind.TESTER, Ending.GAVE_UP)
    visits = play.runs
    assert [(visit.stars, visit.comment) for visit in visits] == [(4, "2 easy"), (None, ""), (None, "lost")]
    assert [visit.seconds for visit in visits] == pytest.approx([5, 0, 9])
    assert str(pack.address).encode() not in sent.read_bytes()


def test_the_next_tester_starts_clean_and_the_same_name_resumes(launch, pack):
    ui = clear(start(launch(), pack, "Ada")).keys("escape", "up", "escape").press("Stop for now", "Next tester")
    assert sign_in(ui, "Bo").position[:1] + ui.position[3:] == (0, 0, ())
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
