"""Where the stand-alone game starts."""

import io
import os
import sys

from arcgames.cli import main


def main_without_console() -> int:
    """A shortcut that names a missing pack must not fail in silence, so what is said goes in a message box."""
    sys.stdout = sys.stderr = said = io.StringIO()
    try:
        status = main()
    except SystemExit as stop:  # from --help, or arguments that make no sense
        status = stop.code if isinstance(stop.code, int) else 1
    text = said.getvalue()
    if text and (status or "pygame" not in sys.modules):  # what a window that ran well said was only progress
        import pygame

        from arcgames.ui.crash_recovery import HAD_TO_CLOSE

        if HAD_TO_CLOSE not in text:  # that has had a box of its own
            pygame.display.message_box("arcgames", text[-2000:], "error" if status else "info")
    return status


if sys.platform == "linux":
    # PyInstaller points this at our libraries, which would break the file manager that we start.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main() if sys.stderr else main_without_console())
