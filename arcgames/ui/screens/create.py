"""Choosing the game and the name of a new pack."""

from functools import cache, partial

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_right, take_top
from arcgames.engine.canvas import Canvas
from arcgames.engine.game import AnyGame
from arcgames.engine.pack import bundled_names
from arcgames.games import GAMES, load_pack
from arcgames.ui.dialogs import Prompt, sheet
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen


@cache
def _portrait(name: str) -> Canvas:
    return load_pack(name).levels[0].opening()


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
            Board(ui, card).show(_portrait(game.name))
        ui.button("Cancel", take_right(row, 120), self.back, "Esc")

    def _ask_name(self, game: AnyGame) -> None:
        self.app.pop()
        self.app.push(Prompt(self.app, "Name your pack", f"My {game.name} levels", partial(self._create, game)))

    def _create(self, game: AnyGame, title: str) -> None:
        from arcgames.workbench.starters import create_pack

        self.app.go.edit(create_pack(self.app.folder.packs, game, title))
