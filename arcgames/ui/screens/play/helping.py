"""The help that a player can ask for, and its cards. Each use goes into the play's log."""

from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board, draw_picture
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.drawing.painter import LINE_HEIGHT
from arcgames.engine.actions import Move, State, Status
from arcgames.engine.errors import count
from arcgames.engine.explainer import MarkKind, Note, Rung
from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.source import Daily
from arcgames.plays.play import Help
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.shelf import Summary
from arcgames.plays.score import is_scored
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Pager, Ui
from arcgames.ui.playing.stage import Stage
from arcgames.ui.screens.play.coach import Coach, Counsel

_NOTES_ACROSS, _NOTE_HEIGHT = 6, 108
_NO_NOTES = "Nothing yet. Each column of switches that you see run, in a demo or on your own panel, is noted here."
_WITH_A_SCORE = "The official rules have no help, so this game's score will count only the levels before this one."
_IN_THE_DAILY = "Your result for this board will say so."
_ON_STARS = "Undo and the lens cost no stars. With hints a level earns one."
_ON_SHOWING = "It plays the rest of the level, which then earns nothing. Any move stops it."
_PADDING, _ROW, _GAP = 8, 26, 6


class Notebook:
    """It is read from the saved plays, like any other record, and grows with this one."""

    def __init__(self, app: App, game: AnyGame) -> None:
        self.app, self.game = app, game
        self.is_open = False
        self.notes: dict[int, Note] = {}
        self._seen: set[int] = set()
        self.pager = Pager()

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self.app.jobs.start(self, lambda _: self.app.library.plays(), self._read)

    def _read(self, plays: list[Summary]) -> None:
        self._seen.update(*(play.patterns for play in plays if play.game == self.game.name))

    def watch(self, level: Level, state: State, move: Move) -> None:
        if move.action in level.game.actions:
            self._seen |= level.game.explainer.patterns_seen(level.puzzle, state, move)

    def draw(self, ui: Ui, room: FRect, at_rest: bool) -> None:
        """A pattern is noted once its run is over."""
        if at_rest:
            self.notes |= {pattern: self.game.explainer.note(pattern) for pattern in self._seen - self.notes.keys()}
        room = ui.card(room, 8)
        top = take_top(room, 30, 2)
        ui.text("Notebook", top.move(4, 0), colour=theme.LINK)
        if not self.notes:
            ui.paragraph(_NO_NOTES, room.inflate(-8, 0), theme.SMALL, theme.MUTED)
        down = max(1, int(room.h // _NOTE_HEIGHT))
        notes = sorted(self.notes.values(), key=lambda note: (note.idle, note.name))
        places = grid(take_top(room, min(room.h, down * 1.3 * _NOTE_HEIGHT)), _NOTES_ACROSS, down, 2)
        for (_, note), place in zip(self.pager.show(ui, take_right(top, 170), notes, _NOTES_ACROSS * down), places):
            words = take_bottom(place, 28, 2)
            for line in ui.wrap(note.name, words.w, 12)[:2]:
                ui.text(line, take_top(words, 13, 0), 12, theme.FAINT if note.idle else theme.TEXT, "center")
            draw_picture(ui, note.pattern, place)


class Helping:
    """Undo, the guide, the notebook, the lens, hints and "Show me"."""

    def __init__(self, stage: Stage, coach: Coach, notebook: Notebook, lens: bool, unasked: bool) -> None:
        self.stage, self.coach, self.notebook, self.unasked, self.lens = stage, coach, notebook, unasked, False
        if lens:
            self.toggle_lens()

    @property
    def counsel(self) -> Counsel:
        return self.coach.says()

    def commands(self) -> dict[Intent, Act]:
        stage = self.stage
        commands: dict[Intent, Act] = {
            Intent.LENS: partial(self._ask_once, self.toggle_lens),
            Intent.HINT: partial(self._ask_once, self.hint),
            Intent.SHOW_ME: self._ask_to_show,
            Intent.GUIDE: self.open_guide,
        }
        if stage.journal.can_undo:
            commands[Intent.UNDO] = partial(self._ask_once, stage.undo)
        if stage.line.undone:
            commands[Intent.REDO] = stage.redo
        if stage.game.explainer.has_notebook:
            commands[Intent.NOTEBOOK] = self.toggle_notebook
        return commands

    def _at_stake(self) -> str:
        """What the first help in this game would cost, if anything."""
        pack = self.stage.line.pack
        if self.unasked or self.stage.journal.play.header.practice:
            return ""
        return _WITH_A_SCORE if is_scored(pack) else _IN_THE_DAILY if isinstance(pack.source, Daily) else ""

    def _ask(self, title: str, text: str, yes: str, act: Act) -> None:
        if not self.stage.clearing:
            self.stage.app.ask(title, text.strip(), [("Not now", None), (yes, act)])

    def _ask_once(self, act: Act) -> None:
        if cost := self._at_stake():
            self._ask("Use undo, the lens or hints?", f"{cost} {_ON_STARS}", "Use help", act)
        else:
            act()

    def _ask_to_show(self) -> None:
        """Each time: a solution cannot be unseen, and its key is next to the hint's."""
        if self.unasked:
            self.show_me()
        else:
            self._ask("Show the solution?", f"{_ON_SHOWING} {self._at_stake()}", "Show me", self.show_me)

    def put_away(self) -> None:
        self.coach.put_away()
        self.notebook.is_open = False
        if self.lens:
            self.toggle_lens()

    def draw_marks(self, board: Board) -> None:
        """The lens's rings and arrows give way to a hint's, which colour alone would tell apart."""
        stage, pointed_at = self.stage, self.counsel.marks
        if stage.animating or stage.lingering:
            return
        if self.lens:
            marks = stage.game.explainer.lens(stage.level.puzzle, stage.showing.state)
            board.marks(mark for mark in marks if not pointed_at or mark.kind not in (MarkKind.RING, MarkKind.PATH))
        board.marks(pointed_at, theme.GOLD)

    def open_guide(self) -> None:
        self.stage.journal.record(Did.GUIDE)
        self.stage.app.go.guide(self.stage.line.pack, self.stage.showing.level)

    def toggle_notebook(self) -> None:
        self.notebook.toggle()
        self.note_notebook()

    def note_notebook(self) -> None:
        """It is logged as the guide is, once on each level: both tell only of what the player has met."""
        journal = self.stage.journal
        if self.notebook.is_open and journal.history.present and Help.GUIDE not in journal.play.runs[-1].help:
            journal.record(Did.GUIDE)

    def toggle_lens(self) -> None:
        self.lens = not self.lens
        self.stage.journal.record(Did.LENS_ON if self.lens else Did.LENS_OFF)

    def hint(self, rung: Rung | None = None) -> None:
        """That rung of the ladder, or else the next. Any of them is a hint in the log."""
        if self._can_advise():
            self.stage.journal.record(Did.HINT)
            self.coach.hint(self.stage.line, rung)

    def show_me(self) -> None:
        if self._can_advise():
            self.coach.solve(self.stage.line, self.stage.run_script)

    def _can_advise(self) -> bool:
        self.stage.stop_script()
        self.stage.skip()
        return not (self.stage.animating or self.stage.lingering) and self.stage.over is not Status.WIN


def draw_hint(ui: Ui, room: FRect, helping: Helping) -> None:
    """Takes what it needs off the top of the room. In a tight room the words get smaller before any is cut."""
    counsel = helping.counsel
    around = 2 * _PADDING + _ROW + _GAP + (32 + _GAP if counsel.undos else 0)
    words = room.inflate(-2 * _PADDING - 8, -around)
    size = ui.size_to_fit(counsel.text, words, (15, 14, 13, 12))
    height = around + len(ui.wrap(counsel.text, words.w, size)) * size * LINE_HEIGHT
    card = ui.card(take_top(room, min(room.h, height)), _PADDING)
    row = take_top(card, _ROW, _GAP)
    ui.button("×", take_right(row, _ROW, 4), helping.coach.put_away, name="Hide the hint")
    if counsel.rung:
        for rung, place in zip(counsel.rungs, grid(row, len(counsel.rungs), 1, 4)):
            name = f"Hint: {rung.value}"
            ui.plate(name, place, partial(helping.hint, rung), theme.ACCENT if rung is counsel.rung else theme.BUTTON)
            ui.text(rung.value, place, theme.SMALL, align="center")
    else:
        ui.text("Hint", row.move(4, 0), colour=theme.GOLD)
    if counsel.undos:
        label = f"Go back {count(counsel.undos, 'action')}"
        ui.button(label, take_bottom(card, 32, _GAP), partial(helping.stage.undo, counsel.undos), "Enter", primary=True)
    ui.paragraph(counsel.text, card.inflate(-8, 0), size)
