"""Drives the window by real pygame events, on a clock that the test moves."""

from datetime import date
from functools import cache
from itertools import count

import numpy as np
import pygame

import arcgames
from arcgames.engine import palette
from arcgames.engine.actions import make_move
from arcgames.games import load_pack
from arcgames.ui.navigation import new_app

KEYS = {"ACTION1": "up", "ACTION2": "down", "ACTION3": "left", "ACTION4": "right", "ACTION5": "space"}
_SCANCODES = {"page up": "PAGEUP", "page down": "PAGEDOWN", ",": "COMMA", ".": "PERIOD"}
_SCANCODES |= {"[": "LEFTBRACKET", "]": "RIGHTBRACKET"}
_SCANCODES |= {f"[{digit}]": f"KP_{digit}" for digit in range(10)} | {"enter": "KP_ENTER", "left alt": "LALT"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}
_MODIFIERS |= {"alt": pygame.KMOD_LALT, "altgr": pygame.KMOD_RALT}


@cache
def solution(pack, level):
    return [make_move(**action) for action in arcgames.solve(pack, level)[0]["actions"]]


def key_event(kind, name):
    *modifiers, name = name.split("+")
    mod = sum(_MODIFIERS[each] for each in modifiers)
    scancode = getattr(pygame, f"KSCAN_{_SCANCODES.get(name, name.upper())}")
    return pygame.Event(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod)


class Driver:
    def __init__(self, size=(1000, 700)):
        self.now = 1000.0
        self.app = new_app(clock=lambda: self.now)
        self.app.go.today = lambda: date(2030, 1, 7)
        self.app.go.new_seed = count(1).__next__
        self.app.window.native.size = size
        self.app.go.home()
        self.send()

    @property
    def screen(self):
        return self.app.screen

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def position(self):
        return self.screen.line.position

    def play(self, source, practice=False, level=None):
        pack = load_pack(source)
        self.app.go.pack_page(pack)
        self.app.go.play(pack, None if level is None else level - 1, practice)
        return self.settle()

    def edit(self, source, level=None):
        self.app.go.edit(source, level)
        return self.settle()

    def send(self, *events):
        self.app.turn(events)
        return self

    def settle(self):
        """Let background work finish."""
        self.send()
        while self.app.jobs.threads:
            self.app.jobs.wait()
            self.send()
        return self.send()

    def wait(self, seconds):
        end = self.settle().now + seconds  # background work takes no time on this clock
        while self.app.stack and (due := self.app.due()) <= end:
            self.now = max(self.now, due)
            self.settle()
        self.now = end
        return self.settle()

    def keys(self, *names):
        for name in names:
            self.send(key_event(pygame.KEYDOWN, name), key_event(pygame.KEYUP, name))
        return self

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.send(*(pygame.Event(kind, button=button, instance_id=0) for kind in kinds))
        return self

    def type(self, text):
        return self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def click(self, point, button=1):
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return self.send(*(pygame.Event(kind, pos=tuple(point), button=button) for kind in kinds))

    def hover(self, point):
        return self.send(pygame.Event(pygame.MOUSEMOTION, pos=tuple(point)))

    def drag(self, start, end):
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        return self.hover(end).send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def drop(self, path):
        return self.send(pygame.Event(pygame.DROPFILE, file=str(path))).settle()

    def resize(self, size):
        self.app.window.native.size = size
        return self.send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def controls(self):
        return {control.name: control for control in self.app.current_ui().controls}

    def press(self, *names):
        """Click controls by name."""
        for name in names:
            self.click(self.controls()[name].rect.center).settle()
        return self

    def pick(self, start):
        """From a list, the first option whose label starts so."""
        number = next(n for n, (label, _) in enumerate(self.screen.options) if label.startswith(start))
        self.screen.pager.page, self.app.dirty = number // self.screen.PER_PAGE, True
        return self.press(f"Option {number + 1}")

    def at(self, x, y):
        """The window's point over a pixel of the frame."""
        point = self.screen.board.point(x + 0.5, y + 0.5)
        return int(point.x), int(point.y)

    def move(self, move):
        return self.click(self.at(move.x, move.y)) if move.where() else self.keys(KEYS[move.action.name])

    def clear(self, pack, level):
        """And press on, if there is a next level or results to press on to."""
        self.solve(pack, level)
        if self.showing == "PlayScreen" and self.screen.moment and len(self.screen.line.pack.levels) > 1:
            self.keys("return").settle()
        return self

    def solve(self, pack, level):
        for move in solution(pack, level):
            self.move(move)
            while self.showing in ("PlayScreen", "BlindPlay", "VisitorsTurn") and self.screen.stage.animating:
                self.wait(0.1)
        return self

    def frame_on_screen(self):
        """The frame as the window's own pixels have it."""
        board = self.screen.board
        rgb = pygame.surfarray.array3d(self.app.window.surface().subsurface(board.rect)).swapaxes(0, 1)
        centres = rgb[board.scale // 2 :: board.scale, board.scale // 2 :: board.scale]
        matches = (centres[:, :, None] == np.array(palette.RGB)).all(axis=3)
        return np.where(matches.any(axis=2), matches.argmax(axis=2), 255)

    def close(self):
        self.app.close()
