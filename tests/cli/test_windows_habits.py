"""Where Windows' shells and files differ from Unix's, acted out on any system."""

import errno
import io
import json
import os
import sys
from pathlib import Path

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.files import replacing


@pytest.fixture
def levels(tmp_path, level_file):
    folder = tmp_path / "levels [new]"
    folder.mkdir()
    for name in "ba":
        (folder / f"{name}.yaml").write_bytes(level_file.read_bytes() + f"title: Level {name}\n".encode())
    return folder


@pytest.mark.parametrize("pattern", ["*.yaml", "?.yaml"])
def test_wildcards_name_the_same_files_as_a_unix_shell_would(levels, capsys, pattern):
    def files_checked():
        return [json.loads(line)["levels"][0]["title"] for line in capsys.readouterr().out.splitlines()]

    assert main(["check", "--json", str(levels / "a.yaml"), str(levels / "b.yaml")]) == 0
    named = files_checked()
    assert main(["check", "--json", str(levels / pattern)]) == 0
    assert files_checked() == named
    assert named == ["Level a", "Level b"]


def test_a_command_for_one_file_takes_a_wildcard_that_matches_one(levels, capsys):
    assert main(["solve", str(levels / "a*")]) == 0
    assert main(["solve", str(levels / "*.yaml")]) == 1
    assert "this matches 2 files" in capsys.readouterr().err
    assert main(["solve", str(levels / "c*")]) == 1
    assert "c*" in capsys.readouterr().err


def test_a_tilde_is_the_users_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert main(["new", "re86", "~/first.yaml"]) == 0
    assert (tmp_path / "first.yaml").exists()
    assert main(["solve", "~/first.yaml"]) == 0


def test_a_pipe_that_closes_as_on_windows_ends_a_command_quietly(tmp_path, monkeypatch):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

        def fileno(self):
            return spare.fileno()

    assert main(["schema"]) == 0  # so that nothing is imported while the platform is false
    with open(tmp_path / "spare", "wb") as spare, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", ClosedPipe())
        patch.setattr(sys, "stderr", ClosedPipe())
        assert main(["schema"]) == 1


@pytest.mark.parametrize(("refusals", "left"), [(3, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_waited_for_a_moment(tmp_path, monkeypatch, refusals, left):
    path, replace, waits = tmp_path / "held", os.replace, []
    path.write_bytes(b"old")

    def held_for_a_while(source, target):
        if len(waits) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr("arcgames.engine.files._HOLDS_FILES", True)
    monkeypatch.setattr("os.replace", held_for_a_while)
    monkeypatch.setattr("time.sleep", waits.append)
    try:
        with replacing(path) as file:
            file.write(b"new")
    except PermissionError:
        assert left == b"old"
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [left]
    assert sum(waits) < 0.5


@pytest.mark.parametrize("step", ["open", "rename", "unlink"])
def test_a_save_that_is_held_for_a_moment_resumes_whole_and_leaves_no_copy(launch, home, monkeypatch, step):
    launch().play("re86").keys("up", "escape")
    real, refused = getattr(Path, step), set()

    def held_at_first(path, *arguments, **options):
        if path.suffix == ".play" and path not in refused:
            refused.add(path)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr("arcgames.engine.files._HOLDS_FILES", True)
    monkeypatch.setattr(Path, step, held_at_first)
    ui = launch().play("re86").keys("left").settle()
    assert (ui.showing, ui.position.actions, len(list(home.glob("plays/*.play")))) == ("PlayScreen", 2, 1)
    assert refused


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"arcgames {arcgames.__version__}\n"
