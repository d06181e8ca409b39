"""A pack's levels with the player's records: on its page, and at its end."""

import random
from contextlib import suppress
from functools import partial
from math import inf, sin

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine import palette
from arcgames.engine.errors import InputError, count
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import bundled_pack, load_pack
from arcgames.plays.saves.library import furthest, game_among
from arcgames.plays.saves.shelf import Summary
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.app import App
from arcgames.ui.dialogs import CANCEL
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.inputs import OWNERS_KEY, Intent
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act, Ui, draw_star_count, draw_stars
from arcgames.ui.screen import Screen

CARDS_ACROSS, CARDS_DOWN = 4, 2
CONFETTI_SECONDS, _FRAME = 3.5, 1 / 40
_ON_THE_SCORE = "The official score is 100 if you take no more actions than people did. Later levels weigh more."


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
    figures = (
        ("Best", record and (record.best or "with help")),
        ("Par", goals.written_par),
        ("Fewest", goals.fewest),
    )
    for (caption, value), place in zip(figures, grid(take_bottom(inner, 36, 2), len(figures), 1, 0)):
        ui.text(caption, take_top(place, 16, 0), 13, theme.MUTED, "center")
        ui.text(str(value or "–"), place, 13 if value == "with help" else theme.BODY, align="center")
    Board(ui, inner).show(level.opening())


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

        if self.pack.on_disk:
            self.app.wait_for("Checking that each level can be cleared", search, tell, solves=True)
        else:
            then()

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
        text = f"Send {path.name}. Whoever gets it drops it on the window, or opens it in the Studio."
        text += f"\n\nIt is in {path.parent}"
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
        levels = self.pager.show(ui, bottom, pack.levels, CARDS_ACROSS * CARDS_DOWN)
        note = "Stars are for a clear, for par, and for the fewest actions. Press a level to play it by itself."
        ui.text(note, take_bottom(page, 28, 4), theme.SMALL, theme.MUTED)
        for (index, _), card in zip(levels, grid(page, CARDS_ACROSS, CARDS_DOWN, 12)):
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


class Results(Screen):
    """Shown after a pack's last level."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.began = self._drawn = app.clock()

    def shown(self) -> None:
        game = furthest(self.app.library.plays_of(self.pack))
        self.game = game if game and game.won else None
        self.next_pack = self._next_pack()

    def _next_pack(self) -> Pack | None:
        """The first with a level to clear, and of this game if there is one."""
        others = [bundled_pack(name) for name in bundled_names() if name != self.pack.id]
        open_ones = [pack for pack in others if self.app.counts.first_uncleared(pack) is not None]
        return min(open_ones, key=lambda pack: pack.game is not self.pack.game, default=None)

    @property
    def left(self) -> int:
        return sum(self.app.counts.record(level) is None for level in self.pack.levels)

    @property
    def _celebrating(self) -> bool:
        return not (self.left or self.app.settings.reduced_motion) and self._drawn < self.began + CONFETTI_SECONDS

    def due(self) -> float:
        return self._drawn + _FRAME if self._celebrating else inf

    def tick(self) -> bool:
        self._drawn = self.app.clock()
        return True

    def key(self, name: str) -> bool:
        """A late Space, meant for the last level, must not close the results."""
        return name == "space" and self.focus is None

    def _go_on(self, pack: Pack) -> None:
        self.app.pop_to(self.app.stack[0])
        self.app.go.pack_page(pack)

    def draw(self, ui: Ui) -> None:
        app, pack, game = self.app, self.pack, self.game
        page = ui.page()
        top = take_top(page, 84, 10)
        mark = take_right(top, 300)
        draw_star_count(ui, take_top(mark, 60, 0), app.counts.all_stars(pack), MOST_STARS * len(pack.levels), 36)
        if self.left:
            ui.text("The end", take_top(top, 60, 0), theme.HUGE)
            ui.text(f"{pack.title} has {count(self.left, 'level')} left for you to clear.", top, 18, theme.MUTED)
        else:
            ui.text("You won!", take_top(top, 60, 0), theme.HUGE, theme.GOOD)
            ui.text(f"You cleared all of {pack.title}. Press a level to go for more stars.", top, 18, theme.MUTED)
        row = take_bottom(page, 44, 12)
        if following := self.next_pack:
            label = f"Next: {following.title}"
            ui.button(label, take_right(row, 240), partial(self._go_on, following), "Enter", primary=True, name="Next")
        ui.button("Done", take_right(row, 130), self.back, "Esc", primary=not following)
        if game:
            ui.button("Watch replay", take_left(row, 150), partial(app.go.replay, app.library.path_of(game)))
        if game and game.score is not None:
            score = f"Score {game.score:.1f}" + (", before help" if game.header.practice else "")
            ui.text(score, mark, theme.LARGE, align="midright")
            ui.text(_ON_THE_SCORE, take_bottom(page, 20), theme.SMALL, theme.MUTED)
        for (index, _), card in zip(
            self.pager.show(ui, row, pack.levels, CARDS_ACROSS * CARDS_DOWN), grid(page, CARDS_ACROSS, CARDS_DOWN, 12)
        ):
            draw_level_card(ui, app, pack, index, card)
        if self._celebrating:
            _draw_confetti(ui, (self._drawn - self.began) / CONFETTI_SECONDS)


def _draw_confetti(ui: Ui, share: float) -> None:
    """Every piece starts above the window and ends below it."""
    rng, area = random.Random(0), ui.area
    for _ in range(140):
        x, above, speed = rng.random() * area.w, rng.random() * 0.8, 1.9 + rng.random()
        place = FRect(x + 18 * sin(share * 14 + x), (share * speed - above) * area.h - 12, 11, 11)
        ui.box(place, palette.RGB[rng.randrange(palette.MAGENTA, len(palette.RGB))], 0)
