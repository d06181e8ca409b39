"""Choosing a game: for a generated puzzle, or for a new pack."""

from functools import cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.engine.canvas import Canvas
from arcgames.engine.game import AnyGame
from arcgames.engine.pack import bundled_names
from arcgames.games import GAMES, load_pack
from arcgames.ui.dialogs import Prompt, sheet
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


@cache
def _portrait(name: str) -> Canvas:
    return load_pack(name).levels[0].opening()


class GamePicker(Screen):
    """A card for each game."""

    overlay = True
    title = line = ""

    def choose(self, game: AnyGame) -> None:
        raise NotImplementedError

    def draw_options(self, ui: Ui, row: FRect) -> None:
        return

    def draw(self, ui: Ui) -> None:
        games = [game for game in GAMES.values() if game.name in bundled_names()]
        room = sheet(ui, self.title, 520, 380)
        ui.text(self.line, take_top(room, 22, 14), colour=theme.MUTED)
        row = take_bottom(room, 38, 16)
        for game, card in zip(games, grid(room, len(games), 1, 16)):
            ui.plate(game.name, card, partial(self._chosen, game), theme.BUTTON, primary=game is games[0])
            card = inset(card, 14)
            ui.text(game.name, take_bottom(card, 28), theme.LARGE, align="center")
            Board(ui, card).show(_portrait(game.name))
        ui.button("Cancel", take_right(row, 120), self.back, "Esc")
        self.draw_options(ui, take_left(row, 252))

    def _chosen(self, game: AnyGame) -> None:
        self.app.pop()
        self.choose(game)


class Puzzles(GamePicker):
    """Starts the Daily or Endless."""

    def __init__(self, app: "App", daily: bool) -> None:
        super().__init__(app)
        self.daily = daily
        self.title = "Daily puzzle" if daily else "Endless"
        self.line = "A new level each day, the same for everyone." if daily else "One new level after another."

    def choose(self, game: AnyGame) -> None:
        self.app.go.puzzle(game, self.daily)

    def draw_options(self, ui: Ui, row: FRect) -> None:
        if not self.daily:
            ui.stepper("Difficulty", f"{self.app.settings.endless_difficulty} of 5", row, self._harder)

    def _harder(self, by: int) -> None:
        self.app.settings.endless_difficulty = max(1, min(5, self.app.settings.endless_difficulty + by))


class Create(GamePicker):
    """Starts a new pack."""

    title, line = "Create a pack", "It starts with one small level, ready to change."

    def choose(self, game: AnyGame) -> None:
        self.app.push(Prompt(self.app, "Name your pack", f"My {game.name} levels", partial(self._create, game)))

    def _create(self, game: AnyGame, title: str) -> None:
        from arcgames.workbench.starters import create_pack

        self.app.go.edit(create_pack(self.app.folder.packs, game, title))
