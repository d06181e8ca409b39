"""The wait while a play's file is read."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import inset, take_bottom, take_right, take_top
from arcgames.engine.archive import File
from arcgames.engine.pack import Pack
from arcgames.playback.pacing import clip_at
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.play import Play
from arcgames.plays.reading import read_play
from arcgames.ui.dialogs import Busy
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Reading(Busy[Play | None]):
    """Shows a long play's first frame while the rest is read. `done` gets None if the file names no game."""

    def __init__(
        self, app: "App", path: File, resets: str | None, packs: Iterable[Pack], done: Callable[[Play | None], object]
    ) -> None:
        self.start: Play | None = None

        def read(job: Job) -> Play | None:
            try:
                return read_play(path, resets, job.progress, packs, self._begun)
            except NamesNoGame:
                return None

        super().__init__(app, f"Opening {path.name}", read, done)

    def _begun(self, start: Play) -> None:
        self.start = start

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
