"""The viewer, going round by itself until a visitor takes over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_left, take_top
from arcgames.drawing.scene import Look, draw_scene
from arcgames.engine.canvas import Point
from arcgames.engine.errors import InputError
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.playback.line_up import solution_of
from arcgames.playback.timeline import Cursor, Timeline
from arcgames.plays.play import Header, Maker, Play, play_of
from arcgames.plays.saves.journal import Journal, new_log
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.lessons import lessons_so_far, new_lessons
from arcgames.ui.screen import Sitting
from arcgames.ui.screens.viewer.screen import Viewer

IDLE_SECONDS = 60
QUESTION_SECONDS = 10  # after which a question that nobody answers goes away
SPEED = 0.65  # slow enough for someone who has never seen the game


class Demo(Viewer):
    """Each recording in turn, and each level of a pack by its shortest solution."""

    unattended = for_guests = True
    tabs_to_controls = False  # a visitor who presses Start wants to play, not to land on Exit

    def __init__(self, app: App, sources: Sequence[Pack | Play]) -> None:
        self.programme: list[Play] = []
        self._unsolved: set[Play] = set()  # each is only a level's opening until its turn first comes
        for source in sources:
            if isinstance(source, Play):
                self.programme.append(source)
            else:
                openings = [play_of(Playthrough(source, index), "Shortest") for index in range(len(source.levels))]
                self.programme += openings
                self._unsolved.update(openings)
        super().__init__(app, self.programme[:1])
        self.taken_over = False
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number = number = number % len(self.programme)
        play = self.programme[number]
        self.cursor, self.ticked = Cursor(Timeline([play]), SPEED), self.app.clock()
        self.playing = play not in self._unsolved
        if not self.playing:
            self.app.jobs.start(self, partial(_solved, play), partial(self._take_solution, number), solves=True)

    def _take_solution(self, number: int, play: Play) -> None:
        self._unsolved.discard(self.programme[number])
        self.programme[number] = play
        if number == self.number:
            self._begin(number)

    def tick(self) -> bool:
        super().tick()
        if not self.playing:
            self._begin(self.number + 1)
        return True

    @property
    def look(self) -> Look:
        pack, index = self.timeline.pack, self.cursor.round.level
        if pack is None or index >= len(pack.levels):
            return Look(chart=False)
        lessons = new_lessons(pack, index) or lessons_so_far(pack, index)[:1]
        return Look(chart=False, caption="\n\n".join(lesson.line for lesson in lessons))

    def take_over(self) -> None:
        """The visitor goes on from here or, once it is all but done, from the level's start."""
        play, run = self.timeline.plays[0], self.cursor.round.runs[0]
        if not (play.pack and run and run.fingerprint):
            return
        journal = Journal(new_log(play.pack, Header(practice=True), run.level))
        step = self.cursor.scene.glimpses[0].step
        if step is not None and step < run.last and play.steps[step].position:
            for made in play.steps[run.first + 1 : step + 1]:
                assert made.move
                journal.move(made.move, Maker.EARLIER_PLAY)
        self.app.go.play_on(journal, Sitting(kept=False, back_label="← Demo"))
        self.taken_over, self.app.when_idle = True, (IDLE_SECONDS, partial(self.app.pop_to, self))

    def back(self) -> None:
        """It asks, so that one press too many on the way back from a visitor's play does not end it."""
        choices = [("Keep going", None), ("End it", self.app.pop)]
        self.app.ask("End the demo?", "It goes on by itself in a moment.", choices)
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
        self.take_over()
        return True

    def intent(self, intent: Intent, repeat: bool) -> None:
        self.take_over()

    def press(self, point: Point, button: int) -> None:
        self.take_over()

    def draw(self, ui: Ui) -> None:
        room = inset(ui.area, 14)
        row = take_top(room, 52, 0)
        ui.button("← Exit", take_left(row, 112, 12).inflate(0, -16), self.back, "Esc")
        if self.timeline.pack:
            ui.box(row, theme.ACCENT, 12)
            ui.text("Your turn? Press any key, or click, to take over.", row, theme.HEADING, align="center")
        draw_scene(ui, room.inflate(28, 0), self.timeline, self.cursor.scene, self.look, self.app.settings)


def _solved(opening: Play, job: Job) -> Play:
    assert opening.pack
    level = opening.runs[0].level
    try:
        return solution_of(opening.pack, range(level, level + 1), job.progress)
    except InputError:
        return replace(opening, name="No solution was found")
