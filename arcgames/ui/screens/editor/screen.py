"""The level editor: input, saving, and the running checks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from typing import ClassVar

import pygame

from arcgames.drawing.board import Board
from arcgames.engine.actions import SIDE, Move
from arcgames.engine.canvas import FRAME, Point
from arcgames.engine.errors import InputError, Problem, count
from arcgames.engine.pack import Pack
from arcgames.engine.source import Loose
from arcgames.engine.toolbox import Role, Setting
from arcgames.plays.play import Header
from arcgames.plays.saves.journal import Journal, new_log
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_number
from arcgames.ui.kit.inputs import HEADINGS, PRESSES, Intent, Shortcuts
from arcgames.ui.kit.watch import Watch
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen, Sitting
from arcgames.ui.screens.editor.findings import Reviewer, Subject
from arcgames.ui.screens.editor.level_list import LevelList
from arcgames.ui.screens.editor.questions import leave_asking, offer_solution, save_asking
from arcgames.ui.screens.editor.view import draw_editor
from arcgames.workbench import editing
from arcgames.workbench.editing import SELECT, Editing
from arcgames.workbench.findings import Review
from arcgames.workbench.project import Project
from arcgames.workbench.revision import LISTING

SETTLE = 0.12  # the solver waits this long after a change, in case another follows


class Editor(Screen):
    """One level of a project on the board, with tools to its left and settings to its right."""

    has_board = True
    shortcuts: ClassVar[Shortcuts] = {
        "delete": Intent.DELETE,
        "backspace": Intent.DELETE,  # many laptops have no Delete key
        "ctrl+c": Intent.COPY,
        "ctrl+x": Intent.CUT,
        "ctrl+v": Intent.PASTE,
        "ctrl+d": Intent.DUPLICATE,
        "ctrl+a": Intent.SELECT_ALL,
        "t": Intent.TURN,
        "c": Intent.RECOLOUR,
        "[": Intent.SMALLER,
        "]": Intent.LARGER,
    }

    def __init__(self, app: App, project: Project) -> None:
        super().__init__(app)
        self.project, self.editing = project, Editing(project)
        self.board: Board | None = None
        self.pixel: Point | None = None  # under the pointer, or under the keyboard's cursor
        self.by_keys = False
        self.just_pressed = False  # what another click would do is no news until the pointer moves
        self.problems: Sequence[Problem] = ()  # with the files on disk
        self.watch = Watch(self.files_in_view())
        self.reviewer = Reviewer(app.jobs, project)
        self.subject: Subject | None = None  # what the review in view is of, or will be
        self.review_at = inf
        self.cleared_by: list[Move] = []  # a trial's moves, until the designer has been asked about them
        self.open_file = project.now.entry.file
        if project.recovered:
            app.toast("Your unsaved work is back. Undo goes to the saved version.")
        elif project.files.bundled:
            app.toast("This is a copy. Saving puts it among your own packs.")
        if not project.files.bundled:
            app.settings.remember(project.files.address)

    def draw(self, ui: Ui) -> None:
        self._keep_up()
        self.board = draw_editor(ui, self)

    # The checks, in the background

    @property
    def review(self) -> Review | None:
        return self.reviewer.review(self.project.now.current)

    def _keep_up(self) -> None:
        now = self.project.now
        if self.editing.toolbox is not self.project.level.game.workshop.toolbox:  # the file is now another game's
            self.editing = Editing(self.project)
        if now.entry.file != self.open_file:
            self.open_file = now.entry.file
            self.editing.clear_ghosts()
        subject = self.reviewer.subject(now.current)
        if subject != self.subject:
            self.subject, self.review_at = subject, self.app.clock() + SETTLE
            self.reviewer.stop()

    def in_view(self, now: bool) -> None:
        if now:
            self.review_at = self.app.clock()
        if now and self.cleared_by:
            moves, self.cleared_by = self.cleared_by, []
            offer_solution(self.app, self.editing, moves)

    def due(self) -> float:
        return min(self.review_at, self.watch.due)

    def tick(self) -> bool:
        now = self.app.clock()
        if now >= self.review_at:
            self.review_at = inf
            self.reviewer.work_on([self.project.now.current])
        if self.editing.on_drag:
            self.watch.due = max(self.watch.due, now + SETTLE)
        if not self.watch.changed(now, self.files_in_view()):
            return False
        self.problems = ()
        try:
            if self.project.refresh():
                self._keep_up()
                self.app.toast("Reloaded: another program changed the file.")
        except InputError as error:
            self.problems = error.problems
        return True

    # Input

    def press(self, point: Point, button: int) -> None:
        self.pointer_moved(point)
        self.just_pressed = True
        if self.pixel and button == pygame.BUTTON_LEFT:
            self.editing.press(*self.pixel)
        elif self.pixel and (thing := self.editing.thing_at(*self.pixel)):
            self.editing.where = thing.where
            self.editing.apply(self.editing.removed())

    def pointer_moved(self, point: Point) -> bool:
        if not self.board:
            return False
        before, self.by_keys = self.pixel, False
        self.pixel = self.board.nearest_pixel(point) if self.editing.on_drag else self.board.pixel_at(point)
        if self.pixel and self.pixel != before:
            self.editing.refusal, self.just_pressed = "", False
            self.editing.drag(*self.pixel)
        return self.pixel != before

    def lift(self) -> None:
        self.editing.lift()

    def wheel(self, up: int) -> None:
        self.editing.step(Role.SIZE if self.editing.selected else Role.BUDGET, up)

    def choose_tool(self, tool: str) -> None:
        self.editing.lift()
        self.editing.tool, self.focus = tool, None

    def intent(self, intent: Intent, repeat: bool) -> None:
        if intent in (*HEADINGS, *PRESSES, Intent.ACT):
            return self._point_by_keys(intent)
        self.editing.lift()
        super().intent(intent, repeat)
        self._keep_up()

    def commands(self) -> dict[Intent, Act]:
        editing = self.editing
        return {
            Intent.UNDO: self.project.undo,
            Intent.REDO: self.project.redo,
            Intent.EDIT: self.try_out,
            Intent.SHOW_ME: partial(self.try_out, solved=True),
            Intent.HINT: partial(self.try_out, solved=True),
            Intent.SAVE: self.save,
            Intent.DELETE: lambda: editing.apply(editing.removed()),
            Intent.COPY: self.copy,
            Intent.CUT: self.cut,
            Intent.PASTE: self.paste,
            Intent.DUPLICATE: self.duplicate,
            Intent.SELECT_ALL: partial(editing.select_in, FRAME),
            Intent.TURN: lambda: editing.change(editing.turned()),
            Intent.RECOLOUR: partial(editing.step, Role.COLOUR, 1),
            Intent.SMALLER: partial(editing.step, Role.SIZE, -1),
            Intent.LARGER: partial(editing.step, Role.SIZE, 1),
            Intent.PAGE_BACK: partial(self.turn_level, -1),
            Intent.PAGE_ON: partial(self.turn_level, 1),
        }

    def key(self, name: str) -> bool:
        tools = dict(zip("1234567890", (SELECT, *self.editing.toolbox.tools)))
        if name in tools:
            self.choose_tool(tools[name])
        return name in tools

    def _point_by_keys(self, intent: Intent) -> None:
        """Arrows move a cursor. Enter is a click, or picks a thing up and puts it down."""
        editing, appearing = self.editing, not (self.by_keys and self.pixel)
        x, y = self.pixel or (30, 30)
        self.just_pressed = intent not in HEADINGS and not appearing
        if intent in HEADINGS and not appearing:
            stride = editing.toolbox.stride if editing.on_drag else 3
            x, y = (max(0, min(SIDE - 1, place + stride * way)) for place, way in zip((x, y), HEADINGS[intent]))
            editing.refusal = ""
            editing.drag(x, y)
        elif editing.on_drag:
            editing.lift()
        elif not appearing:
            editing.press(x, y)
            if editing.tool != SELECT:
                editing.lift()
        self.pixel, self.by_keys = (x, y), True

    # Commands

    def turn_level(self, by: int) -> None:
        self.editing.lift()
        self.editing.where = ()
        self.project.turn_to(self.project.now.current + by)

    def open_levels(self) -> None:
        self.editing.where = ()
        self.app.push(LevelList(self.app, self.reviewer))

    def type_value(self, setting: Setting) -> None:
        def use(value: int | None) -> None:
            self.editing.change(None if value is None else setting.apply(value))

        if isinstance(setting.options, range):
            ask_number(self.app, setting.label, int(setting.value), setting.options, use)

    def try_out(self, solved: bool = False) -> None:
        level, context = self.reviewer.subject(self.project.now.current)
        level = replace(level, earlier=tuple(context.earlier))
        pack = Pack(Loose(), level.title or self.project.title, (level,))
        extras: dict[Intent, Act] = {Intent.EDIT: self.app.pop, Intent.SAVE: self.save}
        self.reviewer.stop()  # the trial's hints need the solver
        trial = Sitting(kept=False, back_label="← Edit", extras=extras, on_close=self._played)
        self.app.go.play_on(Journal(new_log(pack, Header(practice=True))), trial)
        if solved:
            self.app.screen.intent(Intent.SHOW_ME, False)

    def _played(self, journal: Journal) -> None:
        if journal.line.moves:
            self.editing.traces = self.editing.toolbox.traces(journal.line)
        if journal.play.runs[0].cleared:
            self.cleared_by = journal.line.moves

    def copy(self) -> None:
        if copied := editing.copy_selection(self.editing):
            self.app.copied = copied
            self.app.toast(f"Copied {count(len(copied.clippings), 'thing')}. Paste works in any level.")

    def cut(self) -> None:
        self.copy()
        self.editing.apply(self.editing.removed())

    def paste(self) -> None:
        if self.app.copied:
            editing.paste(self.editing, self.app.copied)

    def duplicate(self) -> None:
        if copied := editing.copy_selection(self.editing):
            editing.paste(self.editing, copied)

    def save(self) -> None:
        save_asking(self.app, self.project)

    def switch_draft(self) -> None:
        self.editing.lift()
        self.editing.where = ()
        if self.project.switch_draft():
            self.app.toast("This is other unsaved work. Any that you had open still waits.")
        else:
            self.app.toast("That work is now open in another editor, or saved.")

    def files_in_view(self) -> list[Path]:
        """The open level's file and the pack's: those in which a change by another program should show at once."""
        files = self.project.files
        return [files.path(self.project.now.entry.file), *([files.path(LISTING)] if files.pack_file else [])]

    def back(self) -> None:
        editing = self.editing
        if editing.on_drag or editing.tool != SELECT:
            self.choose_tool(SELECT)
        else:
            self.leave()

    def leave(self) -> None:
        leave_asking(self.app, self.project)

    def closed(self) -> None:
        self.editing.lift()
        self.reviewer.stop()
        self.project.close()
