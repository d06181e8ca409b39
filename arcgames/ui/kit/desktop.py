"""What pygame cannot ask of SDL or of the desktop, or asks with every thread stopped."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import byref, c_float, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from math import ceil
from pathlib import Path
from threading import Thread

import pygame
from pygame import Rect

# Both name the copy that pygame has loaded. Only Windows will not find it by way of pygame's own module.
_sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else sys.modules["pygame.base"].__file__)
_AUDIO, _SIGNED_16_BITS = 0x10, 0x8010


def key_at(scancode: int) -> int:
    """The key code of the key at this place, on the present layout."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def has_joystick() -> bool:
    return bool(_sdl.SDL_NumJoysticks() > 0)


def wait_for_event(seconds: float) -> None:
    """The event stays in the queue. pygame.event.wait polls every millisecond, which takes over 1% of a core."""
    _sdl.SDL_WaitEventTimeout(None, ceil(seconds * 1000))


def usable_area() -> Rect:
    """The main screen without its task bar, dock or menu bar."""
    area = (c_int * 4)()
    failed = _sdl.SDL_GetDisplayUsableBounds(0, area)
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0]) if failed else Rect(*area)


def dots_per_inch() -> float:
    dots = c_float(96)
    _sdl.SDL_GetDisplayDPI(0, None, byref(dots), None)
    return dots.value


class _AudioSpec(ctypes.Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        ("freq", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


def open_speaker(rate: int) -> int:
    """A device for one channel of 16-bit samples, or 0 if there is none. This can take seconds."""
    if _sdl.SDL_InitSubSystem(_AUDIO):
        return 0
    wanted = _AudioSpec(freq=rate, format=_SIGNED_16_BITS, channels=1, samples=512)
    speaker = int(_sdl.SDL_OpenAudioDevice(None, 0, byref(wanted), None, 0))
    if speaker:
        _sdl.SDL_PauseAudioDevice(speaker, 0)
    else:
        _sdl.SDL_QuitSubSystem(_AUDIO)
    return speaker


def close_speaker(speaker: int) -> None:
    _sdl.SDL_CloseAudioDevice(speaker)
    _sdl.SDL_QuitSubSystem(_AUDIO)


def bytes_unplayed(speaker: int) -> int:
    return int(_sdl.SDL_GetQueuedAudioSize(speaker))


def play_instead(speaker: int, samples: bytes) -> None:
    _sdl.SDL_ClearQueuedAudio(speaker)
    _sdl.SDL_QueueAudio(speaker, samples, len(samples))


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
