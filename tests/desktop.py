"""The program in a real window under Xvfb, seen through screenshots and worked by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

from arcgames.engine.palette import RGB

WIDTH, HEIGHT = 1296, 848  # the first window is then 1280×800, in the top left corner of a white screen
COMMAND = [os.environ["ARCGAMES_COMMAND"]] if "ARCGAMES_COMMAND" in os.environ else [sys.executable, "-m", "arcgames"]


def can_show_windows():
    """In CI on Linux, a missing tool is a failure and no reason to skip."""
    has_tools = all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap")))
    return sys.platform == "linux" and (has_tools or bool(os.environ.get("CI")))


@contextmanager
def virtual_display(width=WIDTH, height=HEIGHT):
    arguments = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-wr",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{width}x{height}x24",
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def environment(display):
    return {name: value for name, value in os.environ.items() if not name.startswith("SDL_")} | {"DISPLAY": display}


def until(look, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.005)
    return found


class Program:
    def __init__(self, display, *arguments, folder=None):
        self.display = display
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)], env=environment(display), stderr=subprocess.PIPE, cwd=folder
        )
        self.place = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.errors = self.process.communicate()[1].decode()

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *map(str, arguments)], env=environment(self.display), timeout=30)

    def screenshot(self):
        assert self.process.poll() is None, self.process.stderr.read().decode()
        return np.asarray(ImageGrab.grab(xdisplay=self.display))

    def find(self, frame):
        """Wait for the frame, and learn where it is from its black pixels. Then take the keyboard."""

        def look():
            ys, xs = (self.screenshot()[4:-4, 4:-4].max(axis=2) == 0).nonzero()
            self.place = (xs.min() + 4, ys.min() + 4, (xs.max() + 1 - xs.min()) // 64) if len(xs) else None
            return self.place and self.shows(frame)

        until(look, "the opening frame")
        self.window = self.own_window()
        self.xdotool("windowfocus", "--sync", self.window)
        time.sleep(0.3)  # SDL ignores input for a moment after it gains the focus

    def own_window(self):
        return int(self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()[-1])

    def shows(self, frame):
        """Whether every pixel of the window's frame is right."""
        x, y, scale = self.place
        wanted = np.array(RGB, np.uint8)[frame].repeat(scale, 0).repeat(scale, 1)
        return np.array_equal(self.screenshot()[y : y + 64 * scale, x : x + 64 * scale], wanted)

    def click(self, column, row):
        x, y, scale = self.place
        self.xdotool("mousemove", x + column * scale + scale // 2, y + row * scale + scale // 2, "click", 1)
