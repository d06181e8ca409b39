import pytest
from PIL import Image

import arcgames
from arcgames.games import GAMES
from games.walk import Walk


@pytest.fixture
def walk(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "walk", Walk())
    path = tmp_path / "walk.yaml"
    path.write_bytes(b"format: 1\ngame: walk\ngoal: 3\n")
    return path


def test_a_third_game_plays_saves_replays_and_exports(launch, walk, home, tmp_path):
    launch().play(walk).keys("left", "right", "up")
    ui = launch().press("Continue")
    assert list(ui.frame_on_screen()[0, :4]) == [5, 11, 5, 14]
    assert ui.keys("right", "right").wait(1).position.cleared == ((0, 4),)
    assert launch().press("Replays", "Play 0").wait(5).screen.head.step.status.name == "WIN"
    (save,) = home.glob("plays/*")
    arcgames.export(save, tmp_path / "walk.jsonl")
    checked = arcgames.verify(tmp_path / "walk.jsonl")
    assert (checked["game"], checked["level_actions"], checked["verified"]) == ("walk", [4], True)
    arcgames.export(walk, tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert gif.n_frames == 4
