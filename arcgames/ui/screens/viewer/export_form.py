"""Exporting a video, a GIF, a picture or a recording from the window."""

from enum import Enum
from functools import partial
from pathlib import Path

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_top
from arcgames.drawing.scene import Look
from arcgames.exports.bare import Format, export_bare, format_of
from arcgames.exports.filming import Film
from arcgames.exports.images import has_video
from arcgames.exports.talks import Talk
from arcgames.playback.line_up import Excerpt, excerpt_of
from arcgames.playback.timeline import Timeline
from arcgames.plays.formats.which_pack import playback_file
from arcgames.ui import captures
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_name, ask_number, sheet
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui, stepped
from arcgames.ui.screen import Screen
from arcgames.ui.screens.viewer.controls import SPEEDS

SIZES = ((1280, 720), (1920, 1080), (1024, 768))
_ROW = theme.ROW + 4


class Extent(Enum):
    """How the range is given."""

    ALL = "Everything"
    LEVELS = "Some levels"
    ACTIONS = "Some actions"


class ExportForm(Screen):
    """A single play may also be exported as the bare board."""

    overlay = True

    def __init__(self, app: App, timeline: Timeline, talk: Talk, look: Look) -> None:
        super().__init__(app)
        self.timeline, self.talk, self.look, self.settings = timeline, talk, look, app.settings
        self.part = Extent.ALL
        self.ends = [1, 1]  # of the range, as people count
        self._forecast: tuple[object, str] = None, ""

    @property
    def bare(self) -> bool:
        """A play with a credit is never shown without it."""
        (play, *others) = self.timeline.plays
        return not (others or self.settings.export_labelled or play.header.credit or self.timeline.real_time)

    @property
    def size(self) -> tuple[int, int]:
        return next((size for size in SIZES if list(size) == self.settings.export_size), SIZES[0])

    @property
    def speed(self) -> float:
        return min(SPEEDS, key=lambda speed: abs(100 * speed - self.settings.export_speed))

    @property
    def numbers(self) -> range:
        """What the range can be chosen from."""
        timeline = self.timeline
        if self.part is Extent.LEVELS:
            return range(timeline.rounds[0].level + 1, timeline.rounds[-1].level + 2)
        return range(1, max(1, len(timeline.plays[0].steps) - 1 if self.bare else timeline.actions) + 1)

    @property
    def excerpt(self) -> Excerpt:
        first, last = self.ends
        levels = (first, last) if self.part is Extent.LEVELS else self.talk.levels
        return excerpt_of(levels, (first, last) if self.part is Extent.ACTIONS else None)

    def _turn_part(self, by: int) -> None:
        self.part = stepped(list(Extent), self.part, by, goes_round=True)
        self.ends = [self.numbers[0], self.numbers[-1]]

    def _turn_look(self, by: int) -> None:
        self.settings.export_labelled = not self.settings.export_labelled
        self._set_end(1, self.ends[1])

    def _turn_size(self, by: int) -> None:
        self.settings.export_size = list(stepped(SIZES, self.size, by, goes_round=True))

    def _change_speed(self, by: int) -> None:
        self.settings.export_speed = round(100 * stepped(SPEEDS, self.speed, by))

    def _set_end(self, which: int, number: int | None) -> None:
        """The other end gives way."""
        number = max(self.numbers[0], min(self.numbers[-1], number or self.ends[which]))
        self.ends = [min(self.ends[0], number), number] if which else [number, max(self.ends[1], number)]

    def _move_end(self, which: int, by: int) -> None:
        self._set_end(which, self.ends[which] + by)

    def _renamed(self) -> None:
        self.timeline.lanes[0].name = self.timeline.plays[0].name
        if self.talk.id:
            self.app.go.talks.keep(self.talk, self.timeline)

    def _film(self) -> Film:
        return Film(self.timeline.plays, self.excerpt, self.timeline.real_time, self.speed, self.look)

    def _length(self) -> str:
        choices = self.excerpt, self.speed
        if self.timeline.real_time and choices != self._forecast[0]:
            self._forecast = choices, self._film().forecast()
        return self._forecast[1]

    def _write(self, kind: Format, frames: bool = True) -> None:
        path = captures.new_file(self.app, self.timeline.title, kind.value)
        path = playback_file(self.timeline.plays[0], path.parent) if kind is Format.RECORDING else path
        format_of(path)  # says at once if video is not installed
        self.app.wait_for(f"Writing {path.name}", partial(self._work, path, kind, frames), self._saved)

    def _work(self, path: Path, kind: Format, frames: bool, job: Job) -> Path:
        play = self.timeline.plays[0]
        if kind is Format.RECORDING:
            export_bare(play, path, Excerpt(), frames=frames, progress=job.progress)
        elif self.bare:
            export_bare(play, path, self.excerpt, speed=self.speed, progress=job.progress)
        else:
            self._film().write(path, kind, self.size, progress=job.progress)
        return path

    def _saved(self, path: Path) -> None:
        self.app.pop()
        choices = [("Close", None), ("Show the folder", partial(show_folder, path.parent))]
        self.app.ask("Saved", str(path), choices)

    def draw(self, ui: Ui) -> None:
        alone = len(self.timeline.lanes) == 1
        room = sheet(ui, "Export", 560, (9 if alone else 6) * (_ROW + theme.GAP) + 30)
        if alone:
            whole, small = grid(take_bottom(room, _ROW), 2)
            ui.button("Recording", whole, partial(self._write, Format.RECORDING))
            ui.button("Recording, no frames", small, partial(self._write, Format.RECORDING, False))
        cancel, picture, gif, video = grid(take_bottom(room, _ROW), 4)
        ui.button("Cancel", cancel, self.back)
        ui.button("Picture", picture, partial(self._write, Format.PNG), enabled=not self.bare)
        ui.button("GIF", gif, partial(self._write, Format.GIF), primary=not has_video())
        ui.button("MP4 video", video, partial(self._write, Format.MP4), primary=has_video())
        ui.text(self._length(), take_bottom(room, 22, 4), colour=theme.GOLD)
        row = partial(take_top, room, _ROW)
        if alone:
            ui.stepper("Look", "Bare board" if self.bare else "With name and count", row(), self._turn_look)
        ui.stepper("Part", self.part.value, row(), self._turn_part)
        for which, word in enumerate(("From", "To")):
            self._draw_end(ui, row(), which, word)
        ui.stepper("Speed", f"{self.speed:g}×", row(), self._change_speed)
        if not self.bare:
            ui.stepper("Size", "{}×{}".format(*self.size), row(), self._turn_size)
        if alone and not self.bare:
            play = self.timeline.plays[0]
            ui.button(f"Name: {play.name}", row(), partial(ask_name, self.app, play, self._renamed), name="Name")

    def _draw_end(self, ui: Ui, row: FRect, which: int, word: str) -> None:
        if self.part is Extent.ALL:
            label, value = grid(row, 2, 1, 0)
            ui.text(word, label.move(10, 0), 15, theme.FAINT)
            return ui.text("The end" if which else "The start", value, 15, theme.FAINT, "center")
        title = f"{word} {'level' if self.part is Extent.LEVELS else 'action'}"
        ask = partial(ask_number, self.app, title, self.ends[which], self.numbers, partial(self._set_end, which))
        ui.stepper(title, f"{self.ends[which]:,}", row, partial(self._move_end, which), act=ask)
