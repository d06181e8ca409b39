"""The panel's cards on stars: what a level asks for, and what a clear has earned."""

from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.stars import draw_star
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.play.moment import Moment

if TYPE_CHECKING:
    from arcgames.ui.screens.play.screen import PlayScreen

_ROW = 56


def _goals(screen: "PlayScreen") -> list[tuple[str, str, int | None]]:
    """For each star: its name, what that means, and the count that earns it."""
    counts, level = screen.app.counts, screen.stage.level
    par, shortest = counts.par(level), counts.shortest(level)
    if screen.journal.practice and screen.journal.file:
        unhelped = screen.would_earn() is not None
        first = "With no hints. Undo is fine" if unhelped else "No star this time: you had help"
        second = third = "No star for this in Practice"
    else:
        first, third = "In any number of tries", "It cannot be done in fewer"
        second = "What people needed, first time" if par and not par.estimated else "An estimate of what people need"
    return [("Clear it", first, None), ("Par", second, par.actions if par else None), ("Shortest", third, shortest)]


def draw_goals(ui: Ui, screen: "PlayScreen", room: FRect) -> None:
    counts, level = screen.app.counts, screen.stage.level
    goals = _goals(screen)
    row_height = min(_ROW, (room.h - 16) / MOST_STARS)
    card = take_top(room, MOST_STARS * row_height + 16)
    ui.box(card, theme.CARD)
    held = counts.stars(level) if screen.journal.file else 0
    for number, row in enumerate(grid(card.inflate(-24, -16), 1, MOST_STARS, 0)):
        name, meaning, actions = goals[number]
        row = centred(row, row.w, min(row.h, 38))
        draw_star(ui, take_left(row, 20, 10), 20, number < held)
        missed = actions is not None and screen.stage.showing.actions >= actions
        if number:
            ui.text(
                str(actions or "–"),
                take_right(row, 44, 0),
                theme.LARGE,
                theme.FAINT if missed else theme.TEXT,
                "midright",
            )
        ui.text(name, take_top(row, row.h * 0.52, 0), 15)
        ui.text(meaning, row, 13, theme.MUTED, "topleft")


def _verdict(screen: "PlayScreen", moment: Moment) -> str:
    run, before = moment.run, moment.before
    if not screen.journal.file:
        return ""
    if run.shown:
        return "That earns no star. Undo takes it all back, to try it yourself."
    if screen.classic_waits:
        return "That was Practice. Your Classic game is still on this level, where you left it."
    if moment.earned is None:
        return "You had help, so it earns no star yet. Retry it on your own."
    if screen.journal.practice:
        return "Practice earns the first star. Retry, with no undo, for the other two."
    if moment.stars == MOST_STARS:
        return "As short as it can be."
    if before and before.best:
        return f"A new best! It was {before.best}." if run.actions < before.best else f"Your best is {before.best}."
    return "Within par." if moment.stars == 2 else "Now that you know how, Retry for more stars."


def draw_moment(ui: Ui, screen: "PlayScreen", moment: Moment, room: FRect) -> None:
    app, run = screen.app, moment.run
    card = take_top(room, min(room.h, 336))
    ui.box(card, theme.CARD, 12)
    card = inset(card, 16)
    title, colour = ("That is the solution", theme.TEXT) if run.shown else ("Cleared!", theme.GOOD)
    ui.text(title, take_top(card, 34, 4), theme.HEADING, colour, "center")
    if screen.journal.file:
        for number, place in enumerate(grid(centred(take_top(card, 60, 8), 192, 60), MOST_STARS, 1, 0)):
            draw_star(ui, place, 54, earned=False)
            if number < moment.stars and (size := moment.size(number)):
                draw_star(ui, place, 54 * size, earned=True)
    par = app.counts.par(moment.level)
    figures = (
        ("Shown" if run.shown else "You", run.actions),
        ("Par, estimated" if par and par.estimated else "Par", par and par.actions),
        ("Shortest", app.counts.shortest(moment.level)),
    )
    for (caption, actions), place in zip(figures, grid(take_top(card, 50, 6), len(figures), 1, 0)):
        ui.text(str(actions or "–"), take_top(place, 30, 0), theme.HEADING, align="center")
        ui.text(caption, place, 13, theme.MUTED, "center")
    ui.button("Retry", take_bottom(card, 34, 6), screen.retry, app.keymap.label(Intent.RESET))
    ui.button(screen.onward().label, take_bottom(card, 40, 6), screen.press_on, "Enter", primary=True, name="Next")
    for line in ui.wrap(_verdict(screen, moment), card.w, theme.SMALL)[:2]:
        ui.text(line, take_top(card, 19, 0), theme.SMALL, theme.MUTED, "center")
