"""A pack's page: its levels, with the player's records."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.games import load_pack
from arcgames.records.plays.summary import Summary
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


class PackScreen(Screen):
    """The ways to play a pack, and a card for each level."""

    def __init__(self, app: "App", pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.classic: Summary | None = None
        self.best_score: float | None = None

    def shown(self) -> None:
        app = self.app
        if self.pack.on_disk:
            with suppress(InputError):
                self.pack = load_pack(self.pack.address)
        self.classic = app.library.unfinished(self.pack, False)
        app.counts.refresh()
        app.jobs.start(self, lambda _: app.library.best_score(self.pack), partial(setattr, self, "best_score"))

    def _start_over(self) -> None:
        text = "The game goes back to level 1. Your records stay, and so does this play, under Replays."
        choices = [("Keep playing", None), ("Start over", partial(self.app.go.start_over, self.pack))]
        self.app.push(Dialog(self.app, f"Start {self.pack.title} over?", text, choices))

    def _playtest(self) -> None:
        text = "Hand the computer to one tester after another. They play blind, and cannot reach your records, "
        text += "the editor or the solutions.\n\nTo come back here, press Ctrl+Shift+E where it asks for a name."
        start = partial(self.app.go.playtest, self.pack, owner_is_here=True)
        self.app.push(Dialog(self.app, "Start a playtest?", text, [("Start", start), ("Cancel", None)]))

    def _share(self) -> None:
        text = "The pack becomes one file, which you can send to anyone who has arcgames.\n\n"
        text += "A playtest opens straight into blind play, and leaves out solutions, hints and notes."
        choices = [("As a pack", partial(self._write_zip, False)), ("As a playtest", partial(self._write_zip, True))]
        self.app.push(Dialog(self.app, f"Share {self.pack.title}", text, [*choices, ("Cancel", None)]))

    def _write_zip(self, playtest: bool) -> None:
        from arcgames.records.exports.sharing import share

        path = share(load_pack(self.pack.address), self.app.folder.outbox, playtest)
        text = f"Send {path.name}. Whoever gets it presses Open, or drops it on the window.\n\nIt is in {path.parent}"
        choices = [("Done", None), ("Show the folder", partial(show_folder, path.parent))]
        self.app.push(Dialog(self.app, "Ready to send", text, choices))

    def _guide(self) -> None:
        reached = [i + 1 for i, level in enumerate(self.pack.levels) if self.app.counts.best(level)]
        self.app.go.guide(self.pack, max([0, *reached]))

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.GUIDE: self._guide}

    def draw(self, ui: Ui) -> None:
        app, pack, classic = self.app, self.pack, self.classic
        page = ui.page()
        top = ui.heading(page, pack.title, self.back)
        if self.best_score is not None:
            ui.text(f"Best score {self.best_score:.1f}", take_right(top, 170), 18, theme.GOLD, "midright")
        ui.text(pack.about, top.move(0, 4), theme.SMALL, theme.MUTED)
        row = take_top(page, 40, 14)
        label = f"Continue level {classic.level_in(pack) + 1}" if classic else "Play Classic"
        ui.button(label, take_left(row, 180), partial(app.go.play, pack), primary=True, name="Classic")
        ui.button("Practice", take_left(row, 120), partial(app.go.play, pack, True))
        ui.button(
            "Start over", take_left(row, 120), self._start_over, enabled=bool(classic and classic.standing.has_moves)
        )
        ui.button("Watch demo", take_right(row, 120), partial(app.go.demo, [pack]))
        ui.button("Rules", take_right(row, 120), self._guide)
        self._draw_design_buttons(ui, take_bottom(page, 34, 4))
        foot = take_bottom(page, 32, 6)
        note = "Classic goes in order; any other level opens in Practice.  ★ as short as it can be."
        if not all(level.human for level in pack.levels):
            note += "  Rated against the shortest."
        levels = self.pager.show(ui, foot, pack.levels, 8)
        ui.text(note, take_left(foot, foot.w - 180 * (self.pager.pages > 1)), theme.SMALL, theme.MUTED)
        for (index, level), card in zip(levels, grid(page, 4, 2, 12)):
            self._draw_level(ui, index, level, card)

    def _draw_design_buttons(self, ui: Ui, row: FRect) -> None:
        go, pack = self.app.go, self.pack
        buttons: list[tuple[str, Act]] = [
            ("Edit" if pack.editable else "Edit a copy", partial(go.edit, pack.address)),
            ("Playtest", self._playtest),
            ("Share", self._share),
            ("Report", partial(go.report, [pack.address])),
        ]
        for label, act in buttons:
            ui.button(label, take_left(row, 120), act)

    def _draw_level(self, ui: Ui, index: int, level: Level, card: FRect) -> None:
        app = self.app
        best, shortest = app.counts.best(level), app.counts.shortest(level)
        here = index == (self.classic.level_in(self.pack) if self.classic else 0)
        ui.plate(f"Level {index + 1}", card, partial(app.go.play, self.pack, False, index))
        inner = card.inflate(-24, -16)
        row = take_top(inner, 22, 2)
        if best:
            mark, colour = ("★", theme.GOLD) if best == shortest else ("✓", theme.GOOD)
            ui.text(mark, take_right(row, 20), 18, colour, "midright")
        if here:
            ui.text("Classic", take_right(row, 48, 2), 13, theme.LINK, "midright")
        ui.text(f"{index + 1}  {level.title}" if level.title else f"Level {index + 1}", row)
        figures = [("Best", best), *([("Human", level.human)] if level.human else []), ("Shortest", shortest)]
        for (caption, value), place in zip(figures, grid(take_bottom(inner, 36, 2), len(figures), 1, 0)):
            ui.text(caption, take_top(place, 16, 0), 13, theme.MUTED, "center")
            ui.text(str(value or "–"), place, align="center")
        Board(ui, inner).show(level.opening())
