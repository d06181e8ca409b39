"""The home screen."""

from collections.abc import Sequence
from functools import partial
from os.path import exists
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_right, take_top
from arcgames.engine.errors import InputError, count
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import load_pack
from arcgames.plays.saves.summary import Summary
from arcgames.progress.puzzles import daily_status
from arcgames.progress.stars import MOST_STARS
from arcgames.storage.own_packs import own_packs
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.stars import draw_star_count
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.kit.window import pixel_art
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

CARDS = 4
TAGLINE = "Two puzzle games from ARC-AGI-3, the test of how quickly people and AI work out rules that nobody explains."


class Suggestion(NamedTuple):
    """The next thing to play."""

    title: str
    line: str
    act: Act


class Home(Screen):
    """Continue, the packs, and the way to everything else."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.latest: Summary | None = None
        self.daily_line = ""
        self.sources: list[str] = []
        self.loaded: dict[str, Pack | InputError] = {}

    def shown(self) -> None:
        app = self.app
        self.latest = app.library.latest_unfinished()
        own = list(app.settings.recent)
        own += map(str, own_packs(app.folder))
        before, self.sources = self.sources, bundled_names() + [each for each in dict.fromkeys(own) if exists(each)]
        if before and (new := [number for number, source in enumerate(self.sources) if source not in before]):
            self.pager.page = new[0] // CARDS
        self.loaded = {source: pack for source, pack in self.loaded.items() if not Path(source).is_absolute()}
        for source in self.sources[:CARDS]:
            self._pack(source)
        # Last, so that their threads do not slow the rest.
        app.counts.refresh()
        today = app.go.today()
        app.jobs.start(self, lambda _: daily_status(app.library, today).line, partial(setattr, self, "daily_line"))

    def back(self) -> None:
        app = self.app
        if app.folder.catch_up():
            app.push(Dialog(app, "Quit arcgames?", "Everything is saved.", [("Stay", None), ("Quit", app.quit)]))
        else:
            app.ask_to_quit()

    def _pack(self, source: str) -> Pack | InputError:
        if source not in self.loaded:
            try:
                self.loaded[source] = load_pack(source)
            except InputError as error:
                self.loaded[source] = error
        return self.loaded[source]

    def draw(self, ui: Ui) -> None:
        app = self.app
        page = ui.page()
        page = page.inflate(0, min(0, 420 + page.w / CARDS - page.h))
        self._draw_masthead(ui, take_top(page, 92, 16))
        self._draw_next(ui, take_top(page, 76, 12))
        extras: tuple[tuple[str, str, Act], ...] = (
            ("Daily", self.daily_line, app.go.daily),
            ("Endless", "Always a new level", app.go.endless),
            ("Replays", "Watch and compare", app.go.replays),
            ("Create", "Make your own levels", app.go.create),
            ("Open", "A pack or a recording", app.go.picker),
        )
        bottom = take_bottom(page, 68, 16)
        row = take_top(page, 32, 4)
        own = len(self.sources) - CARDS
        title = f"Packs: {own} more on the next page" if own > 0 and not self.pager.page else "Packs"
        ui.text(title, row, 18, theme.MUTED)
        for (_, source), card in zip(self.pager.show(ui, row, self.sources, CARDS), grid(page, CARDS, 1, 16)):
            self._draw_card(ui, source, card)
        for (title, line, go), card in zip(extras, grid(bottom, len(extras), 1, 16)):
            ui.plate(title, card, go)
            ui.titled(title, line, card.inflate(-28, -22))

    def _draw_masthead(self, ui: Ui, room: FRect) -> None:
        app = self.app
        ui.text(TAGLINE, take_bottom(room, 22, 8), theme.BODY, theme.MUTED)
        logo = pixel_art("logo", max(1, int(6.5 * ui.unit)))
        ui.surface.blit(logo, logo.get_rect(midleft=ui.pixels(room).midleft))
        room = room.inflate(0, 34 - room.h)
        for label, act in (("Quit", app.ask_to_quit), ("Help", app.go.help), ("Settings", app.go.settings)):
            ui.button(label, take_right(room, 88), act)
        ui.button("Booth", take_right(room, 88), app.go.booth_setup)
        levels = [level for pack in self._bundled() for level in pack.levels]
        draw_star_count(ui, take_right(room, 160, 0).move(-12, 0), *self._stars(levels), theme.LARGE)

    def _bundled(self) -> list[Pack]:
        return [pack for pack in map(self._pack, self.sources[:CARDS]) if isinstance(pack, Pack)]

    def _stars(self, levels: Sequence[Level]) -> tuple[int, int]:
        return sum(map(self.app.counts.stars, levels)), MOST_STARS * len(levels)

    def _suggestion(self) -> Suggestion:
        """An unfinished play, or the first level not yet cleared, or one with a star to earn, or the Daily."""
        go, counts = self.app.go, self.app.counts
        if latest := self.latest:
            facts = [latest.pack.title, "Practice" if latest.practice else "Classic"]
            if len(latest.pack.levels) > 1:
                facts.insert(1, f"level {latest.latest.level + 1} of {len(latest.pack.levels)}")
            return Suggestion("Continue", " · ".join(facts), partial(go.resume, latest))
        places = [(pack, index) for pack in self._bundled() for index in range(len(pack.levels))]
        for pack, index in places:
            if not counts.record(pack.levels[index]):
                line = f"{pack.title}, level {index + 1}. There are no instructions: finding the rules is the puzzle."
                return Suggestion("Play", line, partial(go.level, pack, index))
        for pack, index in places:
            if counts.stars(pack.levels[index]) < MOST_STARS:
                line = f"{pack.title}, level {index + 1} can be cleared in fewer actions."
                return Suggestion("Earn another star", line, partial(go.level, pack, index))
        return Suggestion("Play the Daily", "You have every star. Each day brings new boards.", go.daily)

    def _draw_next(self, ui: Ui, room: FRect) -> None:
        title, line, act = self._suggestion()
        ui.plate("Continue", room, act, theme.ACCENT, primary=True)
        ui.titled(title, line, room.inflate(-40, -28), theme.TEXT)
        ui.text("→", room.inflate(-48, 0), theme.HEADING, align="midright")

    def _draw_card(self, ui: Ui, source: str, card: FRect) -> None:
        pack = self._pack(source)
        inner = inset(card, 14)
        if isinstance(pack, InputError):
            ui.plate(source, card, partial(self.app.complain, pack))
            ui.titled(Path(source).name, f"{count(len(pack.problems), 'problem')}. Press to see.", take_top(inner, 46))
            return
        ui.plate(source, card, partial(self.app.go.pack_page, pack))
        if pack.playtest:  # a file that was opened as a pack has since been replaced by a marked one
            return ui.titled("A playtest", "Press to start.", take_top(inner, 46))
        done = [self.app.counts.record(level) is not None for level in pack.levels]
        next_up = pack.levels[done.index(False) if False in done else 0]
        ui.meter(take_bottom(inner, 4, 8), sum(done) / len(done), theme.GOOD)
        names = take_bottom(inner, 46, 10)
        kind = "Official" if pack.official else f"{'Your' if pack.on_disk else 'More'} {pack.game.name}"
        ui.titled(pack.title, kind, names)
        draw_star_count(ui, take_bottom(names, 20), *self._stars(pack.levels), theme.SMALL)
        Board(ui, inner).show(next_up.opening())
