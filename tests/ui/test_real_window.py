import subprocess

import pytest

import arcgames
from desktop import COMMAND, Program, can_show_windows, environment, until, virtual_display
from driver import KEYS, solution
from support import line_in

pytestmark = pytest.mark.skipif(not can_show_windows(), reason="needs Linux, Xvfb, xdotool and setxkbmap")


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


@pytest.mark.parametrize("pack", ["tn36", "re86"])
def test_a_whole_game_is_won_by_real_clicks_and_keys(display, home, pack):
    game = arcgames.make(pack)
    with Program(display, "play", pack) as program:
        program.find(game.frame)
        for level in range(1, len(game.pack.levels) + 1):
            until(lambda: program.shows(game.frame), f"level {level}")
            keys = []
            for move in solution(pack, level):
                animated = len(game.step(*move).frames) > 1
                if move.where():
                    program.click(move.x, move.y)
                    keys += ["space"] if animated else []
                else:
                    keys.append(KEYS[move.action.name].title().replace("Space", "space"))
                if keys and (move.where() or game.position.actions == 0 or game.position.status.name == "WIN"):
                    program.xdotool("key", "--delay", 4, *keys)
                    keys = []
            program.xdotool("key", "space", "Return")
        until(lambda: (program.screenshot().max(axis=2) == 0).mean() < 0.2 and not program.shows(game.frame), "results")
    (save,) = home.glob("plays/*.play")
    line = line_in(save)
    assert (line.score, line.position, program.errors) == (100, game.position, "")


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_wasd_work_on_other_layouts_and_a_killed_game_resumes(display, tmp_path, layout):
    subprocess.run(["setxkbmap", layout], env=environment(display), check=True)
    game = arcgames.make("re86")
    with Program(display, "play", "re86", folder=tmp_path) as program:
        program.find(game.frame)
        for keycode, action in ((25, 1), (27, 0), (25, 1), (38, 3), (41, 5), (39, 2), (40, 4)):
            program.xdotool("key", keycode)
            game.step(action)
            until(lambda: program.shows(game.frame), f"action {action}")
    with Program(display, "play", "re86", folder=tmp_path) as program:
        program.find(game.frame)
    assert program.errors == ""


def test_with_no_display_it_says_so_in_one_line(tmp_path):
    bare = {name: value for name, value in environment("").items() if "DISPLAY" not in name}
    done = subprocess.run([*COMMAND, "play", "tn36"], env=bare, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == ["cannot open a window: there is no display; run this in a desktop session"]
