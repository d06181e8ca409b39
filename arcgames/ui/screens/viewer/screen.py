"""The replay viewer: playing, seeking, and what can be done from a position."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING, ClassVar

from arcgames.playback.pacing import Phase
from arcgames.playback.timeline import Timeline
from arcgames.plays.formats.retracing import RESETS
from arcgames.plays.play import Play
from arcgames.ui import captures
from arcgames.ui.dialogs import Choices, Dialog
from arcgames.ui.kit.inputs import Shortcuts
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screens.viewer.export_form import ExportForm
from arcgames.ui.screens.viewer.playhead import Playhead
from arcgames.ui.screens.viewer.side_by_side import SideBySide
from arcgames.ui.screens.viewer.transport import SPEEDS, Transport, stepped
from arcgames.ui.screens.viewer.view import draw_viewer

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Viewer(Transport):
    """One play, with a timeline."""

    shortcuts: ClassVar[Shortcuts] = {
        ",": Intent.FRAME_BACK,
        ".": Intent.FRAME_ON,
        "home": Intent.TO_START,
        "end": Intent.TO_END,
        "t": Intent.TAKE_OVER,
        "c": Intent.COMPARE,
        "x": Intent.EXPORT,
    }

    def __init__(self, app: "App", replay: Play, at: int | None = None) -> None:
        super().__init__(app)
        self.replay = replay
        self.head = Playhead(replay, app.clock)
        if at:
            self.head.seek(at)
            if self.head.shot.phase is Phase.OPENING and self.head.step.move:
                self.head.step_frame(-1)  # the moment is the clear, not the next level
        self.playing = at is None and not self.head.at_end

    def draw(self, ui: Ui) -> None:
        draw_viewer(ui, self)

    def toggle(self) -> None:
        if not self.playing and self.head.at_end:
            self.head.seek(0)
        elif not self.playing:
            self.head.step_frame(1)
        self.playing = not self.playing and not self.head.at_end

    def due(self) -> float:
        return self.head.playback.due if self.playing else inf

    def tick(self) -> bool:
        self.head.play_on()
        self.playing = not self.head.at_end
        return True

    def change_speed(self, by: int) -> None:
        head = self.head
        head.speed = stepped(SPEEDS, head.speed, by)
        head.seek(head.index, head.playback.index)

    def commands(self) -> dict[Intent, Act]:
        head = self.head
        seeks: dict[Intent, Act] = {
            Intent.LEFT: lambda: head.seek(head.index - 1),
            Intent.RIGHT: lambda: head.seek(head.index + 1),
            Intent.FRAME_BACK: partial(head.step_frame, -1),
            Intent.FRAME_ON: partial(head.step_frame, 1),
            Intent.PAGE_BACK: partial(head.step_level, -1),
            Intent.PAGE_ON: partial(head.step_level, 1),
            Intent.TO_START: partial(head.seek, 0),
            Intent.TO_END: partial(head.seek, head.last),
        }
        return self.transport_commands(seeks) | {
            Intent.TAKE_OVER: self.take_over,
            Intent.COMPARE: self.compare,
            Intent.EXPORT: self.export,
        }

    def scrub(self, share: float) -> None:
        self.head.seek(round(share * self.head.last))

    def take_over(self) -> None:
        if self.head.step.position:
            self.playing = False
            self.app.go.take_over(self.replay.line(self.head.index), self.replay.header.id)

    def _alone(self) -> Timeline:
        return Timeline([self.replay])

    def compare(self) -> None:
        """Side by side, on this level, with the question of what to put beside it."""
        together = SideBySide(self.app, self._alone(), level=self.head.shot.level)
        self.paused(partial(self.app.push, together))
        together.choose_plays()

    def export_for_slides(self) -> None:
        self.paused(partial(self.app.push, ExportForm(self.app, self._alone(), self.head.speed, bare=True)))

    def read_the_other_way(self) -> None:
        assert self.replay.file
        other = next(each for each in RESETS if each != self.replay.resets_read_as)
        self.app.go.replay(self.replay.file, other, first=self.app.pop)

    def export(self) -> None:
        write = partial(captures.export_replay, self.app, self.replay)
        choices: Choices = [
            ("Recording", partial(write, ".jsonl")),
            ("Recording, no frames", partial(write, ".jsonl", frames=False)),
            ("Video or GIF", self.export_for_slides),
            ("Cancel", None),
        ]
        text = f"A recording is JSON Lines, as the official toolkit writes it. Files go to {self.app.folder.exports}"
        self.app.push(Dialog(self.app, "Export this play", text, choices))
