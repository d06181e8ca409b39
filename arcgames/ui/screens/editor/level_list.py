"""The editor's list of a pack's levels, with their difficulty curve."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import sentence
from arcgames.engine.level import Level
from arcgames.engine.pack import COUNT
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_number
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.editor.findings import Reviewer, headline, remarks, show_details
from arcgames.ui.screens.editor.questions import ask_text
from arcgames.workbench.findings import Review
from arcgames.workbench.revision import Listing
from arcgames.workbench.starters import blank_level

PER_PAGE = 8
Series = Sequence[int | None]
_MOST_LABELS = 20


class LevelList(Screen):
    """Shows how each level fares in the checks. Adds, orders, names and removes levels."""

    def __init__(self, app: App, reviewer: Reviewer) -> None:
        super().__init__(app)
        self.reviewer, self.project = reviewer, reviewer.project
        self.followed = -1

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.UNDO: self.project.undo, Intent.REDO: self.project.redo}

    def _choose(self, index: int) -> None:
        if index == self.project.now.current:
            self.back()
        self.project.turn_to(index)

    def _add(self) -> None:
        self.project.add(blank_level(self.project.level.game))

    def _make_pack(self) -> None:
        self.project.save_as_new_pack()
        self.app.toast(f"Now editing the new pack in {self.project.files.folder}")

    def draw(self, ui: Ui) -> None:
        project = self.project
        levels, current = project.now.in_order, project.now.current
        if current != self.followed:
            self.followed, self.pager.page = current, current // PER_PAGE
        page = ui.page()
        top = ui.heading(page, project.title, self.back)
        row = take_top(page, 38, 14)
        if project.files.pack_file:
            ui.button("Rename pack", take_right(top, 140), self._rename_pack)
            ui.button("Describe pack", take_right(top, 140), self._describe_pack)
            actions: tuple[tuple[str, Act, bool], ...] = (
                ("Add", self._add, True),
                ("Duplicate", partial(project.add, project.level), True),
                ("Rename", partial(ask_text, self.app, project, "title"), True),
                ("Baseline", self._baseline, True),
                ("← Earlier", lambda: project.commit(project.now.shifted(-1)), current > 0),
                ("Later →", lambda: project.commit(project.now.shifted(1)), current < len(levels) - 1),
                ("Remove", lambda: project.commit(project.now.removed()), len(levels) > 1),
                ("Undo", project.undo, bool(project.history.past)),
            )
            for (label, act, enabled), place in zip(actions, grid(row, len(actions))):
                ui.button(label, place, act, enabled=enabled)
        else:
            ui.button("Copy it into a new pack", take_left(row, 230, 16), self._make_pack)
            ui.text("This is one level file. A pack holds many.", row, colour=theme.MUTED)
        foot = take_bottom(page, 32)
        ui.text("Press a level to pick it, and again to edit it.", foot, theme.SMALL, theme.MUTED)
        in_view = self.pager.show(ui, foot, levels, PER_PAGE)
        self.reviewer.work_on(range(len(levels)))
        reviews = [self.reviewer.review(index) for index in range(len(levels))]
        shortest = [review.verdict.needs if review else None for review in reviews]
        baselines = list(map(project.now.baseline, range(len(levels))))
        draw_curve(ui, take_bottom(page, 116, 10), shortest, baselines, current)
        for (index, level), card in zip(in_view, grid(page, 2, PER_PAGE // 2, 8)):
            if (review := reviews[index]) and (found := remarks(review)):
                label = f"{len(found)} {'✗' if review.errors else '!'}"
                explain = partial(show_details, self.app, level, review)
                ui.button(label, take_right(card, 44, 4), explain, name=f"Remarks {index + 1}")
            if index == current:
                ui.box(inset(card, -2), theme.LINK, theme.RADIUS + 2)
            ui.plate(f"Level {index + 1}", card, partial(self._choose, index), primary=index == current)
            self._draw_level(ui, inset(card, 6), index, level, reviews[index])

    def _draw_level(self, ui: Ui, room: FRect, index: int, level: Level, review: Review | None) -> None:
        Board(ui, take_left(room, max(room.h, 64 / ui.unit), 12)).show(level.opening())
        top = take_top(room, 22, 0)
        if baseline := self.project.now.baseline(index):
            ui.text(f"Human baseline {baseline}", take_right(top, 140), 13, theme.LINK, "midright")
        ui.text(f"{index + 1}  {level.title or 'Untitled'}", top)
        verdict, colour = headline(level, review)
        ui.text(verdict, take_top(room, 20, 2), theme.SMALL, colour)
        if review is None:
            return
        if found := remarks(review):
            ui.paragraph(sentence(found[0][0].text), room, 13, found[0][1])
        else:
            ui.paragraph("Checking…" if review.pending else "Nothing to warn of.", room, 13, theme.MUTED)

    def _rename_pack(self) -> None:
        listing = self.project.now.listing
        self._ask("Name this pack", listing.title, 80, lambda text: listing._replace(title=text))

    def _describe_pack(self) -> None:
        listing = self.project.now.listing
        self._ask("Describe it", listing.about, 200, lambda text: listing._replace(about=text))

    def _ask(self, question: str, offered: str, longest: int, changed: Callable[[str], Listing]) -> None:
        def use(text: str) -> None:
            self.project.commit(self.project.now.with_listing(changed(text)))

        self.app.prompt(question, offered, use, longest)

    def _baseline(self) -> None:
        def use(human: int | None) -> None:
            self.project.commit(self.project.now.with_baseline(human))

        baseline = self.project.now.baseline(self.project.now.current)
        ask_number(self.app, "Human baseline", baseline, COUNT.options(), use)


def draw_curve(ui: Ui, card: FRect, shortest: Series, baselines: Series, current: int) -> None:
    """Actions against levels, from zero."""
    room = ui.card(card, 10)
    legend = take_left(room, 130)
    ui.text("Difficulty curve", take_top(legend, 22, 2))
    series = [("Shortest", shortest, theme.GOOD)]
    if any(baselines):
        series.append(("Human baseline", baselines, theme.LINK))
    most = max([1, *filter(None, (*shortest, *baselines))])
    labelled = len(shortest) <= _MOST_LABELS
    numbers = grid(take_bottom(room, 14, 4), len(shortest), 1, 0)
    take_top(room, 16, 0)  # for the count over the highest point
    for index, place in enumerate(numbers):
        if labelled or index == current:
            colour = theme.TEXT if index == current else theme.FAINT
            ui.text(str(index + 1), place.inflate(30, 0), 12, colour, "center")
    for name, counts, colour in series:
        ui.text(name, take_top(legend, 18, 0), 13, colour)
        known = [(place.centerx, room.bottom - room.h * n / most, n) for place, n in zip(numbers, counts) if n]
        points = [(x * ui.unit, y * ui.unit) for x, y, _ in known]
        if len(points) > 1:
            pygame.draw.aalines(ui.surface, colour, False, points)
        for x, y, actions in known:
            ui.box(FRect(x - 3, y - 3, 6, 6), colour, 3)
            if labelled:
                ui.text(str(actions), FRect(x - 30, y - 18, 60, 14), 12, colour, "center")
