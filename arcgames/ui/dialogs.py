"""Small questions and messages, over the screen that asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_right, take_top
from arcgames.drawing.painter import LINE_HEIGHT
from arcgames.engine.document import Document
from arcgames.engine.errors import InputError, Problem
from arcgames.engine.fields import Whole
from arcgames.plays.play import LONGEST_NAME, Play, tidy_name
from arcgames.ui.kit.jobs import Found, Job, Task
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, Control, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

PADDING = 24
Answer = tuple[str, Act | None]
Answers = Sequence[Answer]
CANCEL = "Cancel", None


def sheet(ui: Ui, title: str, width: float, height: float) -> FRect:
    """Draws a titled card, and gives the room under the title."""
    card = centred(ui.area, width + 2 * PADDING, height + 2 * PADDING + 44)
    ui.box(inset(card, -1), theme.LINE, 13)
    inner = ui.card(card, PADDING, radius=12)
    ui.text(title, take_top(inner, 32, 12), 22)
    return inner


def problem_lines(problems: Sequence[Problem]) -> str:
    """Each with its file's name alone: a window has no room for whole paths."""
    return "\n".join(str(each._replace(file=each.file.replace("\\", "/").rpartition("/")[2])) for each in problems)


def draw_problems(ui: Ui, problems: Sequence[Problem], frame: FRect) -> None:
    """A broken file's errors, over the frame of its last good version."""
    text = problem_lines(problems)
    room = inset(frame, 16)
    card = take_bottom(room, min(room.h * 0.6, 62 + len(ui.wrap(text, room.w - 32, 15)) * 15 * LINE_HEIGHT))
    ui.box(inset(card, -1.5), theme.BAD, 10)
    card = ui.card(card, 16)
    ui.text("The file has errors. This is its last good version.", take_top(card, 22, 6), colour=theme.BAD)
    ui.paragraph(text, card, 15)


class Dialog(Screen):
    """Text and choices. The first choice is the one that Enter takes, so it is the safe one."""

    overlay = True
    MOST_LINES = 18

    def __init__(self, app: "App", title: str, text: str, choices: Answers = ()) -> None:
        super().__init__(app)
        self.title, self.text, self.choices = title, text, choices or [("OK", None)]

    def draw(self, ui: Ui) -> None:
        width = 720 if len(self.text) > 300 or len(self.choices) > 2 else 500
        lines = ui.wrap(self.text, width, most=400)
        room = sheet(ui, self.title, width, min(len(lines), self.MOST_LINES) * theme.BODY * LINE_HEIGHT + 60)
        row = take_bottom(room, theme.ROW + 4)
        for number, (label, act) in enumerate(self.choices):
            place = take_right(row, max(110, ui.width(label) + 32))
            ui.button(label, place, partial(self.leave_for, act), primary=number == 0)
        for _, line in self.pager.show(ui, row, lines, self.MOST_LINES):
            ui.text(line, take_top(room, theme.BODY * LINE_HEIGHT, 0), colour=theme.MUTED)


class Pick(Screen):
    """One of a list. `otherwise` is the label of the way out, and what it does."""

    overlay = True
    PER_PAGE = 9

    def __init__(self, app: "App", title: str, options: Answers, otherwise: Answer = CANCEL) -> None:
        super().__init__(app)
        self.title, self.options, self.otherwise = title, options, otherwise

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, self.title, 640, 56 + 44 * min(len(self.options), self.PER_PAGE))
        foot, (way_out, otherwise) = take_bottom(room, 40), self.otherwise
        ui.button(way_out, take_right(foot, 120), partial(self.leave_for, otherwise))
        for number, (label, act) in self.pager.show(ui, foot, self.options, self.PER_PAGE):
            row = take_top(room, 38, 6)
            ui.plate(f"Option {number + 1}", row, partial(self.leave_for, act), theme.BUTTON, primary=True)
            ui.text(label, row.inflate(-20, 0), 15)


class Busy(Screen, Generic[Found]):
    """Waits for a job, showing its progress. Leaving cancels it."""

    overlay = True

    def __init__(
        self, app: "App", title: str, work: Task[Found], done: Callable[[Found], object], solves: bool
    ) -> None:
        super().__init__(app)
        self.title, self.work, self.done = title, work, done
        self.outcome: list[Found | InputError] = []
        self.redraw_at = 0.0
        self.job = app.jobs.start(self, self._attempt, self.outcome.append, solves)

    def _attempt(self, job: Job) -> Found | InputError:
        try:
            return self.work(job)
        except InputError as error:
            return error

    def due(self) -> float:
        return 0 if self.outcome else self.redraw_at

    def tick(self) -> bool:
        self.redraw_at = self.app.clock() + 0.2
        if self.outcome:
            self.app.pop()
            (outcome,) = self.outcome
            if isinstance(outcome, InputError):
                raise outcome
            self.done(outcome)
        return True

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, self.title, 440, 80)
        ui.button("Cancel", take_right(take_bottom(room, theme.ROW), 120), self.back, "Esc")
        ui.text(self.job.status or "One moment…", room, colour=theme.MUTED)


class Prompt(Screen):
    """Asks for a line of text. The letters on screen are for a mouse or a gamepad."""

    overlay = True
    takes_text = True
    LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-',"

    def __init__(self, app: "App", title: str, text: str, done: Callable[[str], object], longest: int = 80) -> None:
        super().__init__(app)
        self.title, self.done, self.box = title, done, TextBox(text, longest)

    @property
    def text_box(self) -> TextBox:
        return self.box

    def _letter(self, letter: str) -> None:
        self.box.typed(letter if self.box.span[0] else letter.upper())

    def _accept(self) -> None:
        self.app.pop()
        self.done(self.box.text.strip())

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, self.title, 600, 240)
        field = take_top(room, 44, 14)
        ui.controls.append(Control(self.box.name, ui.pixels(field), lambda: None))
        has_keys = self.app.router.box_with_keys is self.box
        ui.box(inset(field, -1.5), theme.LINK if has_keys else theme.LINE, theme.RADIUS + 1)
        ui.box(field, theme.BACKGROUND)
        self.box.draw(ui, field, "", has_keys)
        space, erase, arrows, cancel, accept = grid(take_bottom(room, theme.ROW + 4, 14), 5)
        ui.button("OK", accept, self._accept, primary=True)
        ui.button("Cancel", cancel, self.back)
        for letter, place in zip(self.LETTERS, grid(room, 13, 3, 6)):
            ui.button(letter, place, partial(self._letter, letter))
        ui.button("Space", space, partial(self.box.typed, " "))
        ui.button("Erase", erase, self.box.erase)
        for label, way, place in zip("←→", (-1, 1), grid(arrows, 2, 1, 6)):
            ui.button(label, place, partial(self.box.move, way))


def draw_text_box(ui: Ui, app: "App", box: TextBox, field: FRect, placeholder: str, needed: bool = True) -> None:
    """A box on a screen that takes typing. Pressed with a gamepad, it brings up letters to choose from."""

    def press() -> None:
        if app.router.gamepad_in_use:
            ask_for_more(app, box)

    has_keys = app.router.box_with_keys is box
    ui.box(inset(field, -1.5), theme.LINK if has_keys else theme.LINE, theme.RADIUS + 1)
    ui.plate(box.name, field, press, primary=needed and not box.text)
    box.draw(ui, field, placeholder, has_keys)


def ask_for_more(app: "App", box: TextBox) -> None:
    """Letters to choose from, which go on from the box's text."""
    prompt = Prompt(app, box.name, box.text, box.set, box.longest)
    prompt.box.move(1)
    app.push(prompt)


def ask_name(app: "App", play: Play, then: Act = lambda: None) -> None:
    def rename(name: str) -> None:
        play.name = tidy_name(name) or play.name
        then()

    app.prompt("The name to show", play.name, rename, LONGEST_NAME)


def ask_number(
    app: "App", title: str, value: int | None, allowed: Sequence[int], done: Callable[[int | None], object]
) -> None:
    """An empty answer is None."""

    def read(text: str) -> None:
        document = Document(text)
        number = Whole(allowed[0], allowed[-1]).read(text, (title,), document) if text else None
        document.raise_problems()
        done(number)

    app.prompt(f"{title} ({allowed[0]} to {allowed[-1]:,})", "" if value is None else str(value), read)
