"""Asking things of the desktop."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread


def x11_dots_per_inch() -> float:
    """Desktops publish their scaling as the X resource Xft.dpi, which SDL does not pass on."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = ctypes.c_void_p, ctypes.c_char_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return 96
    whole_dots = (xlib.XGetDefault(display, b"Xft", b"dpi") or b"").partition(b".")[0].strip()
    xlib.XCloseDisplay(display)
    return int(whole_dots) if whole_dots.isdigit() else 96


def show_folder(folder: Path) -> None:
    """In the system's file manager. Starting one can take a while, so the window does not wait."""
    Thread(target=start_file_manager, args=(folder.absolute(),), daemon=True).start()


def start_file_manager(folder: Path) -> None:
    import webbrowser
    from shutil import which
    from subprocess import DEVNULL, run

    if sys.platform != "win32" and (opener := which("open" if sys.platform == "darwin" else "xdg-open")):
        run([opener, folder], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    else:  # on Windows this starts Explorer; elsewhere a browser is better than nothing
        webbrowser.open(folder.as_uri())


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Keeps system libraries from complaining to the terminal about devices that are not there."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # a windowed program may have no stderr
            terminal = os.dup(2)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, 2)
            os.dup2(nowhere.fileno(), 2)
        yield
