"""Pipes that close, links that loop, signals, and other programs that write meanwhile."""

import os
import signal
import subprocess
import sys

import pytest

import arcgames
from arcgames.cli import main

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and links")


@pytest.mark.parametrize("arguments", ["--help", "schema", "solve tn36 --level 1 --json", "generate re86", "check x"])
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "arcgames", *arguments.split()]
    said = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True).stderr
    os.close(writing)
    assert "Error" not in said


@posix_only
@pytest.mark.parametrize("suffix", ["", ".yaml", ".jsonl", ".play", ".png"])
@pytest.mark.parametrize(
    "arguments",
    [
        *(f"{command} LOOP" for command in ("check", "solve", "verify", "report", "play", "edit", "replay")),
        "export LOOP -o a.gif",
        "export tn36 -o LOOP/a.png",
        "new re86 LOOP",
        "new re86 LOOP/a.yaml",
    ],
)
def test_a_loop_of_links_gets_a_message(tmp_path, monkeypatch, capsys, arguments, suffix):
    monkeypatch.chdir(tmp_path)
    os.symlink(f"loop{suffix}", f"loop{suffix}")
    assert main(arguments.replace("LOOP", f"loop{suffix}").split()) == 1
    assert "loop" in capsys.readouterr().err


@posix_only
def test_a_data_folder_that_is_a_loop_of_links_still_plays(launch, home):
    home.symlink_to(home)
    assert launch().play("re86").keys("return", "up").position.actions == 1


def test_a_file_that_appears_during_an_export_is_kept(tmp_path):
    path = tmp_path / "a.gif"
    with pytest.raises(arcgames.InputError, match="already exists"):
        arcgames.export("tn36", path, level=1, progress=lambda _: path.write_bytes(b"theirs"))
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"theirs")]


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stopped_export_leaves_nothing(tmp_path, name):
    command = [sys.executable, "-m", "arcgames", "export", "re86", "--scale", "32", "-o", tmp_path / "a.gif"]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            pass
        process.send_signal(getattr(signal, name))
    assert (process.returncode, list(tmp_path.iterdir())) == (128 + getattr(signal, name), [])


@posix_only
def test_an_export_under_nohup_outlives_its_terminal(tmp_path):
    path = tmp_path / "a.gif"
    command = ["nohup", sys.executable, "-m", "arcgames", "export", "re86", "--level", "1", "--scale", "32", "-o", path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            pass
        process.send_signal(signal.SIGHUP)
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [path])


def test_a_command_runs_without_a_console(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["new", "re86", str(tmp_path / "a.yaml")]) == 0
