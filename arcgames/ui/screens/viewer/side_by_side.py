"""Several plays side by side, with controls or in the presenter's view."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING, ClassVar

import pygame
from pygame import FRect, Rect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.scene import draw_side_by_side
from arcgames.engine.canvas import Point
from arcgames.playback.cursor import Cursor
from arcgames.playback.lanes import Lane
from arcgames.playback.timeline import Timeline, lanes_of
from arcgames.plays.play import Play
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.inputs import Shortcuts
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screens.viewer.export_form import ExportForm
from arcgames.ui.screens.viewer.line_up import LineUp
from arcgames.ui.screens.viewer.playhead import Landmark
from arcgames.ui.screens.viewer.transport import SPEEDS, Transport, stepped

if TYPE_CHECKING:
    from arcgames.ui.app import App

_QUICKEST_REDRAW = 1 / 60
_LATEST_TICK = 0.25  # seconds. After a longer hold-up, as under a dialog, the plays go on from where they were


class SideBySide(Transport):
    """When presenting, each level is two slides, its opening and its end, and going on plays from one to the other."""

    shortcuts: ClassVar[Shortcuts] = {
        "home": Intent.TO_START,
        "end": Intent.TO_END,
        "c": Intent.COMPARE,
        "t": Intent.REAL_TIME,
        "x": Intent.EXPORT,
        "p": Intent.PRESENT,
        "f5": Intent.PRESENT,  # what a clicker's start button sends
        "page up": Intent.PAGE_BACK,
        "page down": Intent.PAGE_ON,
    }

    def __init__(self, app: "App", timeline: Timeline, presenting: bool = False, level: int = 0) -> None:
        super().__init__(app)
        self.cursor = Cursor(timeline)
        self._go_to_level(level)
        self.ticked = app.clock()
        self.playing = True
        self.presenting = self._was_fullscreen = self._hinting = False
        if presenting:
            self.present()

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return self.cursor.timeline.lanes

    def _go_to_level(self, level: int) -> None:
        self.cursor.seek(next((each.beats[0] for each in self.cursor.timeline.rounds if each.level >= level), 0))

    def show(self, plays: list[Play], real_time: bool | None = None) -> None:
        """Other plays, or these on the other clock, from the opening of the level that was showing."""
        real_time = self.cursor.timeline.real_time if real_time is None else real_time
        level = self.cursor.round.level
        self.cursor = Cursor(
            Timeline(plays, real_time and any(lane.timed for lane in lanes_of(plays)[1])), self.cursor.speed
        )
        self._go_to_level(level)

    def switch_clock(self) -> None:
        if any(lane.timed for lane in self.lanes):
            self.show(self.cursor.timeline.plays, not self.cursor.timeline.real_time)

    def toggle(self) -> None:
        cursor = self.cursor
        if not self.playing and cursor.at_end:
            cursor.seek(0)
        elif not self.playing and cursor.at_rest:
            cursor.enter(cursor.beat + 1)
        self.playing, self.ticked = not self.playing, self.app.clock()

    def due(self) -> float:
        return self.ticked + max(self.cursor.wait, _QUICKEST_REDRAW) if self.playing else inf

    def tick(self) -> bool:
        cursor, now = self.cursor, self.app.clock()
        stop = cursor.round.beats[-1] if self.presenting else cursor.timeline.last
        cursor.advance(min(now - self.ticked, cursor.wait + _LATEST_TICK), stop)
        if self.presenting and cursor.played_out:
            cursor.seek(stop)
        self.playing, self.ticked = not (cursor.beat == stop and cursor.at_rest), now
        return True

    def change_speed(self, by: int) -> None:
        self.cursor.set_speed(stepped(SPEEDS, self.cursor.speed, by))
        if self.presenting:
            self.app.toast(f"Speed {self.cursor.speed:g}×")

    def scrub(self, share: float) -> None:
        self.cursor.seek(round(share * self.cursor.timeline.last))

    def next_level(self) -> None:
        self.cursor.seek(self.cursor.round.beats.stop)

    def previous_level(self) -> None:
        cursor = self.cursor
        cursor.seek(cursor.timeline.round_at(max(0, cursor.beat - 1)).beats[0])

    def next_slide(self) -> None:
        cursor = self.cursor
        if self.playing:
            self.paused(partial(cursor.seek, cursor.round.beats[-1]))
        elif cursor.ends_level and cursor.at_rest:
            self.next_level()
        else:
            self.toggle()
            cursor.skip_opening()

    def previous_slide(self) -> None:
        cursor = self.cursor
        back = cursor.beat - 1 if cursor.opens_level and not self.playing else cursor.round.beats[0]
        self.paused(partial(cursor.seek, back))

    def present(self) -> None:
        window = self.app.window
        self.presenting, self.playing, self.focus = not self.presenting, False, None
        self.keeps_awake = self._hinting = self.presenting
        if self.presenting:
            self._was_fullscreen = window.fullscreen
            self.cursor.seek(0 if self.cursor.at_end else self.cursor.round.beats[0])
        if window.fullscreen != (self.presenting or self._was_fullscreen):
            window.toggle_fullscreen()
        pygame.mouse.set_visible(not self.presenting)

    def intent(self, intent: Intent, repeat: bool) -> None:
        self._hinting = False
        super().intent(intent, repeat)

    def back(self) -> None:
        if self.presenting:
            self.present()
        else:
            self.app.pop()

    def in_view(self, now: bool) -> None:
        pygame.mouse.set_visible(not (now and self.presenting))

    def closed(self) -> None:
        if self.presenting:
            self.present()

    def press(self, point: Point, button: int) -> None:
        if self.presenting:
            self.intent(Intent.PAGE_ON if button == pygame.BUTTON_LEFT else Intent.PAGE_BACK, False)
        else:
            super().press(point, button)

    def choose_plays(self) -> None:
        self.paused(partial(self.app.push, LineUp(self.app, self.cursor.timeline.plays, self.show)))

    def export(self) -> None:
        self.paused(partial(self.app.push, ExportForm(self.app, self.cursor.timeline, self.cursor.speed)))

    def commands(self) -> dict[Intent, Act]:
        cursor = self.cursor
        seeks: dict[Intent, Act] = {
            Intent.LEFT: lambda: cursor.seek(cursor.beat - 1),
            Intent.RIGHT: lambda: cursor.seek(cursor.beat + 1),
            Intent.PAGE_BACK: self.previous_level,
            Intent.PAGE_ON: self.next_level,
            Intent.TO_START: partial(cursor.seek, 0),
            Intent.TO_END: partial(cursor.seek, cursor.timeline.last),
        }
        commands = self.transport_commands(seeks) | {Intent.PRESENT: self.present, Intent.REAL_TIME: self.switch_clock}
        if not self.presenting:
            return commands | {Intent.COMPARE: self.choose_plays, Intent.EXPORT: self.export}
        commands |= dict.fromkeys((Intent.PAGE_ON, Intent.REDO), self.next_slide)
        return commands | dict.fromkeys((Intent.PAGE_BACK, Intent.UNDO), self.previous_slide)

    def draw(self, ui: Ui) -> None:
        cursor, timeline, room = self.cursor, self.cursor.timeline, ui.area
        if self.presenting:
            self.timeline = Rect()
        else:
            room = inset(ui.area, 14)
            self._top_bar(ui, take_top(room, theme.ROW, 0))
            self.draw_buttons(ui, take_bottom(room, theme.ROW, 4), cursor.speed)
            caption = f"{timeline.action_number(cursor.beat):,} of {timeline.actions:,}"
            levels = {each.beats[0]: Landmark.LEVEL for each in timeline.rounds[1:]}
            self.draw_timeline(ui, take_bottom(room, 26, 0), caption, cursor.beat, timeline.last, levels)
            room = room.inflate(28, 0)
        draw_side_by_side(ui, room, timeline, cursor.scene, self.app.settings)
        if self._hinting:
            hint = FRect(ui.area.centerx - 170, 20, 300, 32)
            ui.box(hint, theme.BUTTON, 16)
            ui.text("Page Down goes on · Esc leaves", hint, theme.BODY, theme.TEXT, "center")

    def _top_bar(self, ui: Ui, row: FRect) -> None:
        key = self.key_for
        ui.button("← Back", take_left(row, 116, 16), self.back, "Esc")
        ui.button("Present", take_right(row, 112), self.present, key(Intent.PRESENT))
        ui.button("Export", take_right(row, 104), self.export, key(Intent.EXPORT))
        real_time, timed = self.cursor.timeline.real_time, any(lane.timed for lane in self.lanes)
        ui.button(
            "Real time", take_right(row, 124), self.switch_clock, key(Intent.REAL_TIME), on=real_time, enabled=timed
        )
        ui.button("Plays and names", take_right(row, 176), self.choose_plays, key(Intent.COMPARE))
        if notes := "\n".join(f"{lane.name}: {note}" for lane in self.lanes for note in lane.notes):
            ui.button(
                "Notes", take_right(row, 84), partial(self.app.push, Dialog(self.app, "About these plays", notes))
            )
        ui.text("Side by side", row, theme.LARGE)
