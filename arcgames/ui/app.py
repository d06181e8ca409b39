"""The running program: a stack of screens, and the loop that sleeps between events."""

import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import around_frame, inset
from arcgames.drawing.painter import LINE_HEIGHT
from arcgames.engine.errors import InputError, count
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.shelf import take_back_plays
from arcgames.storage.folder import DataFolder
from arcgames.storage.settings import SettingsFile
from arcgames.ui.counts import Counts
from arcgames.ui.dialogs import Answers, Busy, Dialog, Prompt, problem_lines
from arcgames.ui.fade import Fade
from arcgames.ui.kit.desktop import has_joystick, wait_for_event
from arcgames.ui.kit.inputs import Intent, Keymap
from arcgames.ui.kit.jobs import Found, Jobs, Task
from arcgames.ui.kit.sound import Sound
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.kit.window import Window
from arcgames.ui.router import Router
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.crash_recovery import Recovery
    from arcgames.ui.navigation import Navigator
    from arcgames.workbench.editing import Copied

NAP = 0.005  # between looks at what cannot wake us: a job, or a gamepad
LONGEST_NAP = 0.125  # Python sees to a signal only between naps
BACKGROUND_POLL = 0.25  # between a screen's looks at its files, while they find nothing
PAUSE_AFTER_ERROR = 0.1  # in case it comes again and again
RETRY_SECONDS = 2  # between tries at a disk that has refused a write
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


def _close_on_hangup() -> None:
    """SDL makes a QUIT event of SIGTERM and SIGINT, but not of the signal that a closing terminal sends."""
    hangup = getattr(signal, "SIGHUP", None)  # Windows has none
    if hangup and signal.getsignal(hangup) != signal.SIG_IGN:  # nohup asks us to carry on
        signal.signal(hangup, lambda *_: signal.raise_signal(signal.SIGTERM))


class App:
    """Holds what screens share: the data folder, the settings, the window, background jobs and the navigator."""

    go: "Navigator"  # `new_app` sets it, so that the screens import the app and the app imports none of them

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.folder = DataFolder()
        self.settings_file = SettingsFile(self.folder)
        self.settings = self.settings_file.settings
        take_back_plays(self.folder)
        self.library = Library(self.folder, clock)
        self.library.player = self.settings.player
        self.window = Window(self.settings)
        self.keymap = Keymap(self.settings)
        self.sound = Sound(self.settings)
        self.fade = Fade(clock, self.settings)
        self.jobs = Jobs()
        self.counts = Counts(self.library, self.jobs)
        self.router = Router(self)
        self.when_idle: tuple[float, Callable[[], object]] | None = None  # seconds without input, and what then
        self.unlock: Callable[[], object] | None = None  # set while a booth is locked: what the owner's key does
        self.copied: Copied | None = None  # by the editor, which can paste it into another pack
        self.stack: list[Screen] = []
        self.ui = Ui(self.window.surface())
        self.dirty = True
        self._drawn: Screen | None = None
        self._announced: Screen | None = None
        self._retry_at = 0.0
        self._polling = False  # the screen's last tick changed nothing
        self._recovery: Recovery | None = None
        self._unsaved_warning: Screen | None = None
        self._toast, self._toast_until = "", inf
        self._toast_seen = False  # once it has been, it stays with its screen

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.screen.in_view(False)
        self.stack.append(screen)
        self._screen_changed()

    def pop(self) -> None:
        screen = self.stack.pop()
        self.jobs.cancel(screen)
        screen.closed()
        if self.stack:
            self.screen.in_view(True)
        self._screen_changed()

    def _screen_changed(self) -> None:
        self.window.take_text(bool(self.stack) and self.screen.takes_text)
        self.router.stop_repeat()
        self.router.composing = ""
        self.counts.stop_searching()
        self.dirty = True
        if self._toast_seen:
            self._toast, self._toast_until = "", inf

    def pop_to(self, screen: Screen) -> None:
        while self.screen is not screen:
            self.pop()

    def quit(self) -> None:
        while self.stack:
            self.pop()

    def ask_to_quit(self) -> None:
        """Quit, unless that would lose work. Asked again while the warning is up, it quits all the same."""
        if self.folder.catch_up() or self.screen is self._unsaved_warning:
            return self.quit()
        text = f"Your latest work cannot be saved to {self.folder.path} ({self.folder.cannot_save}). "
        text += "It will be saved as soon as that is mended, but it is lost if you quit now."
        self._unsaved_warning = Dialog(self, "Not saved yet", text, [("Stay", None), ("Quit and lose it", self.quit)])
        self.push(self._unsaved_warning)

    def on_drop(self, path: Path) -> None:
        if not any(screen.for_guests for screen in self.stack):
            self.go.open_path(path)

    def toast(self, text: str) -> None:
        self._toast, self._toast_until, self.dirty = text, self.clock() + 2.5 + len(text) / 25, True
        self._toast_seen = False

    def complain(self, error: InputError) -> None:
        title = "That did not work" if len(error.problems) == 1 else count(len(error.problems), "problem")
        self.ask(title, problem_lines(error.problems))

    def ask(self, title: str, text: str, choices: Answers = ()) -> None:
        self.push(Dialog(self, title, text, choices))

    def prompt(self, title: str, text: str, done: Callable[[str], object], longest: int = 80) -> None:
        self.push(Prompt(self, title, text, done, longest))

    def wait_for(self, title: str, work: Task[Found], done: Callable[[Found], object], solves: bool = False) -> None:
        self.push(Busy(self, title, work, done, solves))

    def shortcut(self, intent: Intent) -> bool:
        """Act on an intent that means the same everywhere."""
        if self.unlock:
            return False
        if intent is Intent.FULLSCREEN:
            self.window.toggle_fullscreen()
        elif intent is Intent.MUTE:
            self.settings.mute = not self.settings.mute
            self.toast("Sound off" if self.settings.mute else "Sound on")
        elif intent is Intent.HELP and self.screen.offers_help and not self.screen.overlay:
            self.go.help()
        else:
            return False
        return True

    def run(self) -> None:
        _close_on_hangup()
        try:
            self.safely(lambda: self.turn([]))
            # What the first frame does not need waits until it is up.
            self.router.open_gamepads()
            self.fade.enabled = True
            while self.stack:
                self.sound.keep_open(not (self.settings.mute or self.window.in_background))
                self.safely(lambda: self.turn(self._wait()))
        finally:
            self.close()

    def safely(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:
            from arcgames.ui.crash_recovery import Recovery

            self._recovery = self._recovery or Recovery(self)
            self._recovery.after(error)
            self.dirty = True
            time.sleep(PAUSE_AFTER_ERROR)

    def close_above(self, screen: Screen | None) -> None:
        """As `pop_to`, but a screen that fails to close does not keep the rest from saving their work."""
        while self.stack and self.screen is not screen:
            with suppress(Exception):
                self.pop()

    def close(self) -> None:
        self.close_above(None)
        self.jobs.cancel(self.counts)
        self.jobs.wait()
        self.window.close()
        self.settings_file.save_changes()
        self.folder.catch_up()
        self.sound.close()

    def _wait(self) -> list[Event]:
        if self.dirty and not self.window.minimised:
            return pygame.event.get()
        due, finished = self.due(), self.jobs.finished
        drowsy_from = self.router.last_input + 1 if self.window.in_background else inf
        if self._polling and self.clock() > drowsy_from:
            due = max(due, self.clock() + BACKGROUND_POLL)
        while not (events := pygame.event.get()) and not finished and (now := self.clock()) < due:
            if self.jobs.threads or has_joystick():
                time.sleep(min(due - now, LONGEST_NAP if now > drowsy_from else NAP))
            else:
                wait_for_event(min(due - now, LONGEST_NAP))
        return events

    def due(self) -> float:
        idle = self.router.last_input + self.when_idle[0] if self.when_idle else inf
        retry = self._retry_at if self.folder.owed else inf
        if self.window.minimised:
            return retry
        return min(self.screen.due(), self.router.repeat_at, self.fade.due, self._toast_until, idle, retry)

    def turn(self, events: Sequence[Event]) -> None:
        """Handle what has happened since the last turn, and show the result."""
        if any(event.type in _PRESSES for event in events) and self.fade.finish():
            self.dirty = True
        for event, following in zip(events, [*events[1:], None]):
            if not (following and event.type == following.type == pygame.MOUSEMOTION):
                self._guarded(self.router.route, event)
        if self.jobs.finished:
            self.dirty = True
            self._guarded(self.jobs.deliver)
        self._guarded(self._tick)
        if self.stack and self.dirty and not self.window.minimised:
            self._paint()
            self.window.native.flip()
            self.dirty = False
        if events:
            self.settings_file.save_changes()

    def _guarded(self, step: Callable[..., object], *arguments: object) -> None:
        try:
            if self.stack:
                self._announce()
                step(*arguments)
        except InputError as error:
            self.complain(error)

    def _announce(self) -> None:
        while self._announced is not (top := next(s for s in reversed(self.stack) if not s.overlay)):
            self._announced = top
            top.shown()

    def _tick(self) -> None:
        now = self.clock()
        if now >= self._toast_until:
            self._toast, self._toast_until, self.dirty = "", inf, True
        if self.folder.owed and now >= self._retry_at:
            self._retry_at = now + RETRY_SECONDS
            if self.folder.catch_up():
                self.toast("Everything is saved now.")
        if self.when_idle and now >= self.router.last_input + self.when_idle[0]:
            self.when_idle[1]()
        if now >= self.screen.due():
            self._polling = not self.screen.tick()
            self.dirty = self.dirty or not self._polling
        if self.fade.tick():
            self.dirty = True
        self.router.tick()
        if self.stack and self.folder.notices and not self.unlock:
            notices, self.folder.notices = list(dict.fromkeys(self.folder.notices)), []
            self.ask("About your saves", "\n\n".join(notices))

    def current_ui(self) -> Ui:
        """The controls as they stand, even if the last event's result is not on screen yet."""
        if self.dirty or self._drawn is not self.screen:
            self._paint()
        return self.ui

    def _paint(self) -> None:
        self._announce()
        surface, screen = self.window.surface(), self.screen
        if self._drawn and self._drawn is not screen and not (self._drawn.overlay and screen.overlay):
            self.fade.begin()
        self.window.keep_awake(any(each.unattended or each.keeps_awake for each in self.stack))
        surface.fill(theme.BACKGROUND)
        if screen.overlay:
            below = Ui(surface)
            next(each for each in reversed(self.stack) if not each.overlay).draw(below)
            self.fade.dim_under_dialog(surface)
        self.ui = Ui(surface, self.router.pointer, screen.focus if self.router.focus_shows else None)
        self.ui.composing = self.router.composing
        screen.draw(self.ui)
        if self.ui.text_field:
            self.window.place_input_method(self.ui.text_field)
        if not screen.overlay:
            self.fade.light_page(surface)
        self._drawn = screen
        if self._toast:
            self._draw_toast(self.ui)
            self._toast_seen = True

    def _draw_toast(self, ui: Ui) -> None:
        room = FRect(0, 76, ui.area.w, 0)
        if self.screen.has_board:  # it must not cover the board
            room = inset(around_frame(ui.area)[1].head, 13).move(0, 44)
        width = min(ui.width(self._toast, 15) + 4, 640, room.w)
        height = len(ui.wrap(self._toast, width, 15)[:4]) * 15 * LINE_HEIGHT
        text = FRect(room.centerx - width / 2, room.y, width, height)
        ui.box(inset(text, -13), theme.LINK, 11)
        ui.box(inset(text, -12), theme.BUTTON, 10)
        ui.paragraph(self._toast, text, 15)
