"""The loop of solutions and recordings that play themselves, until a visitor takes over."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Vector2

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import beside_frame, grid, inset, take_bottom, take_left, take_top
from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.verdict import Verdict, judge
from arcgames.playback.pacing import PRESENTING, Phase, clip_at, shots
from arcgames.plays.play import Header, Maker, Play, play_of
from arcgames.plays.saves.journal import Journal, new_log
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.key_caps import draw_key_caps
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.lessons import lessons_so_far, new_lessons
from arcgames.ui.playback import Playback
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

IDLE_SECONDS = 60
QUESTION_SECONDS = 10  # after which a question that nobody answers goes away
GLIDE = 0.4  # the end of each rest, in which the pointer travels to the next click
GLIDE_FRAME = 1 / 60


class Showing(NamedTuple):
    """One level of the loop."""

    source: Pack | Play
    level: int  # an index


def _programme(sources: Sequence[Pack | Play]) -> Iterator[Showing]:
    for source in sources:
        if isinstance(source, Pack):
            levels = list(range(len(source.levels)))
        else:
            runs = source.by_level()
            levels = [level for level, run in runs.items() if run.actions] or [min(runs)]
        yield from (Showing(source, level) for level in levels)


class Demo(Screen):
    """Each level in turn: a pack's by its shortest solution, and a recording's as it was played."""

    has_board = True
    unattended = for_guests = True
    tabs_to_controls = False  # a visitor who presses Start wants to play, not to land on Exit

    def __init__(self, app: "App", sources: Sequence[Pack | Play]) -> None:
        super().__init__(app)
        self.programme = list(_programme(sources))
        self.solutions: dict[int, tuple[Move, ...]] = {}
        self.resting_pointer = Vector2(32, 32)
        self.drawn_at = 0.0
        self.taken_over = False
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number = number % len(self.programme)
        source, self.index = self.programme[self.number]
        self.pack = pack = source if isinstance(source, Pack) else source.pack
        self.level = pack.levels[self.index] if pack and self.index < len(pack.levels) else None
        self.news, self.lines = [], []
        if pack and self.level:
            self.news = [lesson.line for lesson in new_lessons(pack, self.index)]
            self.lines = self.news or [lesson.line for lesson in lessons_so_far(pack, self.index)[:1]]
        self.solving = isinstance(source, Pack) and self.number not in self.solutions
        if isinstance(source, Play):
            self.player = source.name
            return self._show(source.only_level(self.index + 1))
        self.player, line = "", Playthrough(source, self.index)
        if self.solving:
            solve = partial(judge, line.level)
            self.app.jobs.start(self, lambda job: solve(job.effort), partial(self._solved, self.number), True)
        elif not self.solutions[self.number]:
            self.lines, self.news = ["No solution was found for this level."], []
        for move in self.solutions.get(self.number, ()):
            line.play(move)
        self._show(play_of(line))

    def _solved(self, number: int, verdict: Verdict) -> None:
        self.solutions[number] = verdict.moves
        if number == self.number and self.solving:
            self._begin(number)

    def _show(self, replay: Play) -> None:
        self.replay, self.step = replay, 0
        time_to_read = PRESENTING._replace(opening=PRESENTING.opening + len(self.news))
        self.playback = Playback(self.app.clock, shots(clip_at(replay, 0), time_to_read))

    @property
    def _next_click(self) -> Move | None:
        coming = self.replay.steps[self.step + 1].move if self.step + 1 < len(self.replay.steps) else None
        return coming if coming and coming.action is CLICK and self.playback.on_last else None

    def due(self) -> float:
        if self.solving:
            return inf
        due = self.playback.due
        return min(due, max(due - GLIDE, self.drawn_at + GLIDE_FRAME)) if self._next_click else due

    def tick(self) -> bool:
        self.drawn_at = self.app.clock()
        self.playback.tick()
        if self.playback.finished and self.step + 1 < len(self.replay.steps):
            self.step += 1  # a step at a time, as a recording can be of any length
            self.playback.show(shots(clip_at(self.replay, self.step).without_next_level(), PRESENTING))
        elif self.playback.finished:
            self._begin(self.number + 1)
        if (move := self.playback.shot.move) and move.action is CLICK:
            self.resting_pointer = Vector2(move.x, move.y)
        return True

    def _take_over(self) -> None:
        """The visitor goes on from here or, once it is all but done, from the level's start."""
        if not (self.pack and self.level):
            return
        journal, steps = Journal(new_log(self.pack, Header(practice=True), self.index)), self.replay.steps
        if self.step + 1 < len(steps) and steps[self.step].position:
            for move in self.replay.line(self.step).moves:
                journal.move(move, Maker.EARLIER_PLAY)
        self.app.go.play_on(journal, "← Demo")
        self.taken_over, self.app.when_idle = True, (IDLE_SECONDS, partial(self.app.pop_to, self))

    def back(self) -> None:
        """It asks, so that one press too many on the way back from a visitor's play does not end it."""
        choices = [("Keep going", None), ("End it", self.app.pop)]
        self.app.push(Dialog(self.app, "End the demo?", "It goes on by itself in a moment.", choices))
        self.app.when_idle = QUESTION_SECONDS, partial(self.app.pop_to, self)

    def in_view(self, now: bool) -> None:
        if now:
            self.app.when_idle = None

    def shown(self) -> None:
        if self.taken_over:
            self.taken_over = False
            self._begin(self.number)

    def start_over(self) -> None:
        self._begin(self.number + 1)

    def closed(self) -> None:
        self.app.when_idle = None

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
        shot, title = self.playback.shot, self.replay.title
        actions = self.pack.game.actions if self.pack else ()
        board = Board(ui, room).show(shot.canvas, self.app.settings)
        clicked = shot.move is not None and shot.move.action is CLICK
        if CLICK in actions or clicked:
            self._draw_pointer(board)

        row = take_top(panel, 34, 22)
        ui.button("← Exit", take_left(row, 112), self.back, "Esc")
        ui.chip("Recording" if self.player else "Demo", row, theme.GOLD)
        ui.text(title, take_top(panel, 54, 0), 44 if len(title) < 12 else theme.HEADING)
        place = f"Level {self.index + 1}" + (f" of {len(self.pack.levels)}" if self.pack else "")
        ui.text(place, take_top(panel, 28, 0), theme.LARGE, theme.MUTED)
        subtitle = self.player or (self.level.title if self.level else "")
        ui.text(subtitle, take_top(panel, 28, 10), theme.LARGE, theme.LINK if self.player else theme.MUTED)

        if self.level:
            _draw_invitation(ui, take_bottom(panel, 108, 20))
        done = shot.phase is Phase.CLEARED
        so_far, human = grid(take_bottom(panel, 44, 20), 2)
        caption, colour = ("Cleared in", theme.GOOD) if done else ("So far", theme.TEXT)
        ui.figure(caption, count(self.step, "action"), so_far, colour)
        if self.level and self.level.human:
            ui.figure("Human baseline", self.level.human, human)
        # The pointer shows a click.
        draw_key_caps(ui, take_bottom(panel, 84, 20), actions, None if done or clicked else shot.move)

        if self.news:
            ui.text("New", take_top(panel, 22, 2), colour=theme.GOLD)
        for line in self.lines:
            take_top(panel, ui.paragraph(line, panel, 22))


def _draw_invitation(ui: Ui, card: FRect) -> None:
    ui.box(card, theme.ACCENT, 12)
    card = inset(card, 14)
    ui.text("Your turn?", take_top(card, 54, 0), theme.HUGE)
    ui.text("Press any key or click to take over.", card)
