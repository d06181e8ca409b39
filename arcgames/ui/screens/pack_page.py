"""A pack's page: its levels, with the player's records."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.games import load_pack
from arcgames.plays.saves.summary import Summary
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.stars import draw_star_count, draw_stars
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
        self.practice: Summary | None = None
        self.best_score: float | None = None
        self.revealed = False  # the player has asked to see the levels that they have not reached

    def shown(self) -> None:
        app = self.app
        if self.pack.on_disk:
            with suppress(InputError):
                self.pack = load_pack(self.pack.address)
        self.classic = app.library.unfinished(self.pack, False)
        self.practice = app.library.unfinished(self.pack, True)
        app.counts.refresh()
        app.jobs.start(self, lambda _: app.library.best_score(self.pack), partial(setattr, self, "best_score"))

    def _start_over(self) -> None:
        text = "The game goes back to level 1. Your records stay, and so does this play, under Replays."
        choices = [("Keep playing", None), ("Start over", partial(self.app.go.start_over, self.pack))]
        self.app.push(Dialog(self.app, f"Start {self.pack.title} over?", text, choices))

    def _playtest(self) -> None:
        text = "Hand the computer to one tester after another. They play blind, and cannot reach your records, "
        way_back = self.app.keymap.layout.label(OWNERS_KEY)
        text += f"the editor or the solutions.\n\nTo come back here, press {way_back} where it asks for a name."
        start = partial(self.app.go.playtest, self.pack, owner_is_here=True)
        self.app.push(Dialog(self.app, "Start a playtest?", text, [("Start", start), ("Cancel", None)]))

    def _share(self) -> None:
        text = "The pack becomes one file, which you can send to anyone who has arcgames.\n\n"
        text += "A playtest opens straight into blind play, and leaves out solutions, hints and notes."
        choices = [("As a pack", partial(self._write_zip, False)), ("As a playtest", partial(self._write_zip, True))]
        self.app.push(Dialog(self.app, f"Share {self.pack.title}", text, [*choices, ("Cancel", None)]))

    def _write_zip(self, playtest: bool) -> None:
        from arcgames.exports.sharing import share

        path = share(load_pack(self.pack.address), self.app.folder.outbox, playtest)
        text = f"Send {path.name}. Whoever gets it presses Open, or drops it on the window.\n\nIt is in {path.parent}"
        choices = [("Done", None), ("Show the folder", partial(show_folder, path.parent))]
        self.app.push(Dialog(self.app, "Ready to send", text, choices))

    def _reached(self, index: int) -> bool:
        """Whether the player has cleared the level or the one before it, or has got there in a play."""
        if index <= (self.classic.level_in(self.pack) if self.classic else 0):
            return True
        if self.practice and index == self.practice.level_in(self.pack):
            return True
        return any(map(self.app.counts.record, self.pack.levels[index - 1 : index + 1]))

    def _guide(self) -> None:
        self.app.go.guide(self.pack, max(filter(self._reached, range(len(self.pack.levels)))))

    def _demo(self) -> None:
        text = "The demo plays the solution of every level, so it gives away the rules and the puzzles."
        choices = [("Not now", None), ("Watch it", partial(self.app.go.demo, [self.pack]))]
        self.app.push(Dialog(self.app, "This spoils the game", text, choices))

    def _ask_to_reveal(self) -> None:
        text = "You have not reached this level yet. Seeing it early may spoil a surprise."
        choices = [("Not now", None), ("Show all levels", partial(setattr, self, "revealed", True))]
        self.app.push(Dialog(self.app, "Look ahead?", text, choices))

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.GUIDE: self._guide}

    def draw(self, ui: Ui) -> None:
        app, pack, classic = self.app, self.pack, self.classic
        page = ui.page()
        top = ui.heading(page, pack.title, self.back)
        stars = sum(map(app.counts.stars, pack.levels))
        take_right(top, draw_star_count(ui, top, stars, MOST_STARS * len(pack.levels), theme.LARGE), 20)
        if self.best_score is not None:
            ui.text(
                f"Best score {self.best_score:.1f} of 100", take_right(top, 180), colour=theme.MUTED, align="midright"
            )
        ui.text(pack.about, top.move(0, 4), theme.SMALL, theme.MUTED)
        row = take_top(page, 40, 14)
        label = f"Continue level {classic.level_in(pack) + 1}" if classic else "Play Classic"
        ui.button(label, take_left(row, 180), partial(app.go.play, pack), primary=True, name="Classic")
        ui.button("Practice", take_left(row, 120), partial(app.go.play, pack, True))
        begun = bool(classic and classic.has_moves)
        ui.button("Start over", take_left(row, 120), self._start_over, enabled=begun)
        ui.button("Watch demo", take_right(row, 120), self._demo)
        ui.button("Rules (spoilers)", take_right(row, 140), self._guide, name="Rules")
        bottom = take_bottom(page, 34, 4)
        self._draw_design_buttons(ui, bottom)
        levels = self.pager.show(ui, bottom, pack.levels, 8)
        note = "Stars are for clearing a level, for par, and for the shortest count. Press a level to retry it."
        if not all(level.human for level in pack.levels):
            note += " ~ marks an estimate."
        ui.text(note, take_bottom(page, 28, 4), theme.SMALL, theme.MUTED)
        for (index, level), card in zip(levels, grid(page, 4, 2, 12)):
            if self.revealed or self._reached(index):
                self._draw_level(ui, index, level, card)
            else:
                ui.plate(f"Level {index + 1}", card, self._ask_to_reveal)
                ui.text(str(index + 1), card, theme.HUGE, theme.LINE, "center")

    def _draw_design_buttons(self, ui: Ui, row: FRect) -> None:
        go, pack = self.app.go, self.pack
        buttons: list[tuple[str, Act]] = [
            ("Edit" if pack.editable else "Edit a copy", partial(go.edit, pack.address)),
            ("Playtest", partial(go.if_solvable, pack, self._playtest)),
            ("Share", partial(go.if_solvable, pack, self._share)),
            ("Report", partial(go.report, [pack.address])),
        ]
        ui.text("For designers", take_left(row, 100), theme.SMALL, theme.MUTED)
        for label, act in buttons:
            ui.button(label, take_left(row, 120), act)

    def _draw_level(self, ui: Ui, index: int, level: Level, card: FRect) -> None:
        go, counts = self.app.go, self.app.counts
        if self.classic and index == self.classic.level_in(self.pack):
            ui.box(inset(card, -2), theme.ACCENT, theme.RADIUS + 2)
        act = partial(go.level, self.pack, index) if self._reached(index) else partial(go.play, self.pack, True, index)
        ui.plate(f"Level {index + 1}", card, act)
        inner = card.inflate(-24, -16)
        row = take_top(inner, 22, 2)
        draw_stars(ui, take_right(row, 52, 4), counts.stars(level))
        ui.text(f"{index + 1}  {level.title}" if level.title else f"Level {index + 1}", row, 15)
        record, par = counts.record(level), counts.par(level)
        figures = (
            ("Cleared in", "Practice") if record and not record.best else ("Best", counts.best(level)),
            ("Par", par and f"{'~' * par.estimated}{par.actions}"),
            ("Shortest", counts.shortest(level)),
        )
        for (caption, value), place in zip(figures, grid(take_bottom(inner, 36, 2), len(figures), 1, 0)):
            ui.text(caption, take_top(place, 16, 0), 13, theme.MUTED, "center")
            ui.text(str(value or "–"), place, align="center")
        Board(ui, inner).show(level.opening())
