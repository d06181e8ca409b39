"""A visitor's play beside the rivals'."""

from dataclasses import replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.layout import take_bottom, take_right, take_top
from arcgames.drawing.scene import Look, draw_scene
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.playback.cursor import Cursor
from arcgames.playback.timeline import Timeline
from arcgames.plays.play import Play
from arcgames.playtests.booth_day import BoardEntry
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.page import Page

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

ACTIONS_AT_NORMAL_SPEED = 30  # a longer race is sped up, as others are waiting
FRAME = 1 / 30


class VisitResult(Page):
    """The plays race through the levels that the visitor cleared, and no others, and then rest on the outcome."""

    deaf_seconds = 1.0  # the time can run out in the middle of a flurry of presses

    def __init__(self, booth: "Booth", pack: Pack, play: Play, entry: BoardEntry) -> None:
        super().__init__(booth)
        self.pack, self.entry = pack, entry
        cleared = [run.level for run in play.runs if run.cleared]
        rivals = booth.plan.rivals_at(pack) if cleared else []
        timeline = Timeline([replace(play, name="You"), *rivals], levels=cleared or [0])
        self.cursor = Cursor(timeline, max(1, timeline.last / ACTIONS_AT_NORMAL_SPEED))
        self.moved_at = self.app.clock()

    def due(self) -> float:
        return inf if self.cursor.at_end else self.moved_at + max(FRAME, self.cursor.wait)

    def tick(self) -> bool:
        before, self.moved_at = self.moved_at, self.app.clock()
        self.cursor.advance(self.moved_at - before)
        return True

    def verdict(self) -> tuple[str, str]:
        entry, board = self.entry, self.booth.board(self.pack)
        if not entry.levels:
            return "No level cleared this time", "Thank you for trying."
        rivals = [each for each in board if not each.play]
        groups = {
            "You beat {}.": [rival.name for rival in rivals if entry.beats(rival)],
            "You tied with {}.": [rival.name for rival in rivals if not (entry.beats(rival) or rival.beats(entry))],
            "{} did better.": [rival.name for rival in rivals if rival.beats(entry)],
        }
        said = [text.format(" and ".join(names)) for text, names in groups.items() if names]
        own = f"{count(entry.levels, 'level')} in {count(entry.actions, 'action')}"
        place = 1 + sum(each.merit < entry.merit for each in board)
        standing = f"you are number {place} today, as {entry.name}."
        return (" ".join(said), f"{own}: {standing}") if said else (own, standing[0].upper() + standing[1:])

    def back(self) -> None:
        self.when_listening(partial(self.booth.rest, self.entry))

    def draw(self, ui: Ui) -> None:
        room, entry = ui.area.copy(), self.entry
        row = take_bottom(room, 88, 0).inflate(-36, -20).move(0, -6)
        # A rival's thinking would spell out the rules to those who are waiting.
        look = Look(bool(entry.levels), False)
        draw_scene(ui, room, self.cursor.timeline, self.cursor.scene, look, self.app.settings)
        self.big_button(ui, "Done", take_right(row, 110), partial(self.booth.rest, entry), primary=not entry.levels)
        if entry.levels:
            ask = partial(self.booth.ask_name, self.pack, entry)
            self.big_button(ui, "Your name", take_right(row, 160), ask, primary=True)
        title, line = self.verdict()
        size = next((size for size in (34, 28) if ui.width(title, size) <= row.w), 22)
        ui.text(title, take_top(row, 42, 0), size, theme.GOLD if entry.levels else theme.TEXT)
        ui.text(line, row, 19, theme.MUTED)
