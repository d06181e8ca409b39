"""The help that a player can ask for. Each use goes into the play's log."""

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.engine.actions import Status
from arcgames.engine.explainer import MarkKind, Rung
from arcgames.plays.saves.events import Did
from arcgames.ui.playing.stage import Stage
from arcgames.ui.screens.play.coach import Coach, Counsel


class Helping:
    """The guide, the notebook, the lens, hints and "Show me"."""

    def __init__(self, stage: Stage, coach: Coach, lens: bool) -> None:
        self.stage, self.coach, self.lens = stage, coach, False
        if lens:
            self.toggle_lens()

    @property
    def counsel(self) -> Counsel:
        return self.coach.says()

    def draw_marks(self, board: Board) -> None:
        """The lens's rings and arrows give way to a hint's, which colour alone would tell apart."""
        stage, pointed_at = self.stage, self.counsel.marks
        if stage.animating or stage.lingering:
            return
        if self.lens:
            marks = stage.game.explainer.lens(stage.level.puzzle, stage.showing.state)
            board.marks(mark for mark in marks if not pointed_at or mark.kind is MarkKind.CAPTION)
        board.marks(pointed_at, theme.GOLD)

    def open_guide(self) -> None:
        self.stage.journal.record(Did.GUIDE)
        self.stage.app.go.guide(self.stage.line.pack, self.stage.showing.level)

    def open_notebook(self) -> None:
        """It is logged as the guide is: both tell only of what the player has met."""
        self.stage.skip()
        self.stage.journal.record(Did.GUIDE)
        self.stage.app.go.notebook(self.stage.game)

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
