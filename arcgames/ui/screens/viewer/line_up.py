"""Choosing which plays are side by side, and typing their names."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right
from arcgames.drawing.theme import LANE_COLOURS
from arcgames.engine.errors import count, refuse
from arcgames.engine.source import Daily
from arcgames.playback.line_up import shortest_beside
from arcgames.playback.timeline import MOST_PLAYS, Timeline
from arcgames.plays.opening import open_paths
from arcgames.plays.play import Kind, Play
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_name, sheet
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

Levels = tuple[int, int] | None  # the first and the last, counted from 1


class LineUp(Screen):
    """Each change goes at once to the screen underneath."""

    overlay = True

    def __init__(
        self, app: App, plays: Sequence[Play], levels: Levels, changed: Callable[[list[Play], Levels], object]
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
        self.app.go.read_plays(files, self._add)
        return True

    def _add_shortest(self) -> None:
        def solve(job: Job) -> list[Play]:
            return [shortest_beside(self.plays, job.progress)]

        self.app.wait_for("Finding the shortest solution", solve, self._add, solves=True)

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, "Line-up", 760, 404)
        foot = take_bottom(room, theme.ROW + 4, 16)
        ui.button("Done", take_right(foot, 120), self.back, primary=len(self.plays) > 1)
        ui.text("It is saved as you make it, and listed under Replays.", foot, theme.SMALL, theme.MUTED)
        ends = self.levels or (self.reached.start + 1, self.reached.stop)
        for which, place in enumerate(grid(take_bottom(room, theme.ROW, 16), 2)):
            ui.stepper("To level" if which else "From level", str(ends[which]), place, partial(self._move_end, which))
        mine, file, shortest = grid(take_bottom(room, theme.ROW + 4, 16), 3)
        fits = len(self.plays) < MOST_PLAYS
        first = self.plays[0]
        # Nothing would record that the solution of an open Daily had been seen.
        open_daily = first.pack and isinstance(first.pack.source, Daily) and not first.runs[0].passed
        solvable = first.pack and not open_daily and not any(play.header.kind is Kind.SOLVER for play in self.plays)
        choose = partial(self.app.go.replays, lambda path: self.take_files([path]))
        ui.button("Add from Replays", mine, choose, enabled=fits)
        ui.button("Add a file", file, self.app.go.picker, enabled=fits)
        alone, can_add = len(self.plays) == 1, fits and bool(solvable)
        ui.button("Add the shortest solution", shortest, self._add_shortest, primary=alone, enabled=can_add)
        for number, row in enumerate(grid(room, 1, MOST_PLAYS)):
            ui.box(row, theme.BACKGROUND)
            if number < len(self.plays):
                self._draw_lane(ui, row.inflate(-28, -16), number)

    def _draw_lane(self, ui: Ui, row: FRect, number: int) -> None:
        play, others = self.plays[number], self.plays[:number] + self.plays[number + 1 :]
        remove, name = partial(self._become, others), f"Remove {number + 1}"
        rename = partial(ask_name, self.app, play, partial(self._become, self.plays))
        ui.button("Remove", take_right(row, 96), remove, enabled=bool(others), name=name)
        ui.button("Rename", take_right(row, 96), rename, name=f"Rename {number + 1}")
        ui.text(play.name, take_left(row, row.w * 0.52), theme.LARGE, LANE_COLOURS[number])
        runs = play.by_level().values()
        cleared, actions = sum(run.cleared for run in runs), sum(run.actions for run in runs)
        ui.text(f"{count(cleared, 'level')} cleared, {count(actions, 'action')}", row, theme.SMALL, theme.MUTED)
