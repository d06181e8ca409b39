import inspect
import re
import subprocess
import sys
from pathlib import Path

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
    assert launch().press("Replays", "Play 0").wait(5).screen.cursor.scene.glimpses[0].standing.name == "CLEARED"
    (save,) = home.glob("plays/*")
    arcgames.export(save, tmp_path / "walk.jsonl")
    checked = arcgames.verify(tmp_path / "walk.jsonl")
    assert (checked["game"], checked["level_actions"], checked["verified"]) == ("walk", [4], True)
    arcgames.export(walk, tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert gif.n_frames == 4


def test_a_third_game_is_solved_checked_and_reported_on(launch, walk, home):
    (answer,) = arcgames.solve(walk)
    assert (answer["verdict"], answer["actions"]) == ("shortest", [{"action": "ACTION4"}] * 3)
    (row,) = arcgames.check(walk)
    assert (row.shortest, row.slack, row.errors, row.warnings) == (3, 7, [], [])
    launch().play(walk).keys("left", "right", "right", "right").wait(1)
    (level,) = arcgames.report(list(home.glob("plays/*")))["levels"]
    assert (level["cleared"], level["actions"], level["wasted"]) == (1, 4, 1)


def test_a_game_without_a_generator_says_so(walk):
    with pytest.raises(arcgames.InputError, match="walk has no generator"):
        arcgames.generate("walk", 1)


def test_mypy_rejects_a_state_that_lacks_something(tmp_path):
    pytest.importorskip("mypy")
    source = Path(inspect.getfile(Walk)).read_text(encoding="utf-8")
    (tmp_path / "whole.py").write_text(source, encoding="utf-8")
    for member in ("left", "cleared", "with_left"):
        (tmp_path / f"no_{member}.py").write_text(re.sub(rf"\b{member}\b", "other", source), encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--follow-imports=silent",
        f"--cache-dir={tmp_path / 'cache'}",
        *tmp_path.glob("*.py"),
    ]
    checked = subprocess.run(command, cwd=Path(arcgames.__file__).parents[1], capture_output=True, text=True)
    faults = re.findall(r"(\w+)\.py:\d+: error: .*\[([\w-]+)\]", checked.stdout)
    assert sorted(faults) == [("no_cleared", "type-var"), ("no_left", "type-var"), ("no_with_left", "type-var")]


def test_play_loads_no_explainer_and_no_workshop():
    script = (
        "import sys, arcgames\n"
        "for name in ('tn36', 're86'): arcgames.make(name).step('ACTION6', 1, 1)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    of_games = {name.split(".")[-1] for name in loaded if name.startswith("arcgames.games.")}
    assert "rules" in of_games
    assert not of_games & {"explainer", "explain", "workshop", "solve", "generate", "edit"}
