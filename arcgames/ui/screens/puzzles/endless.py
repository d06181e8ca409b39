"""The Endless screen."""

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.source import Endless
from arcgames.engine.workshop import DIFFICULTIES
from arcgames.progress.puzzles import PuzzleBook
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_number
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.puzzles.cards import Cards

SEEDS = range(1_000_000_000)
_ABOUT_SEEDS = "A seed gives everyone the same boards in the same order, so you can race a friend."


class EndlessScreen(Screen):
    """The next board of each game, the difficulty and the seed, and how many have been solved."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cards = Cards(app)
        self.first_seed = app.go.new_seed()  # for a game and difficulty that have no run to go on with
        self.seed: int | None = None  # one that was asked for. Once it is played, its run goes on from there

    def shown(self) -> None:
        self.book = PuzzleBook(self.app.library)
        self._show_boards()

    def closed(self) -> None:
        self.cards.stop()

    def _use_seed(self, seed: int | None) -> None:
        self.seed = seed
        self.cards.opened.clear()
        self._show_boards()

    def _show_boards(self) -> None:
        self.cards.show(self.book, [self._next_up(game) for game in self.book.games])

    def _next_up(self, game: str) -> Endless:
        difficulty = self.app.settings.endless_difficulty
        if self.seed is not None and game not in self.cards.opened:
            return Endless(game, difficulty, self.seed)
        last = self.book.last_endless(game, difficulty)
        if last and not self.book.tries(last).won:
            return last
        return last.following(self.first_seed) if last else Endless(game, difficulty, self.first_seed)

    def _harder(self, by: int) -> None:
        settings = self.app.settings
        if settings.endless_difficulty + by in DIFFICULTIES:
            settings.endless_difficulty += by
            self._show_boards()

    def _ask_seed(self) -> None:
        ask_number(self.app, "Seed", self.seed, SEEDS, self._use_seed)

    def draw(self, ui: Ui) -> None:
        page = ui.page()
        side_width = 330
        cards_height = min(self.cards.height(page.w - side_width - 28), page.h - 150)
        page = page.inflate(0, 150 + cards_height - page.h)
        ui.heading(page, "Endless", self.back)
        self._draw_counts(ui, take_right(page, side_width, 28))
        row = take_top(page, 38, 16)
        difficulty = f"{self.app.settings.endless_difficulty} of {DIFFICULTIES[-1]}"
        ui.stepper("Difficulty", difficulty, take_left(row, row.w / 2 - 8, 16), self._harder)
        typed, fresh = grid(row, 2)
        ui.button("Type a seed…", typed, self._ask_seed)
        ui.button("New seed", fresh, lambda: self._use_seed(self.app.go.new_seed()))
        self.cards.draw(ui, take_top(page, cards_height, 14))
        ui.paragraph(_ABOUT_SEEDS, page.inflate(0, 14).move(0, 7), 13, theme.MUTED)

    def _draw_counts(self, ui: Ui, room: FRect) -> None:
        solved, games = self.book.endless_solved, self.book.games
        total = sum(solved.values())
        room = ui.card(room, 20, radius=12)
        ui.text(f"{total:,}", take_top(room, 76, 0), 60, theme.GOLD if total else theme.FAINT, "center")
        ui.text("board solved" if total == 1 else "boards solved", take_top(room, 22, 24), 16, theme.MUTED, "center")
        note = "Each board counts once, unless “Show me” solved it."
        ui.paragraph(note, take_bottom(room, 38, 16), 13, theme.MUTED)
        heading, *rows = grid(room, 1, 1 + len(DIFFICULTIES), 2)
        for name, place in zip(["Difficulty", *games], grid(heading, 1 + len(games))):
            ui.text(name, place, theme.SMALL, theme.MUTED, "center")
        for difficulty, row in zip(DIFFICULTIES, rows):
            if difficulty == self.app.settings.endless_difficulty:
                ui.box(row, theme.BUTTON)
            label, *places = grid(row, 1 + len(games))
            ui.text(str(difficulty), label, theme.BODY, theme.MUTED, "center")
            for game, place in zip(games, places):
                number = solved[Endless(game, difficulty)]
                ui.text(f"{number:,}" if number else "–", place, 18, theme.TEXT if number else theme.FAINT, "center")
