"""Choosing which plays are side by side, and typing their names."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right
from arcgames.drawing.style import LANE_COLOURS
from arcgames.engine.archive import File
from arcgames.engine.errors import count, refuse
from arcgames.engine.pack import names_pack
from arcgames.playback.lanes import LONGEST_NAME, Lane
from arcgames.playback.line_up import lane_of, shortest_beside, tidy_name, told_apart
from arcgames.playback.timeline import MOST_PLAYS, check_lanes
from arcgames.plays.formats.naming import NamesNoGame
from arcgames.plays.formats.replay import open_replay
from arcgames.plays.opening import play_files
from arcgames.ui.dialogs import Busy, Prompt, sheet
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App


def load_lanes(app: "App", files: Sequence[File], done: Callable[[list[Lane]], object]) -> None:
    def load(job: Job) -> list[Lane] | File:
        """Or the first file that names no game."""
        lanes = []
        for file in files:
            try:
                lanes.append(lane_of(open_replay(file, None, job.progress, app.go.packs_played()), file))
            except NamesNoGame:
                if app.go.named_pack:
                    raise
                return file
        return told_apart(lanes)

    def loaded(found: list[Lane] | File) -> None:
        if isinstance(found, list):
            done(found)
        else:
            app.go.ask_pack(found.name, partial(load_lanes, app, files, done))

    app.folder.catch_up()
    app.push(Busy(app, f"Opening {count(len(files), 'play')}", load, loaded))


class LineUp(Screen):
    """Each change goes at once to the screen underneath."""

    overlay = True

    def __init__(self, app: "App", lanes: Sequence[Lane], changed: Callable[[list[Lane]], object]) -> None:
        super().__init__(app)
        self.lanes, self.changed = list(lanes), changed

    def _become(self, lanes: list[Lane]) -> None:
        check_lanes(lanes)
        self.lanes = told_apart(lanes)
        self.changed(self.lanes)

    def _add(self, lanes: list[Lane]) -> None:
        self._become([*self.lanes, *lanes])

    def take_files(self, paths: list[Path]) -> bool:
        self.app.pop_to(self)
        room = MOST_PLAYS - len(self.lanes)
        files = list(islice(play_files(path for path in paths if not names_pack(path)), room + 1))
        if not files:
            raise refuse("this is not a play", "choose a recording or a saved play", paths[0])
        if len(files) > room:
            raise refuse(f"only {MOST_PLAYS} plays fit side by side", "choose fewer, or remove one first")
        load_lanes(self.app, files, self._add)
        return True

    def _add_shortest(self) -> None:
        def solve(job: Job) -> list[Lane]:
            return [shortest_beside(self.lanes, job.progress)]

        self.app.push(Busy(self.app, "Finding the shortest solution", solve, self._add, solves=True))

    def _rename(self, lane: Lane) -> None:
        def done(name: str) -> None:
            renamed = copy(lane)
            renamed.name = tidy_name(name) or lane.name
            self._become([renamed if each is lane else each for each in self.lanes])

        self.app.push(Prompt(self.app, "Name", lane.name, done, LONGEST_NAME))

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, "Plays side by side", 760, 352)
        foot = take_bottom(room, theme.ROW + 4, 16)
        ui.button("Done", take_right(foot, 120), self.back, primary=len(self.lanes) > 1)
        ui.text("You can also drop someone's file on this window.", foot, theme.SMALL, theme.MUTED)
        mine, file, shortest = grid(take_bottom(room, theme.ROW + 4, 16), 3)
        fits = len(self.lanes) < MOST_PLAYS
        solvable = self.lanes[0].replay.pack and not any(lane.replay.origin.testimony.solver for lane in self.lanes)
        ui.button("Add one of my plays", mine, partial(self.app.go.replays, self._take_own), enabled=fits)
        ui.button("Add a file", file, self.app.go.picker, enabled=fits)
        ui.button(
            "Add the shortest solution",
            shortest,
            self._add_shortest,
            primary=len(self.lanes) == 1,
            enabled=fits and bool(solvable),
        )
        for number, row in enumerate(grid(room, 1, MOST_PLAYS)):
            ui.box(row, theme.BACKGROUND)
            if number < len(self.lanes):
                self._draw_lane(ui, row.inflate(-28, -16), number)

    def _take_own(self, path: Path) -> None:
        self.take_files([path])

    def _draw_lane(self, ui: Ui, row: FRect, number: int) -> None:
        lane, others = self.lanes[number], self.lanes[:number] + self.lanes[number + 1 :]
        remove, name = partial(self._become, others), f"Remove {number + 1}"
        ui.button("Remove", take_right(row, 96), remove, enabled=bool(others), name=name)
        ui.button("Rename", take_right(row, 96), partial(self._rename, lane), name=f"Rename {number + 1}")
        ui.text(lane.name, take_left(row, row.w * 0.52), theme.LARGE, LANE_COLOURS[number])
        cleared, actions = sum(map(lane.clears, lane.stays)), sum(map(lane.actions, lane.stays))
        ui.text(f"{count(cleared, 'level')} cleared, {count(actions, 'action')}", row, theme.SMALL, theme.MUTED)
