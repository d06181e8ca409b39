"""The booth loop: solutions that play themselves, until a visitor takes over."""

from collections import deque
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pygame import Vector2

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import Canvas, Point
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.verdict import Verdict, judge
from arcgames.records.plays.events import Maker
from arcgames.records.plays.journal import Journal, new_log
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.key_caps import draw_key_caps
from arcgames.ui.kit.layout import beside_frame, grid, inset, take_bottom, take_left, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.lessons import lessons_so_far
from arcgames.ui.reel import Reel
from arcgames.ui.screen import Screen
from arcgames.ui.screens.play.screen import PlayScreen

if TYPE_CHECKING:
    from arcgames.ui.app import App

IDLE_SECONDS = 60
OPENING, KEY_PACE, GLIDE, AFTER_CLICK, ENDING, GLIDE_FRAME = 2.0, 0.17, 0.4, 0.22, 1.8, 1 / 60


class Visit(PlayScreen):
    back_label = "← Demo"


class Demo(Screen):
    has_board = True
    tabs_to_controls = False  # a visitor who presses Start wants to play, not to land on Exit

    def __init__(self, app: "App", packs: list[Pack]) -> None:
        super().__init__(app)
        self.programme = [(pack, index) for pack in packs for index in range(len(pack.levels))]
        self.solutions: dict[int, tuple[Move, ...]] = {}
        self.pointer = self.glide_from = Vector2(32, 32)
        self.on_drop, app.on_drop = app.on_drop, lambda _: None
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number = number % len(self.programme)
        self.pack, self.index = self.programme[self.number]
        self.level = self.pack.levels[self.index]
        self.play = Playthrough(self.pack, self.index)
        self.reel = Reel([self.level.opening()])
        self.last: Move | None = None
        self.gliding_since: float | None = None
        self.script: deque[Move] = deque()
        self.next_at = inf
        earlier = {lesson.topic for lesson in lessons_so_far(self.pack, self.index - 1)}
        lessons = lessons_so_far(self.pack, self.index)
        self.lines = [lesson.line for lesson in lessons if lesson.topic not in earlier]
        self.news = bool(self.lines)
        self.lines = self.lines or [lesson.line for lesson in lessons[:1]]
        if self.number in self.solutions:
            self._start()
        else:
            level = self.level
            self.app.jobs.start(self, lambda job: judge(level, job.effort), partial(self._solved, self.number), True)

    def _solved(self, number: int, verdict: Verdict) -> None:
        self.solutions[number] = verdict.moves
        if number == self.number and self.next_at == inf:
            self._start()

    def _start(self) -> None:
        self.script = deque(self.solutions[self.number])
        self.next_at = self.app.clock() + OPENING + len(self.lines) * self.news
        if not self.script:
            self.lines, self.news = ["No solution was found for this level."], False

    def due(self) -> float:
        return self.reel.due if self.reel.running else self.next_at

    def tick(self) -> bool:
        now = self.app.clock()
        if self.reel.running:
            self.reel.advance(now)
            self._pause(now)
        elif not self.script:
            self._begin(self.number + 1)
        elif self.script[0].action is not CLICK or self._glide(now):
            frames: list[Canvas] = []
            self.last = self.script.popleft()
            opened_next = self.play.play(self.last, frames).level != self.index
            self.reel = Reel(frames[: len(frames) - opened_next], now, 1 / self.pack.game.frame_rate)
            self._pause(now)
        return True

    def _pause(self, now: float) -> None:
        clicked = self.last and self.last.action is CLICK
        self.next_at = now + (ENDING if not self.script else AFTER_CLICK if clicked else KEY_PACE)

    def _glide(self, now: float) -> bool:
        """Move the pointer towards the next click. True once it is there."""
        if self.gliding_since is None:
            self.gliding_since, self.glide_from = now, self.pointer
        share = min(1, (now - self.gliding_since) / GLIDE)
        self.pointer = self.glide_from.smoothstep(Vector2(self.script[0][1:]), share)
        self.next_at = now + GLIDE_FRAME
        if share == 1:
            self.gliding_since = None
        return share == 1

    def _take_over(self) -> None:
        """The visitor goes on from here or, once it is all but done, from the level's start."""
        journal = Journal(new_log(self.pack, True, self.index))
        for move in self.play.moves if self.script else ():
            journal.move(move, Maker.EARLIER_PLAY)
        self.app.push(Visit(self.app, journal))
        self.app.when_idle = IDLE_SECONDS, partial(self.app.pop_to, self)

    def shown(self) -> None:
        if self.app.when_idle:
            self.app.when_idle = None
            self._begin(self.number)

    def closed(self) -> None:
        self.app.when_idle, self.app.on_drop = None, self.on_drop

    def key(self, name: str) -> bool:
        if name in ("escape", "f11"):
            return False
        self._take_over()
        return True

    def intent(self, name: str, repeat: bool) -> None:
        self._take_over()

    def press(self, point: Point, button: int) -> None:
        self._take_over()

    def wheel(self, up: int) -> None:
        self._take_over()

    def draw(self, ui: Ui) -> None:
        room, panel = beside_frame(ui.area)
        board = Board(ui, room).show(self.reel.canvas, self.app.settings)
        game, made = self.pack.game, len(self.play.moves)
        if CLICK in game.actions:
            pressed = bool(self.last) and self.gliding_since is None and self.reel.index == 0
            board.pointer(self.pointer.x, self.pointer.y, pressed)
        row = take_top(panel, 34, 22)
        ui.button("← Exit", take_left(row, 112), self.back, "Esc")
        ui.chip("Demo", row, theme.GOLD)
        ui.text(self.pack.title, take_top(panel, 54, 0), 44 if len(self.pack.title) < 12 else theme.HEADING)
        ui.text(f"Level {self.index + 1} of {len(self.pack.levels)}", take_top(panel, 28, 0), theme.LARGE, theme.MUTED)
        ui.text(self.level.title, take_top(panel, 28, 10), theme.LARGE, theme.MUTED)
        invitation = take_bottom(panel, 76, 20)
        ui.box(invitation, theme.ACCENT, 12)
        ui.titled("Your turn?", "Press any key or click to take over.", inset(invitation, 14), theme.TEXT)
        done = made and not self.script and not self.reel.running
        actions, human = grid(take_bottom(panel, 44, 20), 2)
        ui.figure(
            "Cleared in" if done else "So far", count(made, "action"), actions, theme.GOOD if done else theme.TEXT
        )
        if self.level.human:
            ui.figure("Human baseline", self.level.human, human)
        draw_key_caps(ui, take_bottom(panel, 84, 20), game.actions, self.last if self.script else None)
        if self.news:
            ui.text("New", take_top(panel, 22, 2), colour=theme.GOLD)
        for line in self.lines:
            take_top(panel, ui.paragraph(line, panel, 22))
