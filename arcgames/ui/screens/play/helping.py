"""The help that a player can ask for. Each use goes into the play's log."""

from arcgames.engine.actions import Status
from arcgames.records.plays.events import Did
from arcgames.ui.playing.stage import Stage
from arcgames.ui.screens.play.coach import Coach, Counsel


class Helping:
    """The guide, the lens, hints and "Show me"."""

    def __init__(self, stage: Stage, coach: Coach, lens: bool) -> None:
        self.stage, self.coach, self.lens = stage, coach, False
        if lens:
            self.toggle_lens()

    @property
    def counsel(self) -> Counsel:
        return self.coach.says(self.stage.line)

    def open_guide(self) -> None:
        self.stage.journal.record(Did.GUIDE)
        self.stage.app.go.guide(self.stage.line.pack, self.stage.showing.level)

    def toggle_lens(self) -> None:
        self.lens = not self.lens
        self.stage.journal.record(Did.LENS_ON if self.lens else Did.LENS_OFF)

    def hint(self) -> None:
        if self._can_advise():
            self.stage.journal.record(Did.HINT)
            self.coach.hint(self.stage.line)

    def show_me(self) -> None:
        if self._can_advise():
            self.coach.solve(self.stage.line, self.stage.run_script)

    def _can_advise(self) -> bool:
        self.stage.stop_script()
        self.stage.skip()
        return not self.stage.animating and self.stage.over is not Status.WIN
