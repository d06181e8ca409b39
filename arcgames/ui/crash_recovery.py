"""What the window does about an error that nobody foresaw."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from arcgames import __version__
from arcgames.storage.folder import DataFolder
from arcgames.ui.kit.desktop import show_folder

if TYPE_CHECKING:
    from arcgames.ui.app import App

TITLE = "Something went wrong"
HAD_TO_CLOSE = "arcgames met an error and had to close."
LONGEST_LOG = 1_000_000  # bytes, after which it starts afresh


def write_log(folder: DataFolder, error: Exception) -> Path | None:
    path = folder.path / "errors.log"
    versions = f"arcgames {__version__}, Python {platform.python_version()}, pygame-ce {pygame.__version__}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}  {versions}, {sys.platform}\n"
    entry += "".join(traceback.format_exception(error))
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            if log.tell() > LONGEST_LOG:
                log.truncate(0)
            print(entry, file=log)
    except OSError:
        return None
    return path


def _told(error: Exception, log: Path | None) -> str:
    if log:
        return f"The details are in {log}\nPlease send that file if you report this."
    return f"No log could be written. The error was {error!r}"


def last_words(error: Exception) -> str:
    """For an error that has closed the window, or kept it from opening."""
    text = f"{HAD_TO_CLOSE} {_told(error, write_log(DataFolder(), error))}"
    if not (sys.stderr and sys.stderr.isatty()):  # started by a double click, so nobody would read it there
        with suppress(pygame.error):
            pygame.display.message_box(TITLE, text, "error")
    return text


class Recovery:
    """Closes the screens, which saves their work, and goes on from the first one or from the one for visitors."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.last_time = -inf

    def after(self, error: Exception) -> None:
        """Raises the error again if there is no going on."""
        app = self.app
        nobody_acted = app.router.last_input <= self.last_time
        self.last_time = app.clock()
        unattended = [screen for screen in app.stack if screen.unattended]
        if not app.stack or (nobody_acted and not unattended):
            raise error  # going back did not help
        log = write_log(app.folder, error)
        refuge = unattended[-1] if unattended else app.stack[0]
        app.close_above(refuge)
        saved = app.folder.catch_up()
        if unattended:
            app.toast(f"{TITLE}. Sorry! {_told(error, log).splitlines()[0]}")
            with suppress(Exception):  # it will be logged when it comes again
                refuge.start_over()
            return
        state = "Your play and your work are saved." if saved else "Your latest work will be saved once it can be."
        show = [("Show the log", partial(show_folder, log.parent))] if log else []
        app.ask(TITLE, f"{state}\n\n{_told(error, log)}", [("OK", None), *show])
