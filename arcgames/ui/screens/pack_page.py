"""A pack's page: its levels, with the player's records."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.actions import DOWN
from arcgames.engine.errors import InputError
from arcgames.engine.pack import Pack
from arcgames.games import load_pack
from arcgames.plays.saves.library import game_among
from arcgames.plays.saves.summary import Summary
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.app import App
from arcgames.ui.dialogs import CANCEL
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.stars import draw_star_count
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.level_cards import ACROSS, draw_level_card
from arcgames.ui.screen import Screen


class PackScreen(Screen):
    """The pack's game, and a card for each level."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.game: Summary | None = None
        self.furthest = 0  # the index of the furthest level that any play has been on
        self.best_score: float | None = None
        self.revealed = False  # the player has asked to see the levels that they have not reached

    def shown(self) -> None:
        app = self.app
        if self.pack.on_disk:
            with suppress(InputError):
                self.pack = load_pack(self.pack.address)
        plays = app.library.plays_of(self.pack)
        self.game = game_among(plays)
        self.furthest = max((play.level_in(self.pack) for play in plays), default=0)
        app.counts.refresh()
        app.jobs.start(self, lambda _: app.library.best_score(self.pack), partial(setattr, self, "best_score"))

    def _start_over(self) -> None:
        text = "The game goes back to level 1. Your records stay, and so does this play, under Replays."
        choices = [("Keep playing", None), ("Start over", partial(self.app.go.start_over, self.pack))]
        self.app.ask(f"Start {self.pack.title} over?", text, choices)

    def _if_solvable(self, then: Act) -> None:
        """Goes on if every level can be cleared, and otherwise only on the designer's word."""
        from arcgames.exports.sharing import SECONDS_TO_SOLVE, unsolvable_levels, warning_of

        def search(job: Job) -> list[str]:
            job.effort.seconds = SECONDS_TO_SOLVE
            return unsolvable_levels(load_pack(self.pack.address), job.effort)

        def tell(faults: list[str]) -> None:
            if faults:
                self.app.ask(*warning_of(faults), [CANCEL, ("Go on anyway", then)])
            else:
                then()

        self.app.wait_for("Checking that each level can be cleared", search, tell, solves=True)

    def _playtest(self) -> None:
        text = "Hand the computer to one tester after another. They play blind, and cannot reach your records, "
        way_back = self.app.keymap.layout.label(OWNERS_KEY)
        text += f"the editor or the solutions.\n\nTo come back here, press {way_back} where it asks for a name."
        start = partial(self.app.go.playtest, self.pack, owner_is_here=True)
        self.app.ask("Start a playtest?", text, [("Start", start), ("Cancel", None)])

    def _share(self) -> None:
        text = "The pack becomes one file, which you can send to anyone who has arcgames.\n\n"
        text += "A playtest opens straight into blind play, and leaves out solutions, hints and notes."
        choices = [("As a pack", partial(self._write_zip, False)), ("As a playtest", partial(self._write_zip, True))]
        self.app.ask(f"Share {self.pack.title}", text, [*choices, ("Cancel", None)])

    def _write_zip(self, playtest: bool) -> None:
        from arcgames.exports.sharing import share

        path = share(load_pack(self.pack.address), self.app.folder.outbox, playtest)
        text = f"Send {path.name}. Whoever gets it presses Open, or drops it on the window.\n\nIt is in {path.parent}"
        choices = [("Done", None), ("Show the folder", partial(show_folder, path.parent))]
        self.app.ask("Ready to send", text, choices)

    def _reached(self, index: int) -> bool:
        """Whether the player has got there in a game, or has cleared the level before it or a later one."""
        return index <= self.furthest or any(map(self.app.counts.record, self.pack.levels[index - 1 :]))

    def _guide(self) -> None:
        self.app.go.guide(self.pack, max(filter(self._reached, range(len(self.pack.levels)))))

    def _demo(self) -> None:
        text = "The demo plays the solution of every level, so it gives away the rules and the puzzles."
        choices = [("Not now", None), ("Watch it", partial(self.app.go.demo, [self.pack]))]
        self.app.ask("This spoils the game", text, choices)

    def _ask_to_reveal(self) -> None:
        text = "You have not reached this level yet. Seeing it early may spoil a surprise."
        choices = [("Not now", None), ("Show all levels", partial(setattr, self, "revealed", True))]
        self.app.ask("Look ahead?", text, choices)

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | ({} if self.app.settings.hide_help else {Intent.GUIDE: self._guide})

    def draw(self, ui: Ui) -> None:
        app, pack, game = self.app, self.pack, self.game
        page = ui.page()
        top = ui.heading(page, pack.title, self.back)
        stars = app.counts.all_stars(pack)
        take_right(top, draw_star_count(ui, top, stars, MOST_STARS * len(pack.levels), theme.LARGE), 20)
        if self.best_score is not None:
            score = f"Best score {self.best_score:.1f} of 100"
            ui.text(score, take_right(top, 180), colour=theme.MUTED, align="midright")
        ui.text(pack.about, top.move(0, 4), theme.SMALL, theme.MUTED)
        row = take_top(page, 40, 14)
        afresh = "Play from level 1" if self.furthest else "Play"
        label = f"Continue level {game.level_in(pack) + 1}" if game else afresh
        ui.button(label, take_left(row, 180), partial(app.go.play, pack), primary=True, name="Play")
        ui.button("Start over", take_left(row, 120), self._start_over, enabled=bool(game and game.has_moves))
        if not app.settings.hide_help:
            ui.button("Watch demo", take_right(row, 120), self._demo)
            ui.button("Rules (spoilers)", take_right(row, 140), self._guide, name="Rules")
        bottom = take_bottom(page, 34, 4)
        self._draw_design_buttons(ui, bottom)
        levels = self.pager.show(ui, bottom, pack.levels, ACROSS * DOWN)
        note = "Stars are for a clear, for par, and for the fewest actions. Press a level to play it by itself."
        ui.text(note, take_bottom(page, 28, 4), theme.SMALL, theme.MUTED)
        for (index, _), card in zip(levels, grid(page, ACROSS, DOWN, 12)):
            if game and index == game.level_in(pack):
                ui.box(inset(card, -2), theme.ACCENT, theme.RADIUS + 2)
            if self.revealed or self._reached(index):
                draw_level_card(ui, app, pack, index, card)
            else:
                ui.plate(f"Level {index + 1}", card, self._ask_to_reveal)
                ui.text(str(index + 1), card, theme.HUGE, theme.LINE, "center")

    def _draw_design_buttons(self, ui: Ui, row: FRect) -> None:
        go, pack = self.app.go, self.pack
        buttons: list[tuple[str, Act]] = [
            ("Edit" if pack.editable else "Edit a copy", partial(go.edit, pack.address)),
            ("Playtest", partial(self._if_solvable, self._playtest)),
            ("Share", partial(self._if_solvable, self._share)),
            ("Report", partial(go.report, [pack.address])),
        ]
        ui.text("For designers", take_left(row, 100), theme.SMALL, theme.MUTED)
        for label, act in buttons:
            ui.button(label, take_left(row, 120), act)
