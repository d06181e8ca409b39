"""An agent's thinking, beside the actions that it led to."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.records.recordings.replay import Replay
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit import theme
from arcgames.ui.kit.layout import inset, take_top
from arcgames.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from arcgames.ui.app import App


def draw_thinking(ui: Ui, app: "App", replay: Replay, index: int, card: FRect, name: str = "Reasoning") -> None:
    """Draws nothing for a step without any. Each card on a screen needs a `name` of its own."""
    text = replay.steps[index].reasoning
    if not text:
        return
    ui.plate(name, card, partial(app.push, Dialog(app, "Reasoning", text)))
    card = inset(card, 12)
    ui.text("Reasoning", take_top(card, 18, 4), 13, theme.MUTED)
    ui.paragraph(text, card, theme.SMALL)
