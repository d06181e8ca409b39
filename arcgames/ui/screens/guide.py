"""The rules guide. It tells only what the levels so far have introduced."""

from functools import partial
from math import inf

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.actions import CLICK
from arcgames.engine.explainer import MarkKind
from arcgames.engine.pack import Pack
from arcgames.playback.pacing import Playback
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.lessons import lessons_so_far, new_lessons
from arcgames.ui.screen import Screen

ROUNDS = 3  # then the picture rests, and so does the computer


class Guide(Screen):
    """A page for each lesson, with a picture that moves. It opens on what is newest in this level."""

    def __init__(self, app: App, pack: Pack, level: int) -> None:
        super().__init__(app)
        self.game = pack.game
        self.lessons = lessons_so_far(pack, level)
        self.more = len(lessons_so_far(pack, len(pack.levels))) > len(self.lessons)
        self.new = [lesson.topic for lesson in new_lessons(pack, level)]
        topics = [lesson.topic for lesson in self.lessons]
        here = pack.game.explainer.topics(pack.levels[level].puzzle)
        latest_here = max((number for number, topic in enumerate(topics) if topic in here), default=0)
        self.open = topics.index(self.new[0]) if self.new else latest_here
        if self.lessons:
            self._choose(self.open)

    def commands(self) -> dict[Intent, Act]:
        return super().commands() | {Intent.GUIDE: self.back}

    def wheel(self, up: int) -> None:
        if 0 <= self.open - up < len(self.lessons):
            self._choose(self.open - up)

    def _choose(self, number: int) -> None:
        self.open = number
        self.film = self.lessons[number].film(self.game)
        still = [self.film.shots[-1]._replace(seconds=0)]
        shots = still if self.app.settings.reduced_motion else self.film.shots * ROUNDS
        self.playback = Playback(self.app.clock, shots)

    def _play(self) -> None:
        self.playback.show(self.film.shots)

    def due(self) -> float:
        return self.playback.due if self.lessons else inf

    def tick(self) -> bool:
        return self.playback.tick()

    def draw(self, ui: Ui) -> None:
        page = ui.page(1100)
        ui.heading(page, f"The rules of {self.game.name}", self.back)
        if not self.lessons:
            return ui.text("This game has no guide.", take_top(page, 40), colour=theme.MUTED)
        side = take_left(page, 200, 28)
        for number, lesson in enumerate(self.lessons):
            news = "New" if lesson.topic in self.new and len(self.new) < len(self.lessons) else " "
            ui.button(lesson.title, take_top(side, 40), partial(self._choose, number), news, on=number == self.open)
        if self.more:
            ui.paragraph("Later levels add more pages.", side.move(4, 6), theme.SMALL, theme.MUTED)
        lesson = self.lessons[self.open]
        left, right = grid(take_top(page, min(page.w / 2 + 32, page.h - 200), 12), 2, 1, 16)
        under_left, under_right = take_bottom(left, 32, 4), take_bottom(right, 32, 4)
        start = Board(ui, left).show(self.film.shots[0].canvas, self.app.settings)
        start.marks(mark for mark in self.film.lens if mark.kind is not MarkKind.CAPTION)  # too small to read here
        under_left.x, under_left.w = start.area.x, start.area.w
        ui.text("At the start", under_left, theme.SMALL, theme.MUTED)
        self._draw_film(ui, right, under_right)
        ui.text(lesson.line, take_top(page, 28, 6), theme.LARGE)
        ui.paragraph(lesson.text, page, colour=theme.MUTED)

    def _draw_film(self, ui: Ui, room: FRect, under: FRect) -> None:
        shot = self.playback.shot
        board = Board(ui, room).show(shot.canvas, self.app.settings)
        under.x, under.w = board.area.x, board.area.w
        ui.button("Play again", take_right(under, 110), self._play)
        caption = "What happens"
        if shot.move and not self.playback.finished:
            if shot.move.action is CLICK:
                board.pointer(shot.move.x, shot.move.y, pressed=shot.first)
            else:
                caption += f": {shot.move}"
        ui.text(caption, under, theme.SMALL, theme.MUTED)
