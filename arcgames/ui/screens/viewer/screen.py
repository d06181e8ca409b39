"""The replay viewer: playing, seeking, and what can be done from a position."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING, ClassVar

from pygame import Rect

from arcgames.engine.archive import File
from arcgames.engine.canvas import Point
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Loose
from arcgames.engine.verdict import Verdict, judge
from arcgames.records.pacing import Phase
from arcgames.records.recordings.replay import Replay, replay_of
from arcgames.ui import captures
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.inputs import Shortcuts
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.viewer.playhead import Playhead
from arcgames.ui.screens.viewer.view import draw_viewer

if TYPE_CHECKING:
    from arcgames.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Viewer(Screen):
    """One play, with a timeline."""

    has_board = True
    shortcuts: ClassVar[Shortcuts] = {
        ",": Intent.FRAME_BACK,
        ".": Intent.FRAME_ON,
        "home": Intent.TO_START,
        "end": Intent.TO_END,
        "t": Intent.TAKE_OVER,
        "c": Intent.COMPARE,
        "x": Intent.EXPORT,
    }

    def __init__(self, app: "App", replay: Replay, path: File, at: int | None = None) -> None:
        super().__init__(app)
        self.replay, self.path = replay, path
        self.head = Playhead(replay, app.clock)
        if at:
            self.head.seek(at)
            if self.head.shot.phase is Phase.OPENING and self.head.step.move:
                self.head.step_frame(-1)  # the moment is the clear, not the next level
        self.playing = at is None and not self.head.at_end
        self.comparing = False
        self.solutions: dict[int, Replay | str] = {}  # by level; text while there is none to show
        self.timeline = Rect()
        self.scrubbing = False

    def draw(self, ui: Ui) -> None:
        self.timeline = draw_viewer(ui, self)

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

    def paused(self, seek: Act) -> None:
        self.playing = False
        seek()

    def change_speed(self, by: int) -> None:
        head = self.head
        head.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(head.speed) + by))]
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
        # A gamepad's shoulder buttons.
        seeks |= {Intent.UNDO: seeks[Intent.PAGE_BACK], Intent.REDO: seeks[Intent.PAGE_ON]}
        return {intent: partial(self.paused, seek) for intent, seek in seeks.items()} | {
            Intent.ACT_OR_SKIP: self.toggle,
            Intent.CONFIRM: self.toggle,
            Intent.UP: partial(self.change_speed, 1),
            Intent.DOWN: partial(self.change_speed, -1),
            Intent.TAKE_OVER: self.take_over,
            Intent.COMPARE: self.compare,
            Intent.EXPORT: self.export,
        }

    def press(self, point: Point, button: int) -> None:
        self.scrubbing = self.timeline.collidepoint(point)
        self.pointer_moved(point)

    def pointer_moved(self, point: Point) -> bool:
        if self.scrubbing:
            share = (point[0] - self.timeline.x) / max(1, self.timeline.w - 1)
            self.paused(partial(self.head.seek, round(share * self.head.last)))
        return self.scrubbing

    def lift(self) -> None:
        self.scrubbing = False

    def wheel(self, up: int) -> None:
        self.intent(Intent.LEFT if up > 0 else Intent.RIGHT, False)

    def take_over(self) -> None:
        if self.head.step.position:
            self.playing = False
            self.app.go.take_over(self.replay.line(self.head.index), self.replay.origin.identity.id)

    def compare(self) -> None:
        self.comparing = not self.comparing and self.replay.pack is not None
        self.head.rival = self._solution if self.comparing else lambda level: None
        self.head.seek(self.head.index)

    def _solution(self, index: int) -> Replay | None:
        assert self.replay.pack
        if index >= len(self.replay.pack.levels):
            return None
        if index not in self.solutions:
            level = self.replay.pack.levels[index]
            self.solutions[index] = "Solving…"
            self.app.jobs.start(self, lambda job: judge(level, job.effort), partial(self._solved, index, level), True)
        solution = self.solutions[index]
        return None if isinstance(solution, str) else solution

    def _solved(self, index: int, level: Level, verdict: Verdict) -> None:
        play = Playthrough(Pack(Loose(), "", (level,)))
        for move in verdict.moves:
            play.play(move)
        self.solutions[index] = replay_of(play) if verdict.needs and verdict.moves else f"No proved solution: {verdict}"
        self.head.seek(self.head.index)

    def read_the_other_way(self) -> None:
        self.app.go.replay(self.path, self.replay.resets.other, first=self.app.pop)

    def export(self) -> None:
        write = partial(captures.export_replay, self.app, self.replay)
        choices = [
            ("Recording", partial(write, ".jsonl")),
            ("Recording, no frames", partial(write, ".jsonl", frames=False)),
            ("GIF", partial(write, ".gif")),
            ("Cancel", None),
        ]
        text = f"A recording is JSON Lines, as the official toolkit writes it. Files go to {self.app.folder.exports}"
        self.app.push(Dialog(self.app, "Export this play", text, choices))
