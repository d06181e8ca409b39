import ast
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

import arcgames
from arcgames.engine.actions import LEFT, RIGHT
from arcgames.engine.canvas import blank
from arcgames.engine.fields import Whole
from arcgames.engine.game import Game
from arcgames.games import GAMES

ROOT = Path(arcgames.__file__).parent
LAYERS = ["engine", "games", "records", "workbench", "ui", "cli"]
SOURCES = [path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse((ROOT / path).read_bytes()))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((start + alias.name).split(".") for alias in node.names)


def test_imports_point_one_way():
    assert len(SOURCES) > 50
    for path in SOURCES:
        layer = path.parts[0]
        for name in imports(path):
            assert name[0] != "pygame" or layer == "ui", path
            if name[0] == "arcgames":
                assert LAYERS.index(name[1]) <= LAYERS.index(layer), (path, name)
                if name[1] == "games" and name[2] in GAMES:
                    assert path.parts[:2] in (("games", name[2]), ("games", "__init__.py")), (path, name)


def test_shared_code_never_names_a_game():
    shared = [path for path in SOURCES if path.parts[0] != "games"]
    named = [path for path in shared for node in nodes(path) if isinstance(node, ast.Constant) and node.value in GAMES]
    assert named == []


class Walker(NamedTuple):
    x: int
    left: int
    cleared: bool = False


class Walk(Game):
    """A third game: walk to the goal."""

    name = "walk"
    actions = frozenset({LEFT, RIGHT})
    frame_rate = 10
    fields = {"goal": Whole(1, 63)}  # noqa: RUF012

    def build(self, data, document):
        document.raise_problems()
        return data["goal"]

    def start(self, goal):
        return Walker(0, 10)

    def step(self, goal, state, move):
        x = max(0, state.x + (1 if move.action is RIGHT else -1))
        return Walker(x, state.left - 1, x == goal)

    def draw(self, goal, state):
        canvas = blank(5)
        canvas[goal], canvas[state.x] = 14, 11
        return canvas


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
