"""The replay viewer: playing, seeking, and what can be done from a position."""

from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from arcgames.engine.canvas import Point
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Loose
from arcgames.engine.verdict import Verdict, judge
from arcgames.records.recordings.replay import Replay, replay_of
from arcgames.ui import captures, navigation
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.viewer.playhead import Playhead
from arcgames.ui.screens.viewer.view import draw_viewer

if TYPE_CHECKING:
    from arcgames.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Viewer(Screen):
    has_board = True

    def __init__(self, app: "App", replay: Replay, path: Path) -> None:
        super().__init__(app)
        self.replay, self.path = replay, path
        self.head = Playhead(replay)
        self.speed: float = 1
        self.next_at = app.clock() + 0.8 if self.head.last else inf
        self.comparing = False
        self.solutions: dict[int, Replay | str] = {}  # by level; text while there is none to show
        self.timeline = Rect()
        self.scrubbing = False

    def draw(self, ui: Ui) -> None:
        self.timeline = draw_viewer(ui, self)

    @property
    def playing(self) -> bool:
        return self.next_at != inf

    def toggle(self) -> None:
        if not self.playing and self.head.index == self.head.last and self.head.resting:
            self.head.seek(0)
        self.next_at = inf if self.playing else self.app.clock()

    def due(self) -> float:
        return self.next_at

    def tick(self) -> bool:
        head = self.head
        head.step_frame(1)
        ended = head.resting and head.index == head.last
        pause = inf if ended else self.replay.seconds(head.index, len(head.frames) - 1 - head.frame)
        self.next_at = self.app.clock() + pause / self.speed
        return True

    def paused(self, seek: Act) -> None:
        self.next_at = inf
        seek()

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def commands(self) -> dict[str, Act]:
        head = self.head
        seeks: dict[str, Act] = {
            "left": lambda: head.seek(head.index - 1),
            "right": lambda: head.seek(head.index + 1),
            ",": partial(head.step_frame, -1),
            ".": partial(head.step_frame, 1),
            "page up": partial(head.step_level, -1),
            "page down": partial(head.step_level, 1),
            "home": partial(head.seek, 0),
            "end": partial(head.seek, head.last),
        }
        seeks |= {"undo": seeks["page up"], "redo": seeks["page down"]}  # a gamepad's shoulder buttons
        return {name: partial(self.paused, seek) for name, seek in seeks.items()} | {
            "space": self.toggle,
            "confirm": self.toggle,
            "up": partial(self.change_speed, 1),
            "down": partial(self.change_speed, -1),
            "t": self.take_over,
            "c": self.compare,
            "x": self.export,
        }

    def intent(self, name: str, repeat: bool) -> None:
        if command := self.commands().get(name):
            command()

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
        self.intent("left" if up > 0 else "right", False)

    def take_over(self) -> None:
        if self.head.step.position:
            self.next_at = inf
            navigation.take_over(self.app, self.replay.line(self.head.index), self.replay.origin.identity.id)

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
        other = "level" if self.replay.resets == "official" else "official"
        navigation.replay(self.app, self.path, other, first=self.app.pop)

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
