"""Choosing the game and the name of a new pack."""

from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_right, take_top
from arcgames.engine.files import free_name
from arcgames.engine.game import AnyGame
from arcgames.engine.pack import bundled_names
from arcgames.games import GAMES, bundled_pack
from arcgames.ui.dialogs import sheet
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen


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

        self.app.go.edit(start_pack(free_name(self.app.folder.packs, title), game, title))
