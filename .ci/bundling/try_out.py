"""Uses an archive, or an installed program, as a player would: the command line, then a real window."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import arcgames

sys.path.append(str(Path(__file__).resolve().parents[2] / "tests"))
from desktop import Program, until, virtual_display

ROOT = Path(__file__).resolve().parents[2]


class Installed:
    """The programs under test, run in an empty folder with no Python on the path."""

    def __init__(self, source: Path, scratch: Path, wine: bool) -> None:
        self.folder = scratch / "my files é"
        self.folder.mkdir()
        self.licences = None
        console = window = source
        if source.suffix != ".exe":
            console, window, self.licences = unpack(source, scratch / "my games é")
        starter = [shutil.which("wine")] if wine else []
        self.console, self.window = [*starter, str(console)], [*starter, str(window)]
        self.drive = "Z:" if wine else ""
        dropped = ("PYTHON", "SDL_", "VIRTUAL_ENV", "WINEPATH") if self.licences else ("SDL_",)
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
        self.environment["ARCGAMES_HOME"] = self.drive + str(scratch / "home")
        if not wine:  # Wine's starter is a shell script, and Wine passes on no path of ours
            self.environment["PATH"] = str(self.folder)

    def run(self, *arguments: str, status: int = 0) -> str:
        command = [*self.console, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, input=b"", capture_output=True)
        said = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == status and "Traceback" not in said, f"{arguments} gave {done.returncode}:\n{said}"
        return said


class Window(Program):
    """Leaving the block kills the program, with no chance to save."""

    def __init__(self, installed: Installed, display: str, *arguments: str) -> None:
        self.display, self.place, self.window = display, None, None
        environment = installed.environment | {"DISPLAY": display}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*installed.window, *arguments], env=environment, cwd=installed.folder, **pipes)

    def own_window(self) -> int:
        x, y, _ = self.place
        return int(self.xdotool("mousemove", x - 2, y - 2, "getmouselocation").split(b"window:")[1])

    def __exit__(self, *error: object) -> None:
        if self.window:  # on Windows, what pip installs is a launcher, and the game is its child
            os.kill(int(self.xdotool("getwindowpid", self.window)), signal.SIGKILL)
        super().__exit__(*error)
        assert "Traceback" not in self.errors, self.errors


def unpack(archive: Path, into: Path) -> tuple[Path, Path, Path]:
    """Returns the command line's program, the window's, and the licences."""
    if "macos" in archive.name:
        subprocess.run(["ditto", "-x", "-k", archive, into], check=True)
        inside = into / "arcgames.app" / "Contents"
        return inside / "MacOS/arcgames", inside / "MacOS/arcgames", inside / "Resources/LICENSES.txt"
    shutil.unpack_archive(archive, into)
    inside = into / "arcgames"
    if "windows" in archive.name:
        return inside / "arcgames-cli.exe", inside / "arcgames.exe", inside / "LICENSES.txt"
    return inside / "arcgames", inside / "arcgames", inside / "LICENSES.txt"


def try_command_line(installed: Installed) -> None:
    run = installed.run
    assert "COMMAND" in run("--help")
    assert arcgames.__version__ in run("--version")
    for game in ("tn36", "re86"):
        run("new", game, f"{game}-new.yaml")
        run("generate", game, "--seed", "1", "--difficulty", "1", "-o", f"{game}-made.yaml")
        run("check", f"{game}-new.yaml", f"{game}-made.yaml")
    # By the checkout's own list, since an installed copy would lack the same files as the archive.
    for pack in ROOT.glob("levels/*/pack.yaml"):
        run("export", pack.parent.name, "-o", f"{pack.parent.name}.zip")
    for rival in ROOT.glob("assets/rivals/*/*.json"):
        run("export", f"{rival.parent.name}/{rival.stem}", "-o", f"{rival.parent.name}-{rival.stem}.png")
    for name in ("won.jsonl", "won.gif", "won.png"):
        run("export", "re86", "--level", "1", "-o", name)
    run("verify", "won.jsonl")
    run("report", "won.jsonl", "-o", "report.png")
    run("report", "won.jsonl", "-o", "report.xlsx")
    for name in ("won.gif", "won.png", "report.png"):
        with Image.open(installed.folder / name) as picture:
            assert np.asarray(picture.convert("RGB")).std() > 10, f"{name} is blank"
    assert "missing.yaml" in run("check", "missing.yaml", status=1)
    if installed.licences:
        assert "the stand-alone game cannot write MP4" in run("export", "won.jsonl", "-o", "won.mp4", status=1)


def try_window(installed: Installed, display: str) -> None:
    game = arcgames.make("re86")
    with Window(installed, display, "play", "re86") as window:
        window.find(game.frame)
        for key, action in (("Up", 1), ("a", 3), ("space", 5), ("Down", 2)):
            window.xdotool("key", key)
            game.step(action)
            until(lambda: window.shows(game.frame), f"the frame after {key}")
    with Window(installed, display, "play", "re86") as window:
        window.find(game.frame)

    level = installed.folder / "tn36-new.yaml"
    game = arcgames.make(level)
    with Window(installed, display, installed.drive + str(level)) as window:
        window.find(game.frame)
        click = arcgames.solve(level)[0]["actions"][0]
        window.click(click["x"], click["y"])
        game.step(**click)
        until(lambda: window.shows(game.frame), "the frame after a click")

    game = arcgames.make("re86")
    for action in arcgames.solve("re86", 1)[0]["actions"]:
        frames = game.step(**action).frames
    with Window(installed, display, installed.drive + str(installed.folder / "won.jsonl")) as window:
        window.find(frames[-2])  # it ends on the cleared board; the last frame opens the next level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="an archive from dist/, or the arcgames.exe that pip installed")
    parser.add_argument("--wine", action="store_true", help="run it under Wine, on the display that Wine has")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        installed = Installed(options.source.resolve(), Path(scratch), options.wine)
        if installed.licences:
            text = installed.licences.read_text(encoding="utf-8")
            for words in ("2026 ARC Prize Foundation", "Python Software Foundation", "OPEN FONT LICENSE", "LESSER"):
                assert words in text, f"the licences lack {words}"
        try_command_line(installed)
        print("The command line works.", flush=True)
        if sys.platform != "linux":
            print("The window is not tested: that takes Xvfb and xdotool, on Linux.")
            return
        with nullcontext(os.environ["DISPLAY"]) if options.wine else virtual_display() as display:
            try_window(installed, display)
        print("The window plays, resumes after a kill, and opens a level and a recording.")


if __name__ == "__main__":
    main()
