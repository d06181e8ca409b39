"""The home screen."""

from functools import partial
from os.path import exists
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.engine.errors import InputError, count
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import load_pack
from arcgames.records.own_packs import own_packs
from arcgames.records.plays.summary import Summary
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

CARDS = 4


class Home(Screen):
    """Continue, the packs, and the way to everything else."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.latest: Summary | None = None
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
        app.counts.refresh()  # last, so that its thread does not slow the rest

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
        page = page.inflate(0, min(0, 400 + page.w / CARDS - page.h))
        top = take_top(page, 64, 18)
        ui.text("arcgames", take_left(top, ui.width("arcgames", 44), 20), 44)
        for label, act in (("Quit", app.ask_to_quit), ("Help", app.go.help)):
            ui.button(label, take_right(top, 92).inflate(0, -26), act)
        ui.button("Settings", take_right(top, 108).inflate(0, -26), app.go.settings)
        self._draw_continue(ui, take_top(page, 68, 14))
        extras: tuple[tuple[str, str, Act], ...] = (
            ("Daily", "Today's puzzles", app.go.daily),
            ("Endless", "Always a new level", app.go.endless),
            ("Replays", "Watch your plays", app.go.replays),
            ("Create", "Make your own levels", app.go.create),
            ("Open", "A pack or a recording", app.go.picker),
        )
        bottom = take_bottom(page, 68, 16)
        row = take_top(page, 32, 6)
        own = len(self.sources) - CARDS
        ui.text(
            f"Packs: {own} more on the next page" if own > 0 and not self.pager.page else "Packs", row, 18, theme.MUTED
        )
        for (_, source), card in zip(self.pager.show(ui, row, self.sources, CARDS), grid(page, CARDS, 1, 16)):
            self._draw_card(ui, source, card)
        for (title, line, go), card in zip(extras, grid(bottom, len(extras), 1, 16)):
            ui.plate(title, card, go)
            ui.titled(title, line, card.inflate(-32, -22))

    def _suggestion(self) -> str:
        """The first pack that still has a level to clear."""
        for source in self.sources[:CARDS]:
            pack = self._pack(source)
            if isinstance(pack, Pack) and not all(map(self.app.counts.best, pack.levels)):
                return source
        return self.sources[0]

    def _continue(self) -> None:
        if self.latest:
            self.app.go.resume(self.latest)
        else:
            self.app.go.play(load_pack(self._suggestion()))

    def _draw_continue(self, ui: Ui, room: FRect) -> None:
        if latest := self.latest:
            mode = "Practice" if latest.practice else "Classic"
            title, line = (
                "Continue",
                f"{latest.title} · level {latest.standing.level + 1} of {len(latest.fingerprints)} · {mode}",
            )
        else:
            title, line = "Play", f"Start {self._suggestion()}. No instructions: finding the rules is the puzzle."
        ui.plate("Continue", room, self._continue, theme.ACCENT, primary=True)
        ui.titled(title, line, room.inflate(-40, -22), theme.TEXT)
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
        done = [self.app.counts.best(level) is not None for level in pack.levels]
        next_up = pack.levels[done.index(False) if False in done else 0]
        ui.meter(take_bottom(inner, 4, 8), sum(done) / len(done), theme.GOOD)
        kind = "Official" if pack.official else f"Yours, {pack.game.name}" if pack.on_disk else "New levels"
        ui.titled(pack.title, f"{kind} · {sum(done)} of {len(done)} cleared", take_bottom(inner, 46, 10))
        Board(ui, inner).show(next_up.opening())
