"""The viewer: one to four plays on one timeline, with controls or as a presenter shows them."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import ClassVar

import pygame
from msgspec import structs
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import inset
from arcgames.drawing.scene import Look, draw_scene
from arcgames.engine.canvas import Point
from arcgames.exports.talks import Talk
from arcgames.playback.lanes import Lane
from arcgames.playback.timeline import Cursor, Timeline
from arcgames.plays.play import Play
from arcgames.ui.app import App
from arcgames.ui.dialogs import Pick
from arcgames.ui.kit.inputs import Intent, Shortcuts
from arcgames.ui.kit.widgets import Act, Control, Ui, stepped
from arcgames.ui.screen import Screen
from arcgames.ui.screens.viewer.controls import SPEEDS, Controls, read_thinking
from arcgames.ui.screens.viewer.line_up import LineUp

_QUICKEST_REDRAW = 1 / 60
_LATEST_TICK = 0.25  # seconds. After a longer hold-up, as under a dialog, the plays go on from where they were


class Viewer(Screen):
    """When presenting, each level is two slides, its opening and its end, and going on plays from one to the other."""

    has_board = True
    shortcuts: ClassVar[Shortcuts] = {
        ",": Intent.FRAME_BACK,
        ".": Intent.FRAME_ON,
        "home": Intent.TO_START,
        "end": Intent.TO_END,
        "page up": Intent.PAGE_BACK,
        "page down": Intent.PAGE_ON,
        "b": Intent.BLANK,
        "c": Intent.COMPARE,
        "g": Intent.CHART,
        "k": Intent.THINKING,
        "p": Intent.PRESENT,
        "f5": Intent.PRESENT,  # what a clicker's start button sends, and Esc by turns
        "r": Intent.REAL_TIME,
        "t": Intent.TAKE_OVER,
        "x": Intent.EXPORT,
    }

    def __init__(self, app: App, plays: Sequence[Play], talk: Talk | None = None, at: int | None = None) -> None:
        """With `at`, it waits at that step of the first play. Raises InputError."""
        super().__init__(app)
        self.talk = talk or Talk(chart=len(plays) > 1)
        self.cursor = Cursor(Timeline(plays, self.talk.real_time, self.talk.indexes))
        self.controls = Controls(self)
        if at is not None:
            self.cursor.seek(self.timeline.beat_at(at))
        self.playing, self.ticked = at is None, app.clock()
        self.presenting = self.blank = self.on_totals = self.hinting = self._was_fullscreen = False

    @property
    def timeline(self) -> Timeline:
        return self.cursor.timeline

    @property
    def look(self) -> Look:
        return Look(self.talk.chart, self.talk.thinking, self.talk.caption)

    # The line-up

    def keep(self) -> None:
        """One play with nothing chosen for it is no talk: it is under Replays, or in its file, already."""
        if len(self.timeline.plays) > 1 or self.talk.levels or self.talk.id:
            self.app.go.talks.keep(self.talk, self.timeline)

    def show(self, plays: Sequence[Play], levels: tuple[int, int] | None) -> None:
        """Other plays or levels, from the opening of the level that was showing. Raises InputError."""
        level, talk = self.cursor.round.level, structs.replace(self.talk, levels=levels)
        talk.real_time = talk.real_time and Timeline(plays).timed
        talk.chart = talk.chart or len(plays) > len(self.timeline.plays) == 1
        self.cursor, self.talk = Cursor(Timeline(plays, talk.real_time, talk.indexes), self.cursor.speed), talk
        self.paused(partial(self.cursor.seek, next((r.beats[0] for r in self.timeline.rounds if r.level >= level), 0)))
        self.controls = Controls(self)
        self.keep()

    def switch(self, choice: str) -> None:
        setattr(self.talk, choice, not getattr(self.talk, choice))
        if choice == "real_time":
            self.show(self.timeline.plays, self.talk.levels)
        elif self.talk.id:
            self.keep()

    # Time

    def paused(self, seek: Act) -> None:
        self.playing = self.on_totals = False
        seek()

    def toggle(self) -> None:
        cursor, self.on_totals = self.cursor, False
        if not self.playing and cursor.at_end:
            cursor.seek(0)
        elif not self.playing and cursor.at_rest:
            cursor.enter(cursor.beat + 1)
        self.playing, self.ticked = not self.playing, self.app.clock()

    def due(self) -> float:
        return self.ticked + max(self.cursor.wait, _QUICKEST_REDRAW) if self.playing else inf

    def tick(self) -> bool:
        cursor, now = self.cursor, self.app.clock()
        stop = cursor.round.beats[-1] if self.presenting else self.timeline.last
        cursor.advance(min(now - self.ticked, cursor.wait + _LATEST_TICK), stop)
        if self.presenting and cursor.played_out:
            cursor.seek(stop)
        self.playing, self.ticked = not (cursor.beat == stop and cursor.at_rest), now
        return True

    def change_speed(self, by: int) -> None:
        self.cursor.set_speed(stepped(SPEEDS, self.cursor.speed, by))
        if self.presenting:
            self.app.toast(f"Speed {self.cursor.speed:g}×")

    def next_level(self) -> None:
        """After the last comes the slide of totals."""
        was_last = self.cursor.round is self.timeline.rounds[-1]
        self.paused(partial(self.cursor.seek, self.cursor.round.beats.stop))
        self.on_totals = was_last

    def previous_level(self) -> None:
        cursor = self.cursor
        back = cursor.beat if self.on_totals else self.timeline.round_at(max(0, cursor.beat - 1)).beats[0]
        self.paused(partial(cursor.seek, back))

    # Presenting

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
        self.paused(partial(cursor.seek, cursor.beat if self.on_totals else back))

    def present(self, wanted: bool = True) -> None:
        """Leaving and coming back keeps the place, as a clicker does both with one button."""
        window = self.app.window
        if wanted == self.presenting:
            return
        if wanted:
            self._was_fullscreen = window.fullscreen
            if self.playing:
                self.cursor.seek(self.cursor.round.beats[0])
        self.presenting = self.keeps_awake = self.hinting = wanted
        self.playing, self.blank, self.focus = False, False, None
        if window.fullscreen != (wanted or self._was_fullscreen):
            window.toggle_fullscreen()
        pygame.mouse.set_visible(not wanted)

    def _blank(self) -> None:
        self.blank, self.playing = True, False

    def in_view(self, now: bool) -> None:
        pygame.mouse.set_visible(not (now and self.presenting))

    def closed(self) -> None:
        self.present(False)

    # Input

    def back(self) -> None:
        if self.presenting:
            self.present(False)
        else:
            self.app.pop()

    def intent(self, intent: Intent, repeat: bool) -> None:
        self.hinting = False
        if self.blank:  # any press brings the slide back, and does no more
            self.blank = False
        else:
            super().intent(intent, repeat)

    def press(self, point: Point, button: int) -> None:
        if self.presenting:
            self.intent(Intent.PAGE_ON if button == pygame.BUTTON_LEFT else Intent.PAGE_BACK, False)
        else:
            self.controls.scrubbing = self.controls.track.collidepoint(point)
            self.pointer_moved(point)

    def pointer_moved(self, point: Point) -> bool:
        track = self.controls.track
        if self.controls.scrubbing:
            share = (point[0] - track.x) / max(1, track.w - 1)
            self.paused(partial(self.cursor.seek, round(share * self.timeline.last)))
        return self.controls.scrubbing

    def lift(self) -> None:
        self.controls.scrubbing = False

    def wheel(self, up: int) -> None:
        self.intent(Intent.LEFT if up > 0 else Intent.RIGHT, False)

    def commands(self) -> dict[Intent, Act]:
        cursor = self.cursor
        seeks: dict[Intent, Act] = {
            Intent.LEFT: lambda: cursor.seek(cursor.beat - 1),
            Intent.RIGHT: lambda: cursor.seek(cursor.beat + 1),
            Intent.FRAME_BACK: partial(cursor.step_frame, -1),
            Intent.FRAME_ON: partial(cursor.step_frame, 1),
            Intent.TO_START: partial(cursor.seek, 0),
            Intent.TO_END: partial(cursor.seek, self.timeline.last),
        }
        commands: dict[Intent, Act] = {intent: partial(self.paused, seek) for intent, seek in seeks.items()}
        commands |= {
            Intent.ACT_OR_SKIP: self.toggle,
            Intent.CONFIRM: self.toggle,
            Intent.UP: partial(self.change_speed, 1),
            Intent.DOWN: partial(self.change_speed, -1),
            Intent.PRESENT: self.present,
            Intent.CHART: partial(self.switch, "chart"),
        }
        if any(lane.thinks for lane in self.timeline.lanes):
            commands[Intent.THINKING] = partial(self.switch, "thinking")
        if self.timeline.timed:
            commands[Intent.REAL_TIME] = partial(self.switch, "real_time")
        if self.presenting:
            back, on = self.previous_slide, self.next_slide
            commands |= dict.fromkeys((Intent.BLANK, Intent.FRAME_ON), self._blank)  # a clicker sends B or a full stop
        else:
            back, on = self.previous_level, self.next_level
            commands |= {Intent.COMPARE: self.choose_plays, Intent.EXPORT: self.export}
            if self._positions():
                commands[Intent.TAKE_OVER] = self.take_over
        # Undo and redo are a gamepad's shoulder buttons.
        return commands | {Intent.PAGE_BACK: back, Intent.UNDO: back, Intent.PAGE_ON: on, Intent.REDO: on}

    def _positions(self) -> list[tuple[Lane, int]]:
        """Each play that can be gone on with, and its step."""
        at = zip(self.timeline.lanes, (glimpse.step for glimpse in self.cursor.scene.glimpses))
        return [(lane, step) for lane, step in at if step is not None and lane.play.steps[step].position]

    def take_over(self) -> None:
        def go_on(play: Play, step: int) -> None:
            self.app.go.take_over(play.line(step), play.header.id)

        self.playing = False
        choices = [(lane.name, partial(go_on, lane.play, step)) for lane, step in self._positions()]
        if len(choices) == 1:
            choices[0][1]()
        else:
            self.app.push(Pick(self.app, "Whose board do you want to go on from?", choices))

    def choose_plays(self) -> None:
        self.playing = False
        self.app.push(LineUp(self.app, self.timeline.plays, self.talk.levels, self.show))

    def export(self) -> None:
        from arcgames.ui.screens.viewer.export_form import ExportForm  # its image library takes 3 MiB

        self.playing = False
        self.app.push(ExportForm(self.app, self.timeline, self.talk, self.look))

    def draw(self, ui: Ui) -> None:
        if self.blank:
            ui.surface.fill("black")
            return
        room = ui.area if self.presenting else self.controls.draw(ui)
        scene = None if self.on_totals else self.cursor.scene
        cards = draw_scene(ui, room, self.timeline, scene, self.look, self.app.settings)
        for number, card in cards.items() if scene and not self.presenting else ():
            if scene and (text := scene.glimpses[number].thinking):
                read = partial(read_thinking, self.app, text)
                ui.controls.append(Control(f"Thinking {number + 1}", card, partial(self.paused, read)))
                ui.text("Press to read it all", inset(ui.units(card), 10), 13, theme.MUTED, "topright")
        if self.hinting:
            hint = FRect(ui.area.centerx - 185, 20, 360, 32)
            ui.box(hint, theme.BUTTON, 16)
            ui.text("Page Down goes on · B blanks · G chart · Esc leaves", hint, theme.SMALL, theme.TEXT, "center")
