"""The window."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the router drops that click, alike on every system
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
if sys.platform == "win32":
    os.environ.setdefault("SDL_AUDIODRIVER", "directsound")  # with no output, the default tries for 8 s
if sys.platform == "linux" and os.environ.get("DISPLAY"):
    # X11 can show a surface directly. Going through OpenGL costs 100 MiB and a quarter of a second.
    os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    if os.environ["SDL_VIDEODRIVER"] == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
