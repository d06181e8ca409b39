"""Sends each of the window's events to the control or screen that it is meant for."""

from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event
from pygame._sdl2 import controller

from arcgames.engine.canvas import Point
from arcgames.ui.kit import inputs
from arcgames.ui.kit.inputs import HEADINGS, PRESSES, REPEATING, Intent
from arcgames.ui.kit.keyboard import NOT_TYPING, Stroke, stroke_of
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, neighbour

if TYPE_CHECKING:
    from arcgames.ui.app import App

FIRST_REPEAT, NEXT_REPEAT = 0.3, 0.085
FOCUS_CLICK = 0.2  # a click this soon after the window gains the focus is the one that gave it
DOUBLE_CLICK = 0.4
_PASTES, _COPIES = ("ctrl+v", "shift+insert"), ("ctrl+c", "ctrl+insert", "ctrl+x")
_TABS = (Intent.NEXT_CONTROL, Intent.PREVIOUS_CONTROL)
_REDRAWS = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.VIDEORESIZE}
_SHOWN_AGAIN = {pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN}
_PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)


class Router:
    """Also keeps what lasts between events: the pointer, a held key, the gamepads."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.pointer: Point | None = None
        self.focus_shows = False  # the ring is for those who steer by keys or gamepad
        self.gamepad_in_use = False
        self.held: tuple[object, Act] | None = None  # what is held down, and what it does again
        self.repeat_at = inf
        self.last_input = app.clock()
        self.clicks_count_from = 0.0  # never, while another window has the focus
        self.composing = ""  # an input method's unfinished text. The keys are its own meanwhile
        self._selecting_in: TextBox | None = None  # while the mouse is dragged from it
        self._text_clicked = -inf, -1  # when, and before which character
        self.stick: dict[int, Intent] = {}
        self.gamepads: list[controller.Controller] = []  # a pad sends events only while it is held open

    @property
    def box_with_keys(self) -> TextBox | None:
        """The screen's text box, unless the focus has been steered away from it."""
        screen = self.app.screen
        box = screen.text_box
        return box if box and (not self.focus_shows or screen.focus in (None, box.name)) else None

    def open_gamepads(self) -> None:
        with suppress(pygame.error):
            controller.init()

    def route(self, event: Event) -> None:
        app, kind = self.app, event.type
        if kind == pygame.QUIT:  # the close button sends WINDOWCLOSE and then this, which must not be asking twice
            if not app.unlock:
                app.ask_to_quit()
        elif kind == pygame.MOUSEMOTION:
            self._pointer_moved(app.window.pixel_at(event.pos))
        elif kind == pygame.KEYDOWN:
            self._key_down(event)
        elif kind == pygame.KEYUP:
            self._up(("key", event.scancode))
        elif kind == pygame.TEXTINPUT:
            self._used(gamepad=False)
            self.composing = ""
            app.screen.typed(event.text)
        elif kind == pygame.TEXTEDITING and app.screen.takes_text:
            self._used(gamepad=False)
            self.composing = event.text
        elif kind == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._click(app.window.pixel_at(event.pos), event.button)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._selecting_in = None
            app.screen.lift()
            app.dirty = app.dirty or app.screen.has_board
        elif kind == pygame.MOUSEWHEEL and event.y:
            controls = app.current_ui().controls
            self._used(gamepad=False)
            under = (each.adjust for each in controls if self.pointer and each.rect.collidepoint(self.pointer))
            next(filter(None, under), app.screen.wheel)(1 if event.y > 0 else -1)
        elif kind == pygame.DROPFILE:
            self._used(gamepad=False)
            app.on_drop(Path(event.file))
        elif kind in _PAD_EVENTS:
            self._gamepad(event)
        else:
            self._window(kind)

    def _window(self, kind: int) -> None:
        app = self.app
        if kind == pygame.WINDOWFOCUSLOST:
            self.clicks_count_from, self.composing, self._selecting_in = inf, "", None
            self.stop_repeat()
            app.screen.lift()
            app.screen.in_view(False)
        elif kind == pygame.WINDOWFOCUSGAINED:
            self.clicks_count_from = app.clock() + FOCUS_CLICK
            app.window.minimised = False
            app.screen.in_view(True)
        elif kind == pygame.WINDOWMINIMIZED:
            app.window.minimised = True
        elif kind in _SHOWN_AGAIN:
            app.window.minimised, app.dirty = False, True
        elif kind == pygame.WINDOWLEAVE:
            self.pointer, app.dirty = None, True
        elif kind == pygame.KEYMAPCHANGED:
            app.keymap.layout_changed()
            app.dirty = True
        elif kind in _REDRAWS:
            app.dirty = True

    def _key_down(self, event: Event) -> None:
        app, screen, source = self.app, self.app.screen, ("key", event.scancode)
        self.clicks_count_from = 0  # only a window with the focus gets keys
        box, name, stroke = screen.text_box, app.keymap.name(event), stroke_of(event)
        if self.composing or not (name or (box and stroke)):
            return
        self._used(gamepad=False)
        if app.unlock and name == inputs.OWNERS_KEY:
            app.unlock()
        elif box and stroke and (self.box_with_keys or name not in ("left", "right")):
            screen.focus = None
            self._hold(source, partial(self._strike, box, stroke))
            self._strike(box, stroke)
        elif screen.takes_text and name == "backspace":
            self._hold(source, partial(screen.key, name))
            screen.key(name)
        elif screen.key(name):
            return
        elif box and name not in NOT_TYPING:
            self._edit(box, name)
        elif intent := app.keymap.intent(name, screen.shortcuts):
            if box and self.box_with_keys:
                self._from_text(box, source, intent)
            else:
                self._down(source, intent)

    def _strike(self, box: TextBox, stroke: Stroke) -> None:
        if stroke.erases and stroke.selects and stroke.way > 0 and box.selection:  # Shift+Delete
            self._edit(box, "ctrl+x")
        elif stroke.erases:
            box.erase(stroke.way, stroke.reach)
        else:
            box.move(stroke.way, stroke.reach, stroke.selects)

    def _edit(self, box: TextBox, name: str) -> None:
        self.stop_repeat()
        self.app.screen.focus = None
        if name == "ctrl+a":
            box.select_all()
        elif not self.app.unlock:  # the clipboard is not for visitors
            with suppress(pygame.error):
                if name in _PASTES and (text := pygame.scrap.get_text().strip("\r\n")):
                    self.app.screen.typed(" ".join(text.splitlines()))
                elif name in _COPIES and box.selection:
                    pygame.scrap.put_text(box.selection)
                    if name == "ctrl+x":
                        box.erase()

    def _from_text(self, box: TextBox, source: object, intent: Intent) -> None:
        """Tab and the arrows set out from the box. Enter presses the main button, and the box keeps the keys."""
        screen = self.app.screen
        if intent is Intent.CONFIRM:
            controls = self.app.current_ui().controls
            if main := next((each for each in controls if each.primary and each.name != box.name), None):
                main.act()
            return
        if intent in (*_TABS, *HEADINGS):
            self.focus_shows, screen.focus = True, box.name
        self._down(source, intent)

    def _gamepad(self, event: Event) -> None:
        ours = self.clicks_count_from < inf  # a gamepad is heard by every program, with the focus or not
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in inputs.PAD_BUTTONS and ours:
            self._used(gamepad=True)
            self._down(("button", event.button), inputs.PAD_BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._up(("button", event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in inputs.STICK:
            way = inputs.STICK[event.axis][event.value > 0]
            if abs(event.value) < inputs.STICK_RELEASED or self.stick.get(event.axis, way) != way:
                self.stick.pop(event.axis, None)
                self._up(("stick", event.axis))
            if abs(event.value) > inputs.STICK_PUSHED and not self.stick and ours:
                self.stick[event.axis] = way
                self._used(gamepad=True)
                self._down(("stick", event.axis), way)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self.gamepads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads = [pad for pad in self.gamepads if pad.attached()]
            self.stick.clear()
            self.stop_repeat()

    def _used(self, gamepad: bool) -> None:
        self.last_input, self.gamepad_in_use, self.app.dirty = self.app.clock(), gamepad, True

    def _pointer_moved(self, point: Point) -> None:
        app = self.app
        crossed = app.ui.control_at(self.pointer) is not app.ui.control_at(point)
        self.pointer, self.last_input = point, app.clock()
        if self._selecting_in:
            self._selecting_in.point_at(point[0], selecting=True)
        if app.screen.pointer_moved(point) or crossed or self._selecting_in:
            app.dirty = True

    def _click(self, point: Point, button: int) -> None:
        app = self.app
        if app.clock() < self.clicks_count_from:
            self.clicks_count_from = min(self.clicks_count_from, app.clock() + FOCUS_CLICK)
            return
        control = app.current_ui().control_at(point)
        self._used(gamepad=False)
        self.pointer, self.focus_shows = point, False
        app.screen.focus = None
        if control is None:
            app.screen.press(point, button)
        elif button == pygame.BUTTON_LEFT:
            control.act()
            if app.stack and (box := app.screen.text_box) and control.name == box.name and not self.composing:
                self._click_text(box, point)

    def _click_text(self, box: TextBox, point: Point) -> None:
        box.point_at(point[0], selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        (then, there), self._text_clicked = self._text_clicked, (self.app.clock(), box.caret)
        if there == box.caret and self.app.clock() - then < DOUBLE_CLICK:
            box.select_word()
        else:
            self._selecting_in = box

    def _down(self, source: object, intent: Intent) -> None:
        self.stop_repeat()
        if intent in REPEATING:
            self._hold(source, partial(self._deliver, intent, repeat=True))
        self._deliver(intent, repeat=False)

    def _hold(self, source: object, again: Act) -> None:
        self.held, self.repeat_at = (source, again), self.app.clock() + FIRST_REPEAT

    def _up(self, source: object) -> None:
        if self.held and self.held[0] == source:
            self.stop_repeat()

    def stop_repeat(self) -> None:
        self.held, self.repeat_at = None, inf

    def tick(self) -> None:
        if self.held and self.app.clock() >= self.repeat_at:
            self.repeat_at = self.app.clock() + NEXT_REPEAT
            self.held[1]()
            self.app.dirty = True

    def _deliver(self, intent: Intent, repeat: bool) -> None:
        app, screen = self.app, self.app.screen
        on_board = screen.has_board and screen.focus is None
        if app.shortcut(intent):
            return
        if intent is Intent.BACK and screen.has_board and not on_board:
            screen.focus = None
        elif intent is Intent.BACK:
            screen.back()
        elif (intent in _TABS and screen.tabs_to_controls) or (not on_board and intent in (*HEADINGS, *PRESSES)):
            self._steer(intent)
        else:
            screen.intent(intent, repeat)

    def _steer(self, intent: Intent) -> None:
        screen = self.app.screen
        controls = [control for control in self.app.current_ui().controls if control.focusable]
        self.app.dirty = True
        if not controls:
            return
        here = next((control for control in controls if control.name == screen.focus), None)
        appearing = here is None or not self.focus_shows
        fresh = screen.focus is None
        here = here or next((control for control in controls if control.primary), controls[0])
        self.focus_shows, screen.focus = True, here.name
        if intent in PRESSES:
            if fresh or not appearing:
                here.act()
        elif appearing and not (intent in HEADINGS and here.primary):
            return
        elif intent in _TABS:
            way = 1 if intent is Intent.NEXT_CONTROL else -1
            screen.focus = controls[(controls.index(here) + way) % len(controls)].name
        elif here.adjust and intent in (Intent.LEFT, Intent.RIGHT):
            here.adjust(HEADINGS[intent][0])
        elif (found := neighbour(here.rect, [each.rect for each in controls], HEADINGS[intent])) is not None:
            screen.focus = controls[found].name
