"""The wait while a play's file is read."""

from collections.abc import Callable, Sequence
from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import inset, take_bottom, take_right, take_top
from arcgames.engine.archive import File
from arcgames.engine.errors import count
from arcgames.playback.pacing import clip_at
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.play import Play
from arcgames.plays.reading import read_play
from arcgames.ui.app import App
from arcgames.ui.dialogs import Busy
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui

Read = list[Play] | File


class Reading(Busy[Read]):
    """Shows a long play's first frame while the rest is read. A file that names no game is given back."""

    start: Play | None

    def __init__(self, app: App, files: Sequence[File], resets: str | None, done: Callable[[Read], object]) -> None:
        self.files, self.resets, self.start = files, resets, None
        name = files[0].name if len(files) == 1 else count(len(files), "play")
        super().__init__(app, f"Opening {name}", self._read, done, solves=False)

    def _read(self, job: Job) -> Read:
        go, plays = self.app.go, []
        begun = partial(setattr, self, "start") if len(self.files) == 1 else None
        for file in self.files:
            try:
                plays.append(read_play(file, self.resets, job.progress, go.packs_played(), begun))
            except NamesNoGame:
                if go.named_pack:
                    raise
                return file
        return plays

    def due(self) -> float:
        return 0 if self.start and self.overlay else super().due()

    def tick(self) -> bool:
        self.overlay = self.start is None
        return super().tick()

    def draw(self, ui: Ui) -> None:
        if self.overlay or self.start is None:
            return super().draw(ui)
        page = inset(ui.area, 14)
        top = take_top(page, theme.ROW, 10)
        ui.button("Cancel", take_right(top, 120), self.back, "Esc")
        ui.text(" · ".join(filter(None, (self.start.name, self.start.title))), top, theme.LARGE)
        ui.text(self.job.status, take_bottom(page, theme.ROW, 10), colour=theme.MUTED, align="center")
        Board(ui, page).show(clip_at(self.start, 0).frames[-1], self.app.settings)
