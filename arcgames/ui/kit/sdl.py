"""The few calls into SDL that pygame lacks, or makes with every thread stopped."""

import ctypes
import sys
from ctypes import byref, c_float, c_int, c_uint8, c_uint16, c_uint32, c_void_p

import pygame
from pygame import Rect

# Both name the copy that pygame has loaded. Only Windows will not find it by way of pygame's own module.
_sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else sys.modules["pygame.base"].__file__)
_AUDIO, _SIGNED_16_BITS = 0x10, 0x8010


def key_at(scancode: int) -> int:
    """The key code of the key at this place, on the present layout."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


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
