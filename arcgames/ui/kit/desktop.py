"""Asking the desktop to do things."""

import webbrowser
from pathlib import Path
from threading import Thread


def show_folder(folder: Path) -> None:
    """In the system's file manager. Starting one can take a while, so the window does not wait."""
    Thread(target=webbrowser.open, args=(folder.absolute().as_uri(),), daemon=True).start()
