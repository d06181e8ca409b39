"""The boards of the Daily and Endless, made in the background, and a card for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.source import Daily, Endless
from arcgames.plays.play import Help
from arcgames.plays.saves.library import Library
from arcgames.progress.puzzles import PuzzleBook, Tries, difficulty_on
from arcgames.progress.stars import Goals, earned_by, stored_goals
from arcgames.ui.app import App
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui, draw_stars

_MOST_KEPT = 32
_made: dict[tuple[str, int, int], Level] = {}
GAP = 16
BELOW_BOARD = 104  # what a card's height has over its width
_HELP_IN_WORDS = {  # the strongest first
    Help.SHOW_ME: "after Show me",
    Help.HINT: "with hints",
    Help.UNRECORDED: "with help",
    Help.TAKEN_OVER: "with help",
    Help.LENS: "with the lens",
    Help.UNDO: "with undo",
}


def stored_pack(library: Library, tries: Tries) -> Pack | None:
    """A board stays what it was when it was first played, though a later generator would make another."""
    return next(filter(None, map(library.pack_of, tries.plays)), None)


def new_pack(source: Daily | Endless, job: Job) -> Pack:
    """Slow: it is for a job that solves, and stops as soon as that is cancelled."""
    if isinstance(source, Daily):
        day = source.day
        # Days in a row have seeds in a row, and so never the same main idea.
        level = _level(source.game, day.toordinal(), difficulty_on(day), job)
        return Pack(source, f"Daily {source.game}, {day.day} {day:%b}", (level,))
    return Pack(source, f"Endless {source.game}", (_level(source.game, source.seed or 0, source.difficulty, job),))


def _level(game: str, seed: int, difficulty: int, job: Job) -> Level:
    from arcgames.workbench.generating import invent_level

    key = game, seed, difficulty
    if key not in _made:
        _made[key] = invent_level(*key, partial(job.progress, ""))
        if len(_made) > _MOST_KEPT:
            del _made[next(iter(_made))]
    return _made[key]


@dataclass
class Card:
    """One board, and what has been done on it."""

    source: Daily | Endless
    tries: Tries
    pack: Pack | None  # None while it is being made

    @property
    def goals(self) -> Goals | None:
        return stored_goals(self.pack.levels[0]) if self.pack else None

    @property
    def stars(self) -> int:
        """Those of the first clear: a board that has been solved is no longer a puzzle."""
        first = self.tries.first_clear
        return self.goals.stars(earned_by(first, self.tries.record is not None)) if first and self.goals else 0

    @property
    def outcome(self) -> str:
        """How it was first solved, if it was."""
        first, fewest = self.tries.first_clear, self.goals and self.goals.fewest
        if not (first and self.tries.record):
            return ""
        text = f"in {first.actions}"
        if fewest:
            text += ", the fewest" if first.actions == fewest else f" (fewest {fewest})"
        return text + next((f", {words}" for kind, words in _HELP_IN_WORDS.items() if kind in first.help), "")

    def make(self, job: Job) -> Pack:
        return new_pack(self.source, job)

    def made(self, pack: Pack) -> None:
        self.pack = pack


class Cards:
    """Its screen says which boards to show, and gives it room to draw them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.cards: list[Card] = []
        self.opened: set[str] = set()  # the games that have been played from here

    def show(self, book: PuzzleBook, sources: Sequence[Daily | Endless]) -> None:
        self.stop()
        self.cards = []
        for source in sources:
            tries = book.tries(source)
            card = Card(source, tries, stored_pack(self.app.library, tries))
            self.cards.append(card)
            if card.pack is None:
                self.app.jobs.start(self, card.make, card.made, solves=True)

    def stop(self) -> None:
        self.app.jobs.cancel(self)

    def height(self, width: float) -> float:
        return (width + GAP) / len(self.cards) - GAP + BELOW_BOARD

    def draw(self, ui: Ui, room: FRect) -> None:
        next_up = next((card for card in self.cards if not card.tries.record), None)
        for card, place in zip(self.cards, grid(room, len(self.cards), 1, GAP)):
            self._draw_card(ui, card, place, card is next_up)

    def _draw_card(self, ui: Ui, card: Card, place: FRect, primary: bool) -> None:
        game, tries = card.source.game, card.tries
        play = partial(self._open, card)
        inner = ui.card(place, 12, radius=12)
        buttons = take_bottom(inner, 38, 10)
        resumes = tries.unfinished
        label = "Continue" if resumes and resumes.has_moves else "Play again" if tries.won else "Play"
        ui.button(label, buttons, play, primary=primary, name=game)

        words = take_bottom(inner, 46, 10).inflate(-4, 0)
        title = take_top(words, 26, 0)
        ui.text(game, take_left(title, ui.width(game, theme.LARGE)), theme.LARGE)
        if tries.record:
            draw_stars(ui, take_right(title, 66), card.stars, 20)
        if isinstance(card.source, Endless) and card.source.seed is not None:
            ui.text(f"Seed {card.source.seed}", title, theme.SMALL, theme.MUTED, "midright")
        line, colour = _standing(card)
        ui.text(line, words, theme.SMALL, colour)

        board = Board(ui, inner)
        ui.plate(f"{game} board", board.area, play, theme.BACKGROUND, focusable=False)
        if card.pack:
            board.show(card.pack.levels[0].opening())
        else:
            ui.text("Making the board…", inner, theme.SMALL, theme.FAINT, "center")

    def _open(self, card: Card) -> None:
        self.opened.add(card.source.game)
        self.app.go.puzzle(card.source, card.pack)


def _standing(card: Card) -> tuple[str, Colour]:
    tries = card.tries
    if tries.record:
        return f"✓ Solved {card.outcome}", theme.GOOD
    if tries.won:
        return "Shown. Solve it yourself for the tick", theme.GOLD
    if tries.begun:
        return "Begun", theme.LINK
    fewest = card.goals and card.goals.fewest
    return f"Can be done in {count(fewest, 'action')}" if fewest else "", theme.MUTED


def draw_difficulty(ui: Ui, row: FRect, difficulty: int, most: int) -> None:
    """Rising bars at the row's right, with as many lit as the difficulty."""
    for step in range(most, 0, -1):
        bar = take_right(row, 7, 3)
        height = 5 + 3 * step
        colour = theme.GOLD if step <= difficulty else theme.LINE
        ui.box(FRect(bar.x, bar.centery + 10 - height, bar.w, height), colour, 2)
    ui.text(f"Difficulty {difficulty}", row.move(-6, 0), theme.SMALL, theme.MUTED, "midright")
