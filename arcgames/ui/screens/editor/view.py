"""How the editor looks."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine import palette
from arcgames.engine.canvas import Box
from arcgames.engine.errors import count
from arcgames.ui.dialogs import draw_problems
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.editor.findings import draw_findings
from arcgames.ui.screens.editor.questions import ask_par, ask_text
from arcgames.workbench.editing import SELECT, copy_selection, part_at

if TYPE_CHECKING:
    from arcgames.ui.screens.editor.screen import Editor


def draw_editor(ui: Ui, editor: "Editor") -> Board:
    page = inset(ui.area, 14)
    _top_bar(ui, editor, take_top(page, theme.ROW, 12))
    _tools(ui, editor, take_left(page, 146, 14))
    side = take_right(page, 268, 14)
    draw_findings(ui, editor, take_bottom(side, 216, 10))
    _inspector(ui, editor, side)
    return _board(ui, editor, page)


def _top_bar(ui: Ui, editor: "Editor", row: FRect) -> None:
    project, key = editor.project, editor.key_for
    ui.button("← Back", take_left(row, 146, 14), editor.leave, "Esc")
    ui.button("Play", take_right(row, 86), editor.try_out, key(Intent.EDIT), primary=True)
    ui.button("Solution", take_right(row, 108), partial(editor.try_out, solved=True), key(Intent.SHOW_ME))
    savable = project.unsaved or project.files.bundled
    ui.button("Save" if savable else "Saved", take_right(row, 122), editor.save, key(Intent.SAVE), enabled=savable)
    ui.button("Redo", take_right(row, 82), project.redo, key(Intent.REDO), enabled=bool(project.history.future))
    ui.button("Undo", take_right(row, 82), project.undo, key(Intent.UNDO), enabled=bool(project.history.past))
    names = dict.fromkeys(filter(None, (project.title if project.files.pack_file else "", project.level.title)))
    ui.text(" · ".join(names) or project.title, row, 18)


def _tools(ui: Ui, editor: "Editor", side: FRect) -> None:
    editing, now = editor.editing, editor.project.now
    for digit, tool in zip("1234567890", (SELECT, *editing.toolbox.tools)):
        label, key = tool[0].upper() + tool[1:], editor.app.keymap.layout.label(digit)
        ui.button(label, take_top(side, 34, 6), partial(editor.choose_tool, tool), key, on=tool == editing.tool)
    if editor.app.copied:
        ui.button("Paste", take_top(side.move(0, 10), 34), editor.paste, editor.key_for(Intent.PASTE))
    ui.button("All levels…", take_bottom(side, 34, 6), editor.open_levels)
    ui.stepper("Level", f"{now.current + 1} of {len(now.in_order)}", take_bottom(side, 34, 6), editor.turn_level, 1)
    if others := editor.project.other_drafts:
        ui.button(count(others, "other draft"), take_bottom(side, 34), editor.switch_draft, name="Other drafts")


def _ghost_bar(ui: Ui, editor: "Editor", row: FRect) -> None:
    editing = editor.editing
    ui.button("Clear", take_right(row, 64), editing.clear_ghosts, name="Clear ghosts")
    if offer := editing.traces.offer:
        ui.button(offer.label, take_right(row, ui.width(offer.label) + 24), editing.take_offer, on=True)
    ui.text(editing.traces.advice, row, theme.SMALL, theme.LINK)


def _board(ui: Ui, editor: "Editor", room: FRect) -> Board:
    editing = editor.editing
    level = editing.level
    line = take_bottom(room, 24, 6)
    if editing.traces.ghosts:
        _ghost_bar(ui, editor, take_top(room, 30, 6))
    state = editing.toolbox.state_shown(level, editing.selection)
    canvas = level.game.draw(level.puzzle, state)
    board = Board(ui, room).show(canvas, editor.app.settings)
    for ghost in editing.traces.ghosts:
        board.tint(ghost.pixels, palette.RGB[ghost.colour], 120)
    for remark in (*editor.review.errors, *editor.review.warnings) if editor.review and not editing.dragged else ():
        for concerned in editing.concerned(remark):
            board.ring(concerned.box, theme.GOLD)
    text, colour = "Point at the board, or use the arrows and Enter. Right-click deletes.", theme.MUTED
    if editor.pixel and not (editing.on_drag or editor.just_pressed):
        text, thing, refused = editing.prospect(*editor.pixel)
        colour = theme.BAD if refused else theme.TEXT
        if thing:
            board.tint(thing.pixels or thing.box.points(), theme.FOCUS, 110)
    elif editing.on_drag and editor.by_keys:
        text, colour = "Move it with the arrows. Enter puts it down.", theme.TEXT
    for chosen in editing.group:
        board.ring(chosen.box)
    if editing.marquee:
        board.tint(editing.marquee.points(), theme.LINK, 60)
    if corner := editing.handle():
        grip = board.place(Box(*corner, 1, 1)).inflate(2, 2)
        pygame.draw.rect(ui.surface, theme.FOCUS, grip)
        pygame.draw.rect(ui.surface, theme.ACCENT, grip.inflate(-4, -4))
    if editor.pixel:
        ui.text("{}, {}".format(*editor.pixel), take_right(line, 52), theme.SMALL, theme.MUTED, "midright")
        if editor.by_keys and editor.focus is None:
            board.pointer(*editor.pixel)
    ui.text(editing.refusal or text, line, theme.SMALL, theme.BAD if editing.refusal else colour)
    if editor.problems:
        draw_problems(ui, editor.problems, board.area)
    return board


def _inspector(ui: Ui, editor: "Editor", side: FRect) -> None:
    editing = editor.editing
    thing = editing.selected
    row = take_top(side, 30, 6)
    if len(editing.group) > 1:
        ui.text(count(len(editing.group), "thing"), row, 18)
        ui.text("Drag any of them to move them all.", take_top(side, 20), theme.SMALL, theme.MUTED)
        return _clipboard_buttons(ui, editor, side)
    if thing:
        ui.button("Level", take_right(row, 64), partial(setattr, editing, "where", ()), name="Level settings")
    ui.text(thing.name[0].upper() + thing.name[1:] if thing else "This level", row, 18)
    if not thing:
        row = take_top(side, 32, 4)
        par = f"Par {editing.level.par}" if editing.level.par else "Par"
        ui.button(par, take_right(row, 87, 4), partial(ask_par, editor.app, editing), name="Par")
        ask_title = partial(ask_text, editor.app, editor.project, "title")
        ui.button(editing.level.title or "Name it…", row, ask_title, name="Name")
        for key, place in zip(("hint", "notes", "author"), grid(take_top(side, 32, 4), 3, 1, 4)):
            label = f"{key.title()} ✓" if editing.level.data[key] else key.title()
            ui.button(label, place, partial(ask_text, editor.app, editor.project, key), name=key.title())
    for number, setting in enumerate(editing.settings()):
        label, value, options = setting.label, setting.value, setting.options
        typed = partial(editor.type_value, setting) if isinstance(options, range) else None
        shown = ("No", "Yes")[value] if isinstance(value, bool) else str(value)
        ui.stepper(label, shown, take_top(side, 32, 4), partial(editing.step, number), 0.62, typed)
    if not thing:
        if editor.review and (shortest := editor.review.verdict.needs):
            roomy = editing.level.data | {"budget": min(9999, 2 * shortest)}
            ui.button("Budget: twice the shortest", take_top(side, 32), partial(editing.change, roomy))
        return
    turned = editing.turned()
    earlier, later, turn = grid(take_top(side, 32, 4), 3, 1, 4)
    for label, place, edit in (("Earlier", earlier, editing.reordered(-1)), ("Later", later, editing.reordered(1))):
        ui.button(label, place, partial(editing.apply, edit), enabled=edit is not None)
    ui.button("Turn", turn, partial(editing.change, turned), editor.key_for(Intent.TURN), enabled=turned is not None)
    _clipboard_buttons(ui, editor, side)
    if part := part_at(editing.level, thing.where):
        label = "A decoy: it is there to mislead" if part.decoy else "Mark as a decoy"
        ui.button(label, take_top(side, 32), partial(editing.change, part.toggled), on=part.decoy, name="Decoy")


def _clipboard_buttons(ui: Ui, editor: "Editor", side: FRect) -> None:
    editing = editor.editing
    removed, copyable = editing.removed(), copy_selection(editing) is not None
    copy, duplicate, delete = grid(take_top(side, 32, 4), 3, 1, 4)
    ui.button("Copy", copy, editor.copy, enabled=copyable)
    ui.button("Duplicate", duplicate, editor.duplicate, enabled=copyable)
    ui.button("Delete", delete, partial(editing.apply, removed), enabled=removed is not None)
