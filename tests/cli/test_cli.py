import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.pack import bundled_names
from arcgames.games import GAMES, load_pack


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_help_loads_no_library():
    code = "import sys; from arcgames.cli.arguments import parser; parser().format_help(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pygame", "yaml"} & set(loaded)


def test_solve_prints_json_that_wins(run):
    status, printed = run("solve", "tn36", "--level", 2, "--json")
    (answer,) = json.loads(printed)
    game = arcgames.make("tn36", level=2)
    completed = [game.step(**action).levels_completed for action in answer["actions"]]
    assert (status, answer["level"], answer["shortest"], completed) == (0, 2, True, [1] * 8 + [2])


@pytest.mark.parametrize("name", bundled_names())
def test_stored_shortest_counts_are_what_the_solver_proves(name):
    pack, rows = load_pack(name), arcgames.check(name)
    assert [row.shortest for row in rows] == [level.shortest for level in pack.levels]
    assert [row.errors for row in rows] == [[]] * len(rows)


@pytest.mark.parametrize("name", ["tn36-extra", "re86-extra"])
def test_the_original_packs_draw_no_warning(name):
    assert [warning for row in arcgames.check(name) for warning in row.warnings] == []


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("budget: 20", "budget: 2", 1, "mine.yaml:4: over budget: it takes 3 steps and the budget allows 2"),
        ("[42, 30]", "[33, 30]", 1, "already solved at the start"),
        ("red, at: [42", "blue, at: [42", 1, "no pad gives blue"),
        ("[42, 30]", "[43, 31]", 1, "warning: "),
        ("cross", "crss", 1, "mine.yaml:6: unknown shape 'crss'; did you mean 'cross'?"),
        ("dots:", "pads: [{colour: blue, at: [5, 5]}]\ndots:", 0, "mine.yaml:7: it takes the same 3 actions"),
    ],
)
def test_check_names_what_is_wrong(run, level_file, old, new, status, message):
    level_file.write_bytes(level_file.read_bytes().replace(old.encode(), new.encode()))
    outcome = run("check", level_file, "re86-extra")
    assert outcome[0] == status
    assert message in outcome[1]


@pytest.mark.parametrize("game", GAMES)
def test_new_writes_a_sound_level_and_overwrites_nothing_unasked(run, tmp_path, game):
    path = tmp_path / "new folder" / "уровень.yaml"
    assert run("new", game, path)[0] == 0
    assert "0 errors, 0 warnings" in run("check", path)[1]
    path.write_bytes(b"mine")
    assert run("new", game, path)[0] == 1
    assert path.read_bytes() == b"mine"


@pytest.mark.parametrize("game", GAMES)
def test_generate_writes_the_same_sound_level_in_any_process(run, tmp_path, game):
    command = ["generate", game, "--seed", "7", "--difficulty", "4"]
    assert run(*command, "-o", tmp_path / "a.yaml")[0] == 0
    again = subprocess.check_output([sys.executable, "-m", "arcgames", *command], text=True)
    assert (tmp_path / "a.yaml").read_text(encoding="utf-8") == again
    verdict = run("check", tmp_path / "a.yaml")[1]
    assert "0 errors, 0 warnings" in verdict


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "tn63"], "did you mean 'tn36'?"),
        (["play", "tn36", "--level", "8"], "tn36 has no level 8"),
        (["solve", "missing.yaml"], "missing.yaml: no such pack, folder or file"),
        # Windows reports too long a name as one that is not there.
        (["edit", "x" * 5000], "no such pack" if sys.platform == "win32" else "cannot read it"),
        (["new", "chess", "x.yaml"], "unknown game 'chess'"),
        (["replay", "missing.jsonl"], "missing.jsonl"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gets_a_message(run, arguments, message):
    status, printed = run(*arguments)
    assert status == 1
    assert message in printed


def test_a_clone_runs_as_a_module_though_another_copy_is_installed():
    """Without `site`, nothing of an editable install is there to say where the levels are."""
    libraries = {"PYTHONPATH": sysconfig.get_path("purelib")}
    command = [sys.executable, "-S", "-m", "arcgames", "solve", "tn36", "--level", "1"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], env=os.environ | libraries, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"") and b"7 actions, proved shortest" in ran.stdout
