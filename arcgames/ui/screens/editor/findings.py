"""How the checks' findings are put to the designer."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.errors import count, sentence
from arcgames.engine.level import Level
from arcgames.engine.verdict import IMPOSSIBLE, SHORTEST
from arcgames.engine.workshop import Remark
from arcgames.plays.play import Kind, play_of_route
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Ui
from arcgames.workbench.findings import Review
from arcgames.workbench.luck import percent
from arcgames.workbench.routes import Bypass

if TYPE_CHECKING:
    from arcgames.ui.screens.editor.screen import Editor

_LINE = 17.6


def headline(level: Level, review: Review | None) -> tuple[str, Colour]:
    if review is None:
        return "Solving…", theme.MUTED
    verdict = review.verdict
    if level.game.workshop.solved_at_start(level.puzzle):
        return "✗ Already solved", theme.BAD
    if verdict.kind is SHORTEST:
        text = f"Shortest {len(verdict.moves)}, slack {level.start.left - len(verdict.moves)}"
        return (f"✗ {text}", theme.BAD) if review.errors else (f"✓ {text}", theme.GOOD)
    if verdict.moves:
        return f"Found {len(verdict.moves)}, unproved", theme.GOLD
    return f"✗ {'Cannot be cleared' if verdict.kind is IMPOSSIBLE else verdict.limit.capitalize()}", theme.BAD


def remarks(review: Review) -> list[tuple[Remark, Colour]]:
    return [*((each, theme.BAD) for each in review.errors), *((each, theme.GOLD) for each in review.warnings)]


def _figures(review: Review) -> list[tuple[str, str, str]]:
    """Each with its name and what it means."""
    figures = []
    if review.intended:
        figures.append(("Solution", str(len(review.intended)), "the actions in the route that you kept"))
    if review.taught:
        actions = str(len(review.taught.route)) if review.taught.route else "no way"
        figures.append(("Taught", actions, "the fewest actions that use only what the player has been shown"))
    if review.luck:
        figures.append(("Luck", percent(review.luck.share), "the share of random attempts that clear the level"))
    return figures


def show_details(app: App, level: Level, review: Review) -> None:
    figures = "\n".join(f"{name} {value}: {meaning}." for name, value, meaning in _figures(review))
    parts = [*(sentence(remark.text) for remark, _ in remarks(review)), figures]
    app.ask(headline(level, review)[0], "\n\n".join(filter(None, parts)) or "Nothing to report yet.")


def _watch_both(app: App, level: Level, bypass: Bypass) -> None:
    routes = {"Your solution": bypass.intended, "The shorter route": bypass.shorter}
    plays = [play_of_route(level, route, name, Kind.SOLVER) for name, route in routes.items()]
    for play, route in zip(plays, routes.values()):
        play.note(level.game.workshop.write_solution(level.puzzle, route))
    app.go.watch(plays).caption = f"The shorter route {'; '.join(bypass.skips)}."


def draw_findings(ui: Ui, editor: "Editor", card: FRect) -> None:
    app, review, level = editor.app, editor.review, editor.project.level
    room = ui.card(card, 12)
    title, colour = headline(level, review)
    ui.text(title, take_top(room, 24, 0), 18, colour)
    if review is None:
        return
    figures = [f"{name} {value}" for name, value, _ in _figures(review)]
    ui.text(" · ".join(figures + ["checking…"] * bool(review.pending)), take_top(room, 18, 6), 13, theme.MUTED)
    found = remarks(review)
    left, right = grid(take_bottom(room, 28, 6), 2, 1, 4)
    label = f"All {count(len(found), 'remark')}" if len(found) > 1 else "Details"
    ui.button(label, left, partial(show_details, app, level, review), name="Details")
    if review.bypass:
        ui.button("Both routes", right, partial(_watch_both, app, level, review.bypass), on=True)
    if not found and not review.pending:
        ui.paragraph("Proved, and nothing to warn of.", room, theme.SMALL, theme.MUTED)
    for number, (remark, colour) in enumerate(found):
        if room.h < 2 * _LINE:
            break
        place = take_top(room, min(len(ui.wrap(sentence(remark.text), room.w, 13)) * _LINE, room.h), 8)
        if things := editor.editing.concerned(remark):
            ui.plate(f"Remark {number}", inset(place, -3), partial(setattr, editor.editing, "where", things[0].where))
        ui.paragraph(sentence(remark.text), place, 13, colour)
