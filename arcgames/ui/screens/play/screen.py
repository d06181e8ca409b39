"""The play screen: what each intent does here, and where it leads."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import InputError
from arcgames.engine.source import Daily, Endless
from arcgames.games import load_pack
from arcgames.records.plays.carrying import successors
from arcgames.records.plays.journal import Journal, new_log
from arcgames.ui import captures
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.stage import Clearance, Stage
from arcgames.ui.playing.steering import Steering
from arcgames.ui.screen import Screen
from arcgames.ui.screens.play.coach import Coach
from arcgames.ui.screens.play.helping import Helping
from arcgames.ui.screens.play.live_pack import LivePack
from arcgames.ui.screens.play.view import Cleared, draw_play

if TYPE_CHECKING:
    from arcgames.ui.app import App

CLEARANCE_STAYS = 8  # actions into the next level
_PRACTICE_ONLY = (Intent.UNDO, Intent.REDO, Intent.HINT, Intent.SHOW_ME, Intent.LENS)


class PlayScreen(Screen):
    """Classic or Practice. The editor and the demo open it too, with their own way back and commands."""

    has_board = True

    def __init__(
        self,
        app: "App",
        journal: Journal,
        back_label: str,
        extras: Mapping[Intent, Act],
        on_close: Callable[[Journal], object] | None,
    ) -> None:
        super().__init__(app)
        self.back_label, self.extras, self.on_close = back_label, extras, on_close
        self.board: Board | None = None
        self.coach = Coach(app.jobs, self)
        self.files = LivePack(journal.line.pack, journal.line.pack.on_disk and journal.file is not None)
        self._adopt(journal, lens=False)

    def _adopt(self, journal: Journal, lens: bool) -> None:
        self.journal, self.line = journal, journal.line
        self.stage = Stage(self.app, journal)
        self.stage.on_change = self._position_changed
        self.stage.on_cleared = self._cleared
        self.stage.after_cleared = self._after_cleared
        self.steering = Steering(self.stage)
        self.helping = Helping(self.stage, self.coach, lens)
        self.cleared: Cleared | None = None
        self.coach.moved(self.line)

    def draw(self, ui: Ui) -> None:
        self.board = draw_play(ui, self)

    def shown(self) -> None:
        if self.journal.file and not self.stage.animating:
            self.app.counts.refresh()

    def in_view(self, now: bool) -> None:
        self.journal.set_present(now)

    def closed(self) -> None:
        self.journal.close()
        if self.on_close:
            self.on_close(self.journal)

    def due(self) -> float:
        return min(self.stage.due(), self.files.watch.due)

    def tick(self) -> bool:
        if not self.files.changed(self.app.clock(), self.line.level):
            return self.stage.tick()
        if pack := self.files.reload():
            old = self.line
            self._adopt(self.app.library.reload(self.journal, pack), self.helping.lens)
            if self.line.level.fingerprint != old.level.fingerprint:
                self.files.keep_attempt(old, self.line)
                self.app.toast("Level reloaded")
        return True

    # What the stage tells us

    def _position_changed(self) -> None:
        self.coach.moved(self.line)
        self.files.old_moves = ()
        at = self.line.position
        if self.cleared and (at.actions > CLEARANCE_STAYS or at.levels_completed != self.cleared.what.place + 1):
            self.cleared = None

    def _cleared(self, clearance: Clearance) -> None:
        self.cleared = Cleared(clearance, self.app.counts.best(clearance.level))
        if not self.journal.practice:
            self.app.counts.cleared(clearance.level, clearance.actions)

    def _after_cleared(self, clearance: Clearance) -> None:
        if self.stage.over is Status.WIN and self.journal.file and len(self.line.pack.levels) > 1:
            self.app.go.results(self.journal)

    # Input

    def press(self, point: Point, button: int) -> None:
        self.steering.press(self.board, point, button)

    def pointer_moved(self, point: Point) -> bool:
        return self.app.settings.coordinates

    def intent(self, intent: Intent, repeat: bool) -> None:
        if command := self.commands().get(intent):
            command()
        elif not self.steering.take(intent, repeat) and intent in _PRACTICE_ONLY and not repeat:
            self.app.toast("Classic has no undo or hints. Practice has both.")

    def commands(self) -> dict[Intent, Act]:
        app, stage, helping, line = self.app, self.stage, self.helping, self.line
        commands: dict[Intent, Act] = {Intent.RESET: self.reset, Intent.GUIDE: helping.open_guide}
        if undos := helping.counsel.undos:
            commands[Intent.CONFIRM] = lambda: stage.undo(undos)
        elif stage.over:
            commands[Intent.CONFIRM] = self.go_on
        elif self.files.old_moves:
            commands[Intent.CONFIRM] = lambda: self.files.replay_old_moves(stage)
        if self.journal.practice:
            commands |= {Intent.UNDO: stage.undo, Intent.REDO: stage.redo, Intent.LENS: helping.toggle_lens}
            commands |= {Intent.HINT: helping.hint, Intent.SHOW_ME: helping.show_me}
        elif isinstance(line.pack.source, Daily | Endless):
            commands[Intent.PRACTISE] = lambda: app.go.take_over(line.copy(), self.journal.play.heading.id)
            if isinstance(line.pack.source, Endless):
                commands[Intent.SKIP_LEVEL] = self._next_puzzle
        if self.journal.file and stage.game.explainer.has_notebook:
            commands[Intent.NOTEBOOK] = helping.open_notebook
        if self.journal.file:
            commands[Intent.SCREENSHOT] = lambda: captures.screenshot(app, line, stage.playback.shot.canvas)
            commands[Intent.GIF] = lambda: captures.attempt_gif(app, line)
            # The editor shows solutions, so it is kept out of a Classic game of our own levels.
            if stage.level.path and (self.journal.practice or line.pack.on_disk):
                commands[Intent.EDIT] = self._edit
        return commands | dict(self.extras)

    def reset(self) -> None:
        if self.stage.over is Status.WIN:
            self._play_again()
        else:
            self.stage.offer(Move(RESET))

    def go_on(self) -> None:
        """What Enter does when the attempt has ended."""
        if self.stage.over is Status.WIN and isinstance(self.line.pack.source, Endless):
            self._next_puzzle()
        else:
            self.reset()

    def _next_puzzle(self) -> None:
        if isinstance(source := self.line.pack.source, Endless):
            self.app.pop()
            self.app.go.puzzle_after(source, self.journal.practice)

    def _play_again(self) -> None:
        pack, practice = self.line.pack, self.journal.practice
        if self.journal.file and pack.on_disk:
            with suppress(InputError):
                pack = load_pack(pack.address)  # this play may hold older versions of the levels that it cleared
        level = successors([self.stage.level], pack.levels).get(0, 0) if practice else 0
        self.journal.close()
        if self.journal.file:
            self._adopt(self.app.library.start(pack, practice, level), self.helping.lens)
        else:
            self._adopt(Journal(new_log(pack, practice, level)), self.helping.lens)

    def _edit(self) -> None:
        address = self.line.pack.address
        index = successors([self.stage.level], load_pack(address).levels).get(0, 0)
        self.app.go.edit(address, index + 1)
