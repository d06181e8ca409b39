"""A level's card, with its board and the player's record."""

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.engine.pack import Pack
from arcgames.ui.app import App
from arcgames.ui.kit.stars import draw_stars
from arcgames.ui.kit.widgets import Ui

ACROSS, DOWN = 4, 2


def draw_level_card(ui: Ui, app: App, pack: Pack, index: int, card: FRect) -> None:
    """Pressing it plays the level."""
    level = pack.levels[index]
    goals, record = app.counts.goals(pack, index), app.counts.record(level)
    ui.plate(f"Level {index + 1}", card, lambda: app.go.play(pack, index))
    inner = card.inflate(-24, -16)
    row = take_top(inner, 22, 2)
    if goals.by_a_secret(record):
        ui.text("◆", take_right(row, 14, 2), 14, theme.LINK, "center")
    draw_stars(ui, take_right(row, 52, 4), goals.stars(record))
    ui.text(f"{index + 1}  {level.title}" if level.title else f"Level {index + 1}", row, 15)
    estimated = goals.par and not (level.par or level.human)
    figures = (
        ("Best", record and (record.best or "with help")),
        ("Par", f"~{goals.par}" if estimated else goals.par),
        ("Fewest", goals.fewest),
    )
    for (caption, value), place in zip(figures, grid(take_bottom(inner, 36, 2), len(figures), 1, 0)):
        ui.text(caption, take_top(place, 16, 0), 13, theme.MUTED, "center")
        ui.text(str(value or "–"), place, 13 if value == "with help" else theme.BODY, align="center")
    Board(ui, inner).show(level.opening())
