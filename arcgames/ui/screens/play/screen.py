"""The play screen: what each intent does here, and where it leads."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import NamedTuple

from arcgames.drawing.board import Board
from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import InputError, Problem
from arcgames.engine.level import Level
from arcgames.engine.pack import PACK_FILE, Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Alone, Daily, Endless, OnDisk, Source, address, origin_of
from arcgames.games import load_pack
from arcgames.plays.identity import key_of, read_again, same_levels
from arcgames.plays.play import Header, LevelRun
from arcgames.plays.saves.journal import Journal, new_log
from arcgames.ui import captures
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.watch import Watch
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.stage import Stage, Steering
from arcgames.ui.screen import Screen, Sitting
from arcgames.ui.screens.play.coach import Coach
from arcgames.ui.screens.play.goals import ClearMoment
from arcgames.ui.screens.play.helping import Helping, Notebook
from arcgames.ui.screens.play.view import draw_play


class LivePack:
    """Notices a change to the level in play, and offers the player's moves again on the new version."""

    def __init__(self, pack: Pack, watched: bool) -> None:
        self.source = Path(pack.address if watched else "")
        files = [self.source, self.source / PACK_FILE, *(level.path for level in pack.levels if level.path)]
        self.watch = Watch(files if watched else ())
        self.problems: Sequence[Problem] = ()  # why the files no longer load
        self.old_moves: Sequence[Move] = ()  # the attempt that an edit cut short

    def changed(self, now: float, playing: Level) -> bool:
        return self.watch.changed(now, [self.source / PACK_FILE, playing.path or self.source])

    def reload(self, playing: Pack) -> Pack | None:
        try:
            pack, self.problems = read_again(playing), ()
        except InputError as error:
            self.problems = error.problems
            return None
        return pack

    def keep_attempt(self, old: Playthrough, new: Playthrough) -> None:
        """An edit straight after another still offers the moves from before the first."""
        attempt = old.moves[old.attempt_began() :] or self.old_moves
        self.old_moves = attempt if new.pack.game is old.pack.game else ()

    def replay_old_moves(self, stage: Stage) -> None:
        level = stage.line.position.level
        for move in self.old_moves:
            if stage.line.position.level == level and stage.line.position.status is Status.NOT_FINISHED:
                stage.make(move)
        stage.skip()


class Onward(NamedTuple):
    """Where Enter leads from a cleared board."""

    label: str
    act: Act


def _whole_pack(source: Source) -> Pack | None:
    """For a level that is played by itself."""
    if isinstance(source, Alone):
        with suppress(InputError):
            return load_pack(address(source) or "")
    return None


class PlayScreen(Screen):
    """The editor and the demo open it too, with their own way back and commands."""

    has_board = True

    def __init__(self, app: App, journal: Journal, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.kept = sitting, sitting.kept
        self.has_own_files = isinstance(origin_of(journal.line.pack.source), OnDisk)
        self.wants_help = sitting.help_unasked or journal.history.began_with_help
        self.board: Board | None = None
        self.coach = Coach(app.jobs, self)
        self.notebook = Notebook(app, journal.line.pack.game)
        self.files = LivePack(journal.line.pack, self.has_own_files and self.kept)
        self.whole_pack = _whole_pack(journal.line.pack.source)
        self._adopt(journal, lens=False)

    def _adopt(self, journal: Journal, lens: bool) -> None:
        self.journal, self.line = journal, journal.line
        journal.history.watcher = self.notebook.watch
        self.stage = Stage(self.app, journal, lingers=True)
        self.stage.on_change = self._position_changed
        self.stage.on_cleared = self._cleared
        self.steering = Steering(self.stage)
        self.helping = Helping(self.stage, self.coach, self.notebook, lens, unasked=self.wants_help)
        self.moment: ClearMoment | None = None
        self._position_changed()

    @property
    def has_help(self) -> bool:
        return self.wants_help or not self.app.settings.hide_help

    def draw(self, ui: Ui) -> None:
        self.board = draw_play(ui, self)

    def shown(self) -> None:
        if not self.has_help:  # the setting may just have changed
            self.helping.put_away()
        if self.kept and not self.stage.animating:
            self.app.counts.refresh()

    def in_view(self, now: bool) -> None:
        self.journal.set_present(now and not self.stage.lingering)

    def closed(self) -> None:
        self.journal.close()
        if self.sitting.on_close:
            self.sitting.on_close(self.journal)

    def due(self) -> float:
        return min(self.stage.due(), self.files.watch.due, self.moment.due() if self.moment else inf)

    def tick(self) -> bool:
        landing = self.moment is not None and self.moment.tick()
        if not self.files.changed(self.app.clock(), self.line.level):
            return self.stage.tick() or landing
        if pack := self.files.reload(self.line.pack):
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
        self.helping.note_notebook()
        self.moment = None
        if self.stage.over is Status.WIN:  # by a redo in a save from an earlier release
            self._cleared(self.stage.passed_run())

    def _cleared(self, run: LevelRun) -> None:
        self.moment = ClearMoment(self.app, self.journal, run, self.kept)

    # Input

    def press(self, point: Point, button: int) -> None:
        self.steering.press(self.board, point, button)

    def pointer_moved(self, point: Point) -> bool:
        return self.app.settings.coordinates

    def intent(self, intent: Intent, repeat: bool) -> None:
        if command := self.commands().get(intent):
            command()
        else:
            self.steering.take(intent, repeat)

    def commands(self) -> dict[Intent, Act]:
        app, stage, line = self.app, self.stage, self.line
        commands: dict[Intent, Act]
        if self.moment:
            commands = {Intent.CONFIRM: self.press_on}
            if not stage.holding:  # until then, the key may have been meant for the level
                commands[Intent.RESET] = self.retry
        else:
            commands = self._playing_commands()
        if self.kept:
            commands[Intent.SCREENSHOT] = lambda: captures.screenshot(app, line, stage.playback.shot.canvas)
            commands[Intent.GIF] = lambda: captures.attempt_gif(app, line)
            # The editor shows solutions, so it is kept out of a game of our own levels that has had no help.
            helped = self.wants_help or self.journal.play.header.practice
            if address(line.pack.source) and stage.level.path and (helped or self.has_own_files):
                commands[Intent.EDIT] = self._edit
        return commands | dict(self.sitting.extras)

    def _playing_commands(self) -> dict[Intent, Act]:
        stage, helping = self.stage, self.helping
        commands: dict[Intent, Act] = {Intent.RESET: self.reset}
        if undos := helping.counsel.undos:
            commands[Intent.CONFIRM] = lambda: stage.undo(undos)
        elif stage.over:
            commands[Intent.CONFIRM] = self.reset
        elif self.files.old_moves:
            commands[Intent.CONFIRM] = lambda: self.files.replay_old_moves(stage)
        if self.has_help:
            commands |= helping.commands()
        if isinstance(self.line.pack.source, Endless):
            commands[Intent.SKIP_LEVEL] = self._next_puzzle
        return commands

    @property
    def restart_is_free(self) -> bool:
        """A level that is played alone is played for its count, so each try starts from nothing."""
        return isinstance(self.line.pack.source, Alone)

    def reset(self) -> None:
        if not self.restart_is_free:
            self.stage.offer(Move(RESET))
        elif self.line.moves and not self.stage.clearing:
            self._play_again()

    # After a clear

    def onward(self) -> Onward:
        pack = self.line.pack
        if self.line.position.status is not Status.WIN:
            return Onward("Next level", self.stage.press_on)
        if isinstance(pack.source, Endless):
            return Onward("Next level", self._next_puzzle)
        if isinstance(pack.source, Daily):
            return Onward("Back to the Daily", partial(self.leave_for, self.app.go.daily))
        whole = self.whole_pack
        if isinstance(pack.source, Alone) and whole and pack.source.index + 1 < len(whole.levels):
            following = partial(self.app.go.play, whole, pack.source.index + 1)
            return Onward("Next level", partial(self.leave_for, following))
        if self.kept and len((whole or pack).levels) > 1:
            return Onward("Results", partial(self.leave_for, partial(self.app.go.results, whole or pack)))
        return Onward("Done", self.back)

    def press_on(self) -> None:
        self.onward().act()

    def retry(self) -> None:
        """The level that has just been cleared, from nothing."""
        pack = self.line.pack
        if not self.moment or not self.kept or len(pack.levels) == 1:
            return self._play_again()
        self.leave_for(partial(self.app.go.start_over, pack.alone(self.moment.run.level)))

    def _next_puzzle(self) -> None:
        if isinstance(source := self.line.pack.source, Endless):
            self.leave_for(partial(self.app.go.puzzle, source.following(self.app.go.new_seed())))

    def _play_again(self) -> None:
        pack = self.line.pack
        if self.kept and self.has_own_files:
            with suppress(InputError):
                pack = read_again(pack)  # this play may hold older versions of the levels that it cleared
        self.journal.close()
        if self.kept:
            self._adopt(self.app.library.start(pack), lens=False)
        else:
            self._adopt(Journal(new_log(pack, Header(practice=True), self.stage.showing.level)), self.helping.lens)

    def _edit(self) -> None:
        files = self.line.pack.address
        index = same_levels([key_of(self.stage.level)], list(map(key_of, load_pack(files).levels))).get(0, 0)
        self.app.go.edit(files, index + 1)
