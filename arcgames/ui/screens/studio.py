"""The tools for designers and presenters, and the packs that the user has made or opened."""

from functools import partial
from os.path import exists
from pathlib import Path

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_right, take_top
from arcgames.engine.errors import InputError, count
from arcgames.engine.files import free_name
from arcgames.engine.game import AnyGame
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import GAMES, bundled_pack, load_pack
from arcgames.storage.own_packs import own_packs
from arcgames.ui.app import App
from arcgames.ui.dialogs import sheet
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

CARDS = 4


class Studio(Screen):
    """It closes as it leads on."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sources = list(filter(exists, dict.fromkeys([*app.settings.recent, *map(str, own_packs(app.folder))])))
        self.loaded: dict[str, Pack | InputError] = {}

    def _pack(self, source: str) -> Pack | InputError:
        if source not in self.loaded:
            try:
                self.loaded[source] = load_pack(source)
            except InputError as error:
                self.loaded[source] = error
        return self.loaded[source]

    def draw(self, ui: Ui) -> None:
        go = self.app.go
        room = sheet(ui, "Studio", 800, 420)
        tools: tuple[tuple[str, str, Act], ...] = (
            ("Create", "Make your own levels", go.create),
            ("Open", "A pack or a recording", go.picker),
            ("Talks", "People against AI", go.replays),
            ("Booth", "Visitors play the AI", go.booth_setup),
        )
        for (title, line, act), card in zip(tools, grid(take_top(room, 68, 16), len(tools), 1, 12)):
            ui.plate(title, card, partial(self.leave_for, act), theme.BUTTON)
            ui.titled(title, line, card.inflate(-28, -22))
        ui.button("Close", take_right(take_bottom(room, 36, 14), 120), self.back, "Esc")
        row = take_top(room, 32, 4)
        ui.text("Your packs", row, 18, theme.MUTED)
        if not self.sources:
            text = "Those that you create or open stand here, to play, edit and playtest."
            ui.text(text, room, 15, theme.MUTED, "center")
        in_view = {source: self._pack(source) for _, source in self.pager.show(ui, row, self.sources, CARDS)}
        for (source, pack), card in zip(in_view.items(), grid(room, CARDS, 1, 12)):
            self._draw_card(ui, source, pack, card)

    def _draw_card(self, ui: Ui, source: str, pack: Pack | InputError, card: FRect) -> None:
        inner = inset(card, 12)
        if isinstance(pack, InputError):
            ui.plate(source, card, partial(self.app.complain, pack), theme.BUTTON)
            problems = count(len(pack.problems), "problem")
            return ui.titled(Path(source).name, f"{problems}. Press to see.", take_top(inner, 46))
        ui.plate(source, card, partial(self.leave_for, partial(self.app.go.pack_page, pack)), theme.BUTTON)
        if pack.playtest:  # a file that was opened as a pack has since been replaced by a marked one
            return ui.titled("A playtest", "Press to start.", take_top(inner, 46))
        namesakes = [each for each in self.loaded.values() if isinstance(each, Pack) and each.title == pack.title]
        ui.titled(pack.title, Path(source).name if len(namesakes) > 1 else pack.summary, take_bottom(inner, 46))
        Board(ui, inner).show(pack.levels[0].opening())


class Create(Screen):
    """A card for each game."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        games = [game for game in GAMES.values() if game.name in bundled_names()]
        room = sheet(ui, "Create a pack", 520, 380)
        ui.text("It starts with one small level, ready to change.", take_top(room, 22, 14), colour=theme.MUTED)
        row = take_bottom(room, 38, 16)
        for game, card in zip(games, grid(room, len(games), 1, 16)):
            ui.plate(game.name, card, partial(self._ask_name, game), theme.BUTTON, primary=game is games[0])
            card = inset(card, 14)
            ui.text(game.name, take_bottom(card, 28), theme.LARGE, align="center")
            Board(ui, card).show(bundled_pack(game.name).levels[0].opening())
        ui.button("Cancel", take_right(row, 120), self.back, "Esc")

    def _ask_name(self, game: AnyGame) -> None:
        self.app.pop()
        self.app.prompt("Name your pack", f"My {game.name} levels", partial(self._create, game))

    def _create(self, game: AnyGame, title: str) -> None:
        from arcgames.workbench.starters import start_pack

        folder = start_pack(free_name(self.app.folder.packs, title), game, title)
        self.app.go.pack_page(load_pack(folder))  # to come back to, as it has Play, Playtest and Share
        self.app.go.edit(folder)
