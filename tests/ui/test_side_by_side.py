import av
import numpy as np
import pygame
import pytest
from PIL import Image

from arcgames.cli import main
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
    return [lane.name for lane in next(s for s in ui.app.stack if hasattr(s, "lanes")).lanes]


def place(ui):
    scene = ui.screen.cursor.scene
    return scene.round.level + 1, [glimpse.actions for glimpse in scene.glimpses]


def test_dropped_recordings_play_to_the_end_and_can_be_sought(both):
    assert (names(both), place(both)) == (["ada", "bot"], (1, [0, 0]))
    assert place(both.keys("space").wait(1.4)) == (1, [3, 3])
    assert (place(both.wait(60)), both.screen.playing) == ((2, [36, 0]), False)
    keys = ("page up", "page up", "right", "page down", "left")
    assert [place(both.keys(key)) for key in keys] == [(2, [0, 0]), (1, [0, 0]), (1, [1, 1]), (2, [0, 0]), (1, [20, 4])]
    assert place(both.drag(both.screen.timeline.midleft, (2000, 0))) == (2, [36, 0])


def test_real_time_is_one_key_away(both):
    assert place(both.keys("t", "space").wait(11.5)) == (1, [10, 1])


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
    for keys in (["up"], ["down", "down"]):
        ui.play("re86", practice=len(keys) > 1).keys(*keys, "escape", "escape")
    ui.press("Replays", "Tick 1", "Tick 0", "Side by side").wait(0.3).press("Plays and names")
    assert names(ui) == ["Player", "Player 2"]
    ui.press("Add a file", "File ada.jsonl").wait(0.3).press("Add the shortest solution").wait(0.3)
    assert "Add a file" not in ui.controls()
    assert "only 4 plays" in ui.drop(two[1]).screen.text
    ui.press("OK", "Remove 2").drop(two[1]).wait(0.3).press("Rename 1").type("Me").keys("return").press("Done")
    assert (ui.showing, names(ui)) == ("SideBySide", ["Me", "ada", "Shortest", "bot"])


def test_the_viewer_puts_the_shortest_or_an_own_play_beside_its_play_on_the_same_level(ui, two):
    ui.play("tn36").click(ui.at(0, 0)).keys("escape", "escape")
    ui.drop(two[0]).wait(0.3).keys("home", "page down", "c", "return").wait(0.3)
    assert "no level in common" in ui.press("Add one of my plays", "Play 0").wait(0.3).screen.text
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
        ui.keys("x").press("Video or GIF", *look, "GIF").wait(0.3).press("Close")
    sizes = set()
    for path in (home / "exports").iterdir():
        with Image.open(path) as gif:
            sizes.add(gif.size)
    assert sizes == {(512, 512), (1280, 720)}


def test_replays_shows_a_score_only_against_human_baselines(ui, level_file):
    ui.play(level_file).keys("up", "escape", "escape").play("re86").keys("up", "escape", "escape")
    assert [play.score is not None for play, _ in ui.press("Replays").screen.plays] == [True, False]


def test_the_command_opens_several_plays(two, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: (shown.append(app.screen), app.close()))
    assert main(["replay", *map(str, two), "--name", "Ada", "--real-time"]) == main(["replay", str(two[0])]) == 0
    together, alone = shown
    assert ([lane.name for lane in together.lanes], together.cursor.timeline.real_time) == (["Ada", "bot"], True)
    assert type(alone).__name__ == "Viewer"


def test_a_list_that_names_no_game_is_asked_about(both, tmp_path):
    (tmp_path / "steps.json").write_text("[1, 2, 1]", encoding="utf-8")
    both.keys("c").drop(tmp_path / "steps.json").wait(0.3)
    row = [pack.title for pack in both.screen.packs].index("re86") + 1
    both.press(f"Pack {row}").wait(0.3).press("Done")
    assert (names(both), place(both.keys("right"))) == (["ada", "bot", "steps"], (1, [1, 1, 1]))
