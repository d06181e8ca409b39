"""The loop of solutions that play themselves, until a visitor takes over."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pygame import Vector2

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.verdict import Verdict, judge
from arcgames.records.pacing import PRESENTING, Phase, clip_of, opening_clip, shots
from arcgames.records.plays.events import Maker
from arcgames.records.plays.journal import Journal, new_log
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.key_caps import draw_key_caps
from arcgames.ui.kit.layout import beside_frame, grid, inset, take_bottom, take_left, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.lessons import lessons_so_far, new_lessons
from arcgames.ui.playback import Playback
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

IDLE_SECONDS = 60
GLIDE = 0.4  # the end of each rest, in which the pointer travels to the next click
GLIDE_FRAME = 1 / 60


class Demo(Screen):
    """Each level of some packs in turn, with its shortest solution."""

    has_board = True
    tabs_to_controls = False  # a visitor who presses Start wants to play, not to land on Exit

    def __init__(self, app: "App", packs: list[Pack]) -> None:
        super().__init__(app)
        self.programme = [(pack, index) for pack in packs for index in range(len(pack.levels))]
        self.solutions: dict[int, tuple[Move, ...]] = {}
        self.resting_pointer = Vector2(32, 32)
        self.drawn_at = 0.0
        self.on_drop, app.on_drop = app.on_drop, lambda _: None
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number = number % len(self.programme)
        self.pack, self.index = self.programme[self.number]
        self.level = level = self.pack.levels[self.index]
        lessons = lessons_so_far(self.pack, self.index)
        self.news = [lesson.line for lesson in new_lessons(self.pack, self.index)]
        self.lines = self.news or [lesson.line for lesson in lessons[:1]]
        self.moves: tuple[Move, ...] | None = None  # until the solution is known
        self._open()
        if self.number in self.solutions:
            self._start()
        else:
            self.app.jobs.start(self, lambda job: judge(level, job.effort), partial(self._solved, self.number), True)

    def _open(self) -> Playthrough:
        line = Playthrough(self.pack, self.index)
        time_to_read = PRESENTING._replace(opening=PRESENTING.opening + len(self.news))
        self.playback = Playback(self.app.clock, shots(opening_clip(self.pack, line.position), time_to_read))
        return line

    def _solved(self, number: int, verdict: Verdict) -> None:
        self.solutions[number] = verdict.moves
        if number == self.number and self.moves is None:
            self._start()

    def _start(self) -> None:
        line, self.moves = self._open(), self.solutions[self.number]
        for move in self.moves:
            self.playback.enqueue(shots(clip_of(line.play(move)).without_next_level(), PRESENTING))
        if not self.moves:
            self.lines, self.news = ["No solution was found for this level."], []

    @property
    def _next_click(self) -> Move | None:
        shot = self.playback.shot
        coming = (self.moves or ())[shot.actions : shot.actions + 1]
        return coming[0] if coming and coming[0].action is CLICK and shot.phase is not Phase.MOVING else None

    def due(self) -> float:
        if self.moves is None:
            return inf
        due = self.playback.due
        return min(due, max(due - GLIDE, self.drawn_at + GLIDE_FRAME)) if self._next_click else due

    def tick(self) -> bool:
        self.drawn_at = self.app.clock()
        self.playback.tick()
        if (move := self.playback.shot.move) and move.action is CLICK:
            self.resting_pointer = Vector2(move.x, move.y)
        if self.playback.finished:
            self._begin(self.number + 1)
        return True

    def _take_over(self) -> None:
        """The visitor goes on from here or, once it is all but done, from the level's start."""
        journal = Journal(new_log(self.pack, True, self.index))
        made = self.playback.shot.actions
        if self.moves and made < len(self.moves):
            for move in self.moves[:made]:
                journal.move(move, Maker.EARLIER_PLAY)
        self.app.go.play_on(journal, "← Demo")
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

    def intent(self, intent: Intent, repeat: bool) -> None:
        self._take_over()

    def press(self, point: Point, button: int) -> None:
        self._take_over()

    def wheel(self, up: int) -> None:
        self._take_over()

    def _draw_pointer(self, board: Board) -> None:
        travelled = 1 - (self.playback.due - self.app.clock()) / GLIDE
        if (click := self._next_click) and travelled > 0:
            tip = self.resting_pointer.smoothstep(Vector2(click.x, click.y), min(1, travelled))
            board.pointer(tip.x, tip.y)
        else:
            board.pointer(self.resting_pointer.x, self.resting_pointer.y, self.playback.shot.first)

    def draw(self, ui: Ui) -> None:
        room, panel = beside_frame(ui.area)
        game, shot = self.pack.game, self.playback.shot
        board = Board(ui, room).show(shot.canvas, self.app.settings)
        if CLICK in game.actions:
            self._draw_pointer(board)

        row = take_top(panel, 34, 22)
        ui.button("← Exit", take_left(row, 112), self.back, "Esc")
        ui.chip("Demo", row, theme.GOLD)
        ui.text(self.pack.title, take_top(panel, 54, 0), 44 if len(self.pack.title) < 12 else theme.HEADING)
        ui.text(f"Level {self.index + 1} of {len(self.pack.levels)}", take_top(panel, 28, 0), theme.LARGE, theme.MUTED)
        ui.text(self.level.title, take_top(panel, 28, 10), theme.LARGE, theme.MUTED)

        invitation = take_bottom(panel, 76, 20)
        ui.box(invitation, theme.ACCENT, 12)
        ui.titled("Your turn?", "Press any key or click to take over.", inset(invitation, 14), theme.TEXT)
        done = shot.phase is Phase.CLEARED
        actions, human = grid(take_bottom(panel, 44, 20), 2)
        caption, colour = ("Cleared in", theme.GOOD) if done else ("So far", theme.TEXT)
        ui.figure(caption, count(shot.actions, "action"), actions, colour)
        if self.level.human:
            ui.figure("Human baseline", self.level.human, human)
        draw_key_caps(ui, take_bottom(panel, 84, 20), game.actions, None if done else shot.move)

        if self.news:
            ui.text("New", take_top(panel, 22, 2), colour=theme.GOLD)
        for line in self.lines:
            take_top(panel, ui.paragraph(line, panel, 22))
