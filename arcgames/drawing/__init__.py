"""Boards, scenes and charts, for the window and for exports alike. None of it needs a display."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
