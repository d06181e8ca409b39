"""The help that a player can ask for. Each use goes into the play's log."""

from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.engine.actions import Status
from arcgames.engine.explainer import MarkKind, Rung
from arcgames.engine.source import Daily
from arcgames.plays.play import Help
from arcgames.plays.saves.events import Did
from arcgames.plays.score import is_scored
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act
from arcgames.ui.playing.stage import Stage
from arcgames.ui.screens.play.coach import Coach, Counsel
from arcgames.ui.screens.play.notebook import Notebook

_WITH_A_SCORE = "The official rules have no help, so this game's score will count only the levels before this one."
_IN_THE_DAILY = "Your result for this board will say so."
_ON_STARS = "Undo and the lens cost no stars. With hints a level earns one."
_ON_SHOWING = "It plays the rest of the level, which then earns nothing. Any move stops it."


class Helping:
    """Undo, the guide, the notebook, the lens, hints and "Show me"."""

    def __init__(self, stage: Stage, coach: Coach, notebook: Notebook, lens: bool, unasked: bool) -> None:
        self.stage, self.coach, self.notebook, self.unasked, self.lens = stage, coach, notebook, unasked, False
        if lens:
            self.toggle_lens()

    @property
    def counsel(self) -> Counsel:
        return self.coach.says()

    def commands(self) -> dict[Intent, Act]:
        stage = self.stage
        commands: dict[Intent, Act] = {
            Intent.LENS: partial(self._ask_once, self.toggle_lens),
            Intent.HINT: partial(self._ask_once, self.hint),
            Intent.SHOW_ME: self._ask_to_show,
            Intent.GUIDE: self.open_guide,
        }
        if stage.journal.can_undo:
            commands[Intent.UNDO] = partial(self._ask_once, stage.undo)
        if stage.line.undone:
            commands[Intent.REDO] = stage.redo
        if stage.game.explainer.has_notebook:
            commands[Intent.NOTEBOOK] = self.toggle_notebook
        return commands

    def _at_stake(self) -> str:
        """What the first help in this game would cost, if anything."""
        pack = self.stage.line.pack
        if self.unasked or self.stage.journal.play.header.practice:
            return ""
        return _WITH_A_SCORE if is_scored(pack) else _IN_THE_DAILY if isinstance(pack.source, Daily) else ""

    def _ask(self, title: str, text: str, yes: str, act: Act) -> None:
        if not self.stage.clearing:
            self.stage.app.ask(title, text.strip(), [("Not now", None), (yes, act)])

    def _ask_once(self, act: Act) -> None:
        if cost := self._at_stake():
            self._ask("Use undo, the lens or hints?", f"{cost} {_ON_STARS}", "Use help", act)
        else:
            act()

    def _ask_to_show(self) -> None:
        """Each time: a solution cannot be unseen, and its key is next to the hint's."""
        if self.unasked:
            self.show_me()
        else:
            self._ask("Show the solution?", f"{_ON_SHOWING} {self._at_stake()}", "Show me", self.show_me)

    def put_away(self) -> None:
        self.coach.put_away()
        self.notebook.is_open = False
        if self.lens:
            self.toggle_lens()

    def draw_marks(self, board: Board) -> None:
        """The lens's rings and arrows give way to a hint's, which colour alone would tell apart."""
        stage, pointed_at = self.stage, self.counsel.marks
        if stage.animating or stage.lingering:
            return
        if self.lens:
            marks = stage.game.explainer.lens(stage.level.puzzle, stage.showing.state)
            board.marks(mark for mark in marks if not pointed_at or mark.kind not in (MarkKind.RING, MarkKind.PATH))
        board.marks(pointed_at, theme.GOLD)

    def open_guide(self) -> None:
        self.stage.journal.record(Did.GUIDE)
        self.stage.app.go.guide(self.stage.line.pack, self.stage.showing.level)

    def toggle_notebook(self) -> None:
        self.notebook.toggle()
        self.note_notebook()

    def note_notebook(self) -> None:
        """It is logged as the guide is, once on each level: both tell only of what the player has met."""
        journal = self.stage.journal
        if self.notebook.is_open and journal.history.present and Help.GUIDE not in journal.play.runs[-1].help:
            journal.record(Did.GUIDE)

    def toggle_lens(self) -> None:
        self.lens = not self.lens
        self.stage.journal.record(Did.LENS_ON if self.lens else Did.LENS_OFF)

    def hint(self, rung: Rung | None = None) -> None:
        """That rung of the ladder, or else the next. Any of them is a hint in the log."""
        if self._can_advise():
            self.stage.journal.record(Did.HINT)
            self.coach.hint(self.stage.line, rung)

    def show_me(self) -> None:
        if self._can_advise():
            self.coach.solve(self.stage.line, self.stage.run_script)

    def _can_advise(self) -> bool:
        self.stage.stop_script()
        self.stage.skip()
        return not (self.stage.animating or self.stage.lingering) and self.stage.over is not Status.WIN
