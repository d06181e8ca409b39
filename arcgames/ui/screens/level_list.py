"""The editor's list of a pack's levels."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcgames.engine.pack import COUNT
from arcgames.ui.dialogs import Prompt, ask_number
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.workbench.project import Project
from arcgames.workbench.revision import Listing
from arcgames.workbench.starters import blank_level

if TYPE_CHECKING:
    from arcgames.ui.app import App

PER_PAGE = 10


class LevelList(Screen):
    """Adds, orders, names and removes levels."""

    def __init__(self, app: "App", project: Project, rename_level: Act) -> None:
        super().__init__(app)
        self.project, self.rename_level = project, rename_level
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
                ("Rename", self.rename_level, True),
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
        cards = grid(take_top(page, min(page.h, page.w / 2.1)), PER_PAGE // 2, 2, 12)
        for (index, level), card in zip(self.pager.show(ui, foot, levels, PER_PAGE), cards):
            colour = theme.ACCENT if index == current else theme.CARD
            ui.plate(f"Level {index + 1}", card, partial(self._choose, index), colour, primary=index == current)
            card = inset(card, 6)
            ui.text(f"{index + 1}  {level.title or 'Untitled'}", take_bottom(card, 24), 15, align="center")
            Board(ui, card).show(level.opening())

    def _rename_pack(self) -> None:
        listing = self.project.now.listing
        self._ask("Name this pack", listing.title, 80, lambda text: listing._replace(title=text))

    def _describe_pack(self) -> None:
        listing = self.project.now.listing
        self._ask("Describe it", listing.about, 200, lambda text: listing._replace(about=text))

    def _ask(self, question: str, offered: str, longest: int, changed: Callable[[str], Listing]) -> None:
        def use(text: str) -> None:
            self.project.commit(self.project.now.with_listing(changed(text)))

        self.app.push(Prompt(self.app, question, offered, use, longest))

    def _baseline(self) -> None:
        def use(human: int | None) -> None:
            self.project.commit(self.project.now.with_baseline(human))

        ask_number(self.app, "Human baseline", self.project.now.entry.human, COUNT.options(), use)
