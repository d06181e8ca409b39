"""Choosing which plays are side by side, and typing their names."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right
from arcgames.drawing.theme import LANE_COLOURS
from arcgames.engine.archive import File
from arcgames.engine.errors import count, refuse
from arcgames.engine.source import Daily
from arcgames.playback.line_up import shortest_beside
from arcgames.playback.timeline import MOST_PLAYS, Timeline
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.opening import open_paths
from arcgames.plays.play import Kind, Play
from arcgames.plays.reading import LONGEST_NAME, read_play, tidy_name
from arcgames.ui.dialogs import Busy, Prompt, sheet
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


Levels = tuple[int, int] | None  # the first and the last, counted from 1


def load_plays(app: "App", files: Sequence[File], done: Callable[[list[Play]], object]) -> None:
    def load(job: Job) -> list[Play] | File:
        """Or the first file that names no game."""
        plays = []
        for file in files:
            try:
                plays.append(read_play(file, None, job.progress, app.go.packs_played()))
            except NamesNoGame:
                if app.go.named_pack:
                    raise
                return file
        return plays

    def loaded(found: list[Play] | File) -> None:
        if isinstance(found, list):
            done(found)
        else:
            app.go.ask_pack(found.name, partial(load_plays, app, files, done))

    app.folder.catch_up()
    app.push(Busy(app, f"Opening {count(len(files), 'play')}", load, loaded))


class LineUp(Screen):
    """Each change goes at once to the screen underneath."""

    overlay = True

    def __init__(
        self, app: "App", plays: Sequence[Play], levels: Levels, changed: Callable[[list[Play], Levels], object]
    ) -> None:
        super().__init__(app)
        self.plays, self.levels, self.changed = list(plays), levels, changed
        self.reached = Timeline(plays).reached

    def _become(self, plays: list[Play]) -> None:
        reached = Timeline(plays).reached
        levels = self.levels if self.levels and all(number - 1 in reached for number in self.levels) else None
        self.changed(plays, levels)
        self.plays, self.levels, self.reached = plays, levels, reached

    def _move_end(self, which: int, by: int) -> None:
        """The other end gives way."""
        every = self.reached.start + 1, self.reached.stop
        ends = list(self.levels or every)
        ends[which] = max(every[0], min(every[1], ends[which] + by))
        first, last = (min(ends), ends[1]) if which else (ends[0], max(ends))
        levels = None if (first, last) == every else (first, last)
        self.changed(self.plays, levels)
        self.levels = levels

    def _add(self, plays: list[Play]) -> None:
        self._become([*self.plays, *plays])

    def take_files(self, paths: list[Path]) -> bool:
        self.app.pop_to(self)
        room = MOST_PLAYS - len(self.plays)
        files = open_paths(paths).plays
        if not files:
            raise refuse("this is not a play", "choose a recording or a saved play", paths[0])
        if len(files) > room:
            raise refuse(f"only {MOST_PLAYS} plays fit side by side", "choose fewer, or remove one first")
        load_plays(self.app, files, self._add)
        return True

    def _add_shortest(self) -> None:
        def solve(job: Job) -> list[Play]:
            return [shortest_beside(self.plays, job.progress)]

        self.app.push(Busy(self.app, "Finding the shortest solution", solve, self._add, solves=True))

    def _rename(self, play: Play) -> None:
        def done(name: str) -> None:
            play.name = tidy_name(name) or play.name
            self._become(self.plays)

        self.app.push(Prompt(self.app, "Name", play.name, done, LONGEST_NAME))

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, "Line-up", 760, 404)
        foot = take_bottom(room, theme.ROW + 4, 16)
        ui.button("Done", take_right(foot, 120), self.back, primary=len(self.plays) > 1)
        ui.text("It is saved as you make it, and listed under Replays.", foot, theme.SMALL, theme.MUTED)
        ends = self.levels or (self.reached.start + 1, self.reached.stop)
        for which, (label, place) in enumerate(
            zip(("From level", "To level"), grid(take_bottom(room, theme.ROW, 16), 2))
        ):
            ui.stepper(label, str(ends[which]), place, partial(self._move_end, which))
        mine, file, shortest = grid(take_bottom(room, theme.ROW + 4, 16), 3)
        fits = len(self.plays) < MOST_PLAYS
        first = self.plays[0]
        # Nothing would record that the solution of an open Daily had been seen.
        open_daily = first.pack and isinstance(first.pack.source, Daily) and not first.runs[0].passed
        solvable = first.pack and not open_daily and not any(play.header.kind is Kind.SOLVER for play in self.plays)
        ui.button("Add from Replays", mine, partial(self.app.go.replays, self._take_own), enabled=fits)
        ui.button("Add a file", file, self.app.go.picker, enabled=fits)
        ui.button(
            "Add the shortest solution",
            shortest,
            self._add_shortest,
            primary=len(self.plays) == 1,
            enabled=fits and bool(solvable),
        )
        for number, row in enumerate(grid(room, 1, MOST_PLAYS)):
            ui.box(row, theme.BACKGROUND)
            if number < len(self.plays):
                self._draw_lane(ui, row.inflate(-28, -16), number)

    def _take_own(self, path: Path) -> None:
        self.take_files([path])

    def _draw_lane(self, ui: Ui, row: FRect, number: int) -> None:
        play, others = self.plays[number], self.plays[:number] + self.plays[number + 1 :]
        remove, name = partial(self._become, others), f"Remove {number + 1}"
        ui.button("Remove", take_right(row, 96), remove, enabled=bool(others), name=name)
        ui.button("Rename", take_right(row, 96), partial(self._rename, play), name=f"Rename {number + 1}")
        ui.text(play.name, take_left(row, row.w * 0.52), theme.LARGE, LANE_COLOURS[number])
        runs = play.by_level().values()
        cleared, actions = sum(run.cleared for run in runs), sum(run.actions for run in runs)
        ui.text(f"{count(cleared, 'level')} cleared, {count(actions, 'action')}", row, theme.SMALL, theme.MUTED)
