"""What stands round the viewer's boards: its bars, its timeline, and all of an agent's thinking."""

from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Rect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.actions import RESET
from arcgames.engine.playthrough import GAME_OVER
from arcgames.playback.timeline import Timeline
from arcgames.plays.formats.retracing import RESETS
from arcgames.ui.app import App
from arcgames.ui.dialogs import Answer
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Ui

if TYPE_CHECKING:
    from arcgames.ui.screens.viewer.screen import Viewer

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)
_TOP = {
    Intent.CHART: "Chart",
    Intent.THINKING: "Thinking",
    Intent.REAL_TIME: "Real time",
    Intent.TAKE_OVER: "Take over",
    Intent.COMPARE: "Line-up",
    Intent.EXPORT: "Export",
    Intent.PRESENT: "Present",
}
_BOTTOM = {
    Intent.PAGE_BACK: ("‹ Level", "PgUp"),
    Intent.LEFT: ("‹ Action", "←"),
    Intent.FRAME_BACK: ("‹ Frame", ""),
    Intent.ACT_OR_SKIP: ("Play", "Space"),
    Intent.FRAME_ON: ("Frame ›", ""),
    Intent.RIGHT: ("Action ›", "→"),
    Intent.PAGE_ON: ("Level ›", "PgDn"),
}
PART_LENGTH, PART_LINES = 10_000, 200  # as much as a dialog lays out at once


class Landmark(Enum):
    """What is marked on the timeline, by its colour."""

    RESTART = theme.GOLD
    RAN_OUT = theme.BAD
    LEVEL = theme.TEXT


def landmarks_of(timeline: Timeline) -> dict[int, Landmark]:
    """By beat. Several plays' restarts would be too many to tell apart."""
    marks = {each.beats[0]: Landmark.LEVEL for each in timeline.rounds[1:]}
    steps = timeline.plays[0].steps
    for each in timeline.rounds if len(timeline.plays) == 1 else ():
        for beat, number in zip(each.beats[1:], each.runs[0].steps[1:] if each.runs[0] else ()):
            step = steps[number]
            if step.status_known and step.status is GAME_OVER and steps[number - 1].status is not GAME_OVER:
                marks[beat] = Landmark.RAN_OUT
            elif step.move and step.move.action is RESET:
                marks[beat] = Landmark.RESTART
    return marks


class Controls:
    """For one timeline."""

    def __init__(self, viewer: "Viewer") -> None:
        self.viewer = viewer
        self.landmarks = landmarks_of(viewer.timeline)
        self.track = Rect()
        self.scrubbing = False

    def draw(self, ui: Ui) -> FRect:
        """Returns the room between the bars."""
        room, commands = inset(ui.area, 14), self.viewer.commands()
        self._draw_top(ui, take_top(room, theme.ROW, 0), commands)
        self._draw_buttons(ui, take_bottom(room, theme.ROW, 4), commands)
        self._draw_track(ui, take_bottom(room, 26, 0))
        return room.inflate(28, 0)

    def _draw_top(self, ui: Ui, row: FRect, commands: dict[Intent, Act]) -> None:
        viewer, talk = self.viewer, self.viewer.talk
        ui.button("← Back", take_left(row, 104, 6), viewer.back, "Esc")
        lit = {Intent.CHART: talk.chart, Intent.THINKING: talk.thinking, Intent.REAL_TIME: talk.real_time}
        for intent, label in reversed(_TOP.items()):
            if intent in commands:
                place = take_right(row, ui.width(label, 15) + 40, 6)
                ui.button(label, place, commands[intent], viewer.key_for(intent), on=lit.get(intent, False))
        label = "Notes" if all(play.verified for play in viewer.timeline.plays) else "Unverified"
        if notes := viewer.timeline.notes:
            ui.button(label, take_left(row, 100), partial(self._show_notes, notes), name="Notes")

    def _show_notes(self, notes: list[str]) -> None:
        app, (play, *others) = self.viewer.app, self.viewer.timeline.plays
        choices: list[Answer] = [("OK", None)]
        if play.resets_read_as and play.file and not others:
            other = next(reading for reading in RESETS if reading != play.resets_read_as)
            choices.append(("Read its RESETs the other way", partial(app.go.replay, play.file, other, first=app.pop)))
        self.viewer.playing = False
        app.ask("About these plays" if others else "About this play", "\n".join(notes), choices)

    def _draw_buttons(self, ui: Ui, row: FRect, commands: dict[Intent, Act]) -> None:
        viewer = self.viewer
        ui.stepper("Speed", f"{viewer.cursor.speed:g}×", take_right(row, 180), viewer.change_speed, 0.64)
        for (intent, (label, key)), place in zip(_BOTTOM.items(), grid(row, len(_BOTTOM), 1, 4)):
            plays, key = intent is Intent.ACT_OR_SKIP, key or viewer.key_for(intent)
            label = "Pause" if plays and viewer.playing else label
            fitting = key if place.w > 120 or len(key) == 1 else ""
            ui.button(label, place, commands[intent], fitting, primary=plays, name=intent.value)

    def _draw_track(self, ui: Ui, row: FRect) -> None:
        timeline, beat = self.viewer.timeline, self.viewer.cursor.beat
        caption = f"{timeline.action_number(beat):,} of {timeline.actions:,}"
        ui.text(caption, take_right(row, 124), theme.SMALL, theme.MUTED, "midright")
        row = row.inflate(-12, 0)
        line, share = centred(row, row.w, 6), beat / max(1, timeline.last)
        ui.meter(line, share, theme.LINK)
        area = self.track = ui.pixels(row)
        places = {(at * (area.w - 1) // timeline.last, kind) for at, kind in self.landmarks.items()}
        for kind in Landmark:
            height = ui.px(22 if kind is Landmark.LEVEL else 14)
            for x in (x for x, its_kind in places if its_kind is kind):
                ui.surface.fill(kind.value, (area.x + x - 1, area.centery - height // 2, ui.px(2), height))
        ui.box(FRect(line.x + line.w * share - 8, line.centery - 8, 16, 16), theme.FOCUS, 8)


def read_thinking(app: App, text: str) -> None:
    _read_part(app, parts_of(text), 0)


def parts_of(text: str) -> list[str]:
    """Cut at the end of a line, or else of a word."""
    parts = []
    while text:
        part = "".join(text[:PART_LENGTH].splitlines(keepends=True)[:PART_LINES])
        if len(part) < len(text):
            part = part[: part.rfind("\n") + 1 or part.rfind(" ") + 1 or None]
        parts.append(part.rstrip())
        text = text[len(part) :]
    return parts


def _read_part(app: App, parts: list[str], index: int) -> None:
    choices: list[Answer] = [("OK", None)]
    title = "Thinking"
    if len(parts) > 1:
        title += f", part {index + 1} of {len(parts)}"
        for label, by in (("Next part", 1), ("Part before", -1)):
            choices.append((label, partial(_read_part, app, parts, (index + by) % len(parts))))
    app.ask(title, parts[index], choices)
