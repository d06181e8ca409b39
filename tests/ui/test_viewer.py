import av
import numpy as np
import pygame
import pytest
from PIL import Image

import arcgames
from arcgames.cli import main
from arcgames.drawing.chart import totals_of
from arcgames.engine.actions import DOWN, UP, Move
from arcgames.playback.lanes import Standing
from arcgames.ui.app import App
from small_plays import recording, solved


@pytest.fixture
def two(tmp_path):
    return [
        recording(tmp_path / "ada.jsonl", "re86", solved("re86", 1, 2), gap=1),
        recording(tmp_path / "bot.jsonl", "re86", [Move(UP), Move(DOWN)] * 2, gap=9, thinking="Try up"),
    ]


def drop_together(ui, paths):
    return ui.send(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths)).wait(0.3)


@pytest.fixture
def both(ui, two):
    return drop_together(ui, two).press("Watch side by side").wait(0.3).keys("home")


def names(ui):
    return [lane.name for lane in next(s for s in ui.app.stack if hasattr(s, "timeline")).timeline.lanes]


def place(ui):
    scene = ui.screen.cursor.scene
    return scene.round.level + 1, [glimpse.actions for glimpse in scene.glimpses]


def test_dropped_recordings_play_to_the_end_and_can_be_sought(both):
    assert (names(both), place(both)) == (["ada", "bot"], (1, [0, 0]))
    assert place(both.keys("space").wait(1.4)) == (1, [3, 3])
    assert (place(both.wait(60)), both.screen.playing) == ((2, [36, 0]), False)
    keys = ("page up", "page up", "right", "page down", "left")
    assert [place(both.keys(key)) for key in keys] == [(2, [0, 0]), (1, [0, 0]), (1, [1, 1]), (2, [0, 0]), (1, [20, 4])]
    assert place(both.drag(both.screen.controls.track.midleft, (2000, 0))) == (2, [36, 0])


def test_real_time_is_one_key_away(both):
    assert place(both.keys("r", "space").wait(11.5)) == (1, [10, 1])


def test_a_clicker_plays_a_level_at_a_time_with_no_controls_in_view(both):
    assert both.keys("f5").controls() == {} and both.app.window.fullscreen
    assert place(both.wait(20)) == (1, [0, 0])
    assert place(both.keys("page down").wait(0.4)) == (1, [3, 3])
    assert place(both.wait(60)) == (1, [20, 4])
    assert place(both.keys("page down").wait(20)) == (2, [0, 0])
    both.keys("page down", "page down")
    assert [glimpse.standing for glimpse in both.screen.cursor.scene.glimpses] == [Standing.CLEARED, Standing.OUT]
    assert [place(both.keys("page up")) for _ in range(4)] == [(2, [0, 0]), (1, [20, 4]), (1, [0, 0]), (1, [0, 0])]
    assert "Present" in both.keys("escape").controls() and not both.app.window.fullscreen


def test_the_presenters_view_is_what_is_exported(both, home):
    both.keys("x").press("Size", "Size", "Picture").wait(0.3).press("Close")
    both.keys("p").resize((1024, 768)).keys("end").wait(20)
    with Image.open(next((home / "exports").iterdir())) as exported:
        assert np.array_equal(exported, pygame.surfarray.array3d(both.app.window.surface()).swapaxes(0, 1))


def test_from_replays_to_four_named_plays_with_no_terminal(ui, two):
    ui.play("re86").keys("up", "escape").press("Start over", "Start over").keys("down", "down", "escape", "escape")
    ui.press("Replays", "Tick 1", "Tick 0", "Side by side").wait(0.3).press("Line-up")
    assert names(ui) == ["Player", "Player 2"]
    ui.press("Add a file", "File ada.jsonl").wait(0.3).press("Add the shortest solution").wait(0.3)
    assert "Add a file" not in ui.controls()
    assert "only 4 plays" in ui.drop(two[1]).screen.text
    ui.press("OK", "Remove 2").drop(two[1]).wait(0.3).press("Rename 1").type("Me").keys("return").press("Done")
    assert (ui.showing, names(ui)) == ("Viewer", ["Me", "ada", "Shortest", "bot"])


def test_the_viewer_puts_the_shortest_or_an_own_play_beside_its_play_on_the_same_level(ui, two):
    ui.play("tn36").click(ui.at(0, 0)).keys("escape", "escape")
    ui.drop(two[0]).wait(0.3).keys("home", "page down", "c", "return").wait(0.3)
    assert "no level in common" in ui.press("Add from Replays", "Play 0").wait(0.3).screen.text
    assert (names(ui.press("OK", "Done")), place(ui)) == (["ada", "Shortest"], (2, [0, 0]))


def test_the_window_exports_a_range_as_video(both, home):
    both.keys("x").press("Part", "Part", "To action").type("5").keys("return").press("MP4 video").wait(0.3)
    (path,) = (home / "exports").iterdir()
    with av.open(path) as video:
        assert (video.streams[0].frames, video.streams[0].width) == (95, 1280)
    assert str(path) in both.screen.text


def test_one_play_is_exported_bare_unless_asked(ui, two, home):
    ui.drop(two[1]).wait(0.3)
    for look in ([], ["Look"]):
        ui.keys("x").press(*look, "GIF").wait(0.3).press("Close")
    sizes = set()
    for path in (home / "exports").iterdir():
        with Image.open(path) as gif:
            sizes.add(gif.size)
    assert sizes == {(512, 512), (1280, 720)}


def test_replays_shows_a_score_only_against_human_baselines(ui, level_file):
    ui.play(level_file).keys("up", "escape", "escape").play("re86").clear("re86", 1).keys("escape", "escape")
    assert ["score" in row.result for row in ui.press("Replays").screen.own] == [True, False]


def test_the_command_opens_several_plays(two, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: (shown.append(app.screen), app.close()))
    assert main(["replay", *map(str, two), "--name", "Ada", "--real-time"]) == main(["replay", str(two[0])]) == 0
    together, alone = shown
    assert ([lane.name for lane in together.timeline.lanes], together.cursor.timeline.real_time) == (
        ["Ada", "bot"],
        True,
    )
    assert type(alone).__name__ == "Viewer"


def test_a_name_given_for_an_export_stays_in_the_talk(both):
    both.press("Line-up", "Remove 2", "Done", "Export", "Look", "Name").type("Beta").keys("return")
    assert [talk.names for talk in both.app.go.talks.listed()] == [["Beta"]]


def test_taking_over_asks_whose_board(both):
    both.keys("right", "t")
    assert [label for label, _ in both.screen.options] == ["ada", "bot"]
    assert both.pick("bot").screen.line.moves == [Move(UP)]


def test_a_list_that_names_no_game_is_asked_about(both, tmp_path):
    (tmp_path / "steps.json").write_text("[1, 2, 1]", encoding="utf-8")
    both.keys("c").drop(tmp_path / "steps.json").wait(0.3)
    both.pick("re86 ·").wait(0.3).press("Done")
    assert (names(both), place(both.keys("right"))) == (["ada", "bot", "steps"], (1, [1, 1, 1]))


def test_a_talk_ends_on_its_totals_and_no_button_of_a_clicker_loses_the_place(both):
    both.keys("f5", "page down", "page down", "page down", "page down").wait(0.3)
    before = place(both)
    assert pygame.transform.average_color(both.keys("b").app.window.surface())[:3] == (0, 0, 0)
    assert place(both.keys("page down", ".", ".", "escape", "f5")) == before and both.screen.presenting
    assert both.keys("page down", "page down", "page down").screen.on_totals
    assert totals_of(both.screen.timeline) == [
        ("ada", "2 of 2", "56", "8.3"),
        ("bot", "0 of 2", "4", "0.0"),
        ("Human baseline", "2 of 2", "68", "100.0"),
    ]


def test_a_line_up_is_kept_as_it_is_made_and_outlives_its_files(launch, two):
    ui = drop_together(launch(), two).press("Watch side by side").wait(0.3)
    ui.press("Line-up", "Rename 2").keys("ctrl+a").type("An AI").keys("return").press("To level ‹", "Done").keys("g")
    for path in two:
        path.unlink()
    ui = launch().press("Replays", "Talk 0").wait(0.3).keys("end")
    assert (names(ui), place(ui), ui.screen.look.chart) == (["ada", "An AI"], (1, [20, 4]), False)
    assert ui.screen.cursor.scene.glimpses[1].thinking == "Try up 4"


def test_removing_a_talk_leaves_the_plays_that_another_has(both, home, two):
    drop_together(both.keys("escape"), two[::-1]).press("Watch side by side").wait(0.3).keys("escape")
    assert names(both.press("Replays", "Remove talk 0", "Remove", "Talk 0").wait(0.3)) in (
        ["ada", "bot"],
        ["bot", "ada"],
    )
    both.keys("escape").press("Remove talk 0", "Remove")
    assert list((home / "talks").iterdir()) == []


def test_two_presses_start_a_talk_from_a_fresh_install(ui):
    ui.press("Replays", "Present 0").wait(0.3)
    assert ui.screen.presenting and len(names(ui)) == 3
    assert [bool(play.header.credit) for play in ui.screen.timeline.plays] == [True, True, False]


def test_the_export_form_remembers_its_choices(launch, two):
    drop_together(launch(), two).press("Watch side by side").wait(0.3).keys("x").press("Size", "Speed ›")
    form = drop_together(launch(), two).press("Watch side by side").wait(0.3).keys("x").screen
    assert (form.size, form.speed) == ((1920, 1080), 2)


def test_replay_takes_levels_and_rivals(monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: (shown.append(app.screen.timeline), app.close()))
    assert main(["replay", "tn36/duck", "tn36/pro-long", "--levels", "2-3"]) == 0
    assert [each.level for each in shown[0].rounds] == [1, 2]


def test_the_open_screen_starts_where_a_file_was_last_opened(launch, tmp_path):
    (tmp_path / "far").mkdir()
    path = recording(tmp_path / "far" / "ada.jsonl", "re86", solved("re86", 1))
    launch().press("Studio", "Open").type(str(path)).keys("return").wait(0.3)
    assert "File ada.jsonl" in launch().press("Studio", "Open").wait(0.3).controls()


def test_a_real_time_export_says_its_length_first_and_cuts_long_waits_short(tmp_path):
    path, said = recording(tmp_path / "slow.jsonl", "re86", [Move(UP), Move(DOWN)], gap=3600), []
    arcgames.export(path, tmp_path / "slow.mp4", real_time=True, size=(640, 480), forecast=said.append)
    with av.open(tmp_path / "slow.mp4") as video:
        seconds = video.duration / av.time_base
    assert seconds < 20 and said == [f"It will last 0:{round(seconds):02}, with 2 long waits cut short."]
