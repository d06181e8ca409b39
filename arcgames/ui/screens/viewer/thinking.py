"""An agent's thinking, beside the actions that it led to."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_top
from arcgames.plays.play import Step
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.widgets import Act, Ui

if TYPE_CHECKING:
    from arcgames.ui.app import App

PART_LENGTH, PART_LINES = 10_000, 200  # as much as a dialog lays out at once
LONGEST_RUN = 1000


def draw_thinking(ui: Ui, app: "App", steps: Sequence[Step], index: int, card: FRect) -> None:
    """Draws nothing for a step without any. Pressing the card shows all of it."""
    text = steps[index].reasoning
    if not text:
        return
    ui.plate("Reasoning", card, lambda: _read(app, parts_of(text), 0))
    card = inset(card, 12)
    heading = take_top(card, 18, 4)
    ui.text("Reasoning", heading, 13, theme.MUTED)
    ui.text(place_in_run(steps, index), heading, 13, theme.LINK, "midright")
    ui.paragraph(text, card, theme.SMALL)


def place_in_run(steps: Sequence[Step], index: int) -> str:
    """Which of the actions that one thought led to this is."""
    text = steps[index].reasoning

    def run(nearest_first: Sequence[Step]) -> int:
        return len(list(takewhile(lambda step: step.reasoning == text, nearest_first)))

    before, after = run(steps[max(0, index - LONGEST_RUN) : index][::-1]), run(steps[index : index + LONGEST_RUN])
    return f"action {before + 1} of the {before + after} it led to" if 1 < before + after < LONGEST_RUN else ""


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


def _read(app: "App", parts: list[str], index: int) -> None:
    choices: list[tuple[str, Act | None]] = [("OK", None)]
    title = "Reasoning"
    if len(parts) > 1:
        title += f", part {index + 1} of {len(parts)}"
        for label, by in (("Next part", 1), ("Part before", -1)):
            choices.append((label, partial(_read, app, parts, (index + by) % len(parts))))
    app.push(Dialog(app, title, parts[index], choices))
