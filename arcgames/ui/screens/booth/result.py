"""A visitor's play beside the rivals'."""

from dataclasses import replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.layout import take_bottom, take_right, take_top
from arcgames.drawing.scene import draw_side_by_side
from arcgames.engine.errors import count
from arcgames.playback.cursor import Cursor
from arcgames.playback.timeline import Timeline
from arcgames.plays.play import Play
from arcgames.playtests.booth_day import entry_of
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.page import Page

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

ACTIONS_AT_NORMAL_SPEED = 30  # a longer race is sped up, as others are waiting
FRAME = 1 / 30


class VisitResult(Page):
    """The plays race through the levels that the visitor reached, and no further, and then rest on the outcome."""

    deaf_seconds = 1.0  # the time can run out in the middle of a flurry of presses

    def __init__(self, booth: "Booth", play: Play) -> None:
        super().__init__(booth)
        self.play, self.entry = play, entry_of(play)
        self.place = booth.day.place_for(play)
        assert play.pack
        self.levels = play.pack.levels
        played = [run.level for run in play.runs if run.actions] or [0]
        timeline = Timeline([replace(play, name="You"), *booth.plan.rivals_at(play.pack)], levels=played)
        for lane in timeline.lanes:
            lane.thinks = False  # a rival's thinking would spell out the rules to those who are waiting
        self.cursor = Cursor(timeline, max(1, timeline.last / ACTIONS_AT_NORMAL_SPEED))
        self.moved_at = self.app.clock()

    def due(self) -> float:
        return inf if self.cursor.at_end else self.moved_at + max(FRAME, self.cursor.wait)

    def tick(self) -> bool:
        before, self.moved_at = self.moved_at, self.app.clock()
        self.cursor.advance(self.moved_at - before)
        return True

    def _verdict(self) -> tuple[str, str]:
        entry, levels = self.entry, self.levels
        if not entry.levels:
            return "No level cleared this time", "Thank you for trying."
        humans = [level.human or 0 for level in levels[: entry.levels]]
        baseline = f"The human baseline for that is {sum(humans):,}. " if all(humans) else ""
        return (
            f"{count(entry.levels, 'level')} in {count(entry.actions, 'action')}",
            f"{baseline}You are number {self.place} today.",
        )

    def draw(self, ui: Ui) -> None:
        room = ui.area.copy()
        row = take_bottom(room, 88, 0).inflate(-36, -20).move(0, -6)
        draw_side_by_side(ui, room, self.cursor.timeline, self.cursor.scene, self.app.settings)
        self.big_button(ui, "Done", take_right(row, 130), self.booth.rest, primary=not self.entry.levels)
        if self.entry.levels:
            sign = partial(self.booth.ask_initials, self.play)
            self.big_button(ui, "Add your initials", take_right(row, 240), sign, primary=True)
        title, line = self._verdict()
        ui.text(title, take_top(row, 42, 0), 36, theme.GOLD if self.entry.levels else theme.TEXT)
        ui.text(line, row, 19, theme.MUTED)
