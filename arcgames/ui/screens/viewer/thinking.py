"""Reading all of an agent's thinking."""

from functools import partial

from arcgames.ui.app import App
from arcgames.ui.dialogs import Choice

PART_LENGTH, PART_LINES = 10_000, 200  # as much as a dialog lays out at once


def read_thinking(app: App, text: str) -> None:
    _read(app, parts_of(text), 0)


def parts_of(text: str) -> list[str]:
    """Cut at the end of a line, or else of a word."""
    parts = []
    while text:
        part = "".join(text[:PART_LENGTH].splitlines(keepends=True)[:PART_LINES])
        if len(part) < len(text):
            part = part[: part.rfind("\n") + 1 or part.rfind(" ") + 1 or None]
        parts.append(part.rstrip())
        text = text[len(part) :]
    return parts


def _read(app: App, parts: list[str], index: int) -> None:
    choices: list[Choice] = [("OK", None)]
    title = "Thinking"
    if len(parts) > 1:
        title += f", part {index + 1} of {len(parts)}"
        for label, by in (("Next part", 1), ("Part before", -1)):
            choices.append((label, partial(_read, app, parts, (index + by) % len(parts))))
    app.ask(title, parts[index], choices)
