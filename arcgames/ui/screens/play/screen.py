"""Playing: what each input does, and when."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from arcgames.engine.actions import ACT, CLICK, RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Position, picture
from arcgames.engine.source import Daily, Endless
from arcgames.games import load_pack
from arcgames.records.plays.carrying import successors
from arcgames.records.plays.events import Did, Maker
from arcgames.records.plays.journal import Journal, new_log
from arcgames.ui import captures, navigation
from arcgames.ui.kit import inputs
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.widgets import Act, Ui, neighbour
from arcgames.ui.reel import Reel
from arcgames.ui.screen import Screen
from arcgames.ui.screens.guide import Guide
from arcgames.ui.screens.play.coach import Coach
from arcgames.ui.screens.play.live_pack import LivePack
from arcgames.ui.screens.play.view import Clearance, draw_play
from arcgames.ui.screens.results import Results
from arcgames.ui.script import Script

if TYPE_CHECKING:
    from arcgames.ui.app import App

CLEARANCE_STAYS = 8  # actions into the next level


class PlayScreen(Screen):
    has_board = True
    back_label = "← Back"

    def __init__(self, app: "App", journal: Journal) -> None:
        super().__init__(app)
        self.board: Board | None = None
        self.coach = Coach(app.jobs, self)
        self.lens = False
        self.cursor: int | None = None  # the hotspot that keys would click
        self.clearance: Clearance | None = None
        self.old_moves: Sequence[Move] = ()  # made before the file changed, and on offer to replay
        self.held_moves_animated = 0
        self._adopt(journal)
        self.files = LivePack(journal.line.pack, journal.line.pack.on_disk and journal.file is not None)

    def _adopt(self, journal: Journal) -> None:
        self.journal, self.play = journal, journal.line
        if self.lens:
            journal.record(Did.LENS_ON)
        self.game = journal.line.pack.game
        self.clicks = CLICK in self.game.actions
        self._jumped()

    def _jumped(self) -> None:
        """The position changed with no animation."""
        self.reel = Reel([picture(self.play.pack, self.play.position)])
        self.showing: Position = self.play.position  # lags behind the play while a cleared level is still up
        self.clearance = None
        self.script = Script()
        self.coach.moved(self.play)

    @property
    def level(self) -> Level:
        return self.play.pack.levels[self.showing.level]

    @property
    def over(self) -> Status | None:
        """How the attempt ended, once its animation has."""
        return None if self.reel.running or self.showing.status is Status.NOT_FINISHED else self.showing.status

    def draw(self, ui: Ui) -> None:
        self.board = draw_play(ui, self)

    def shown(self) -> None:
        if self.journal.file:
            self.app.counts.refresh()

    def in_view(self, now: bool) -> None:
        if now:
            self.journal.come_back()
        else:
            self.journal.leave()

    def closed(self) -> None:
        self.journal.close()

    # Input

    def press(self, point: Point, button: int) -> None:
        pixel = self.board and self.board.pixel_at(point)
        if pixel and button == pygame.BUTTON_LEFT and self.clicks:
            self.cursor = None
            self.offer(Move(CLICK, *pixel))

    def pointer_moved(self, point: Point) -> bool:
        return bool(self.app.settings["coordinates"])

    def intent(self, name: str, repeat: bool) -> None:
        if name == "confirm" and (back := self.coach.says(self.play)[2]):
            self.undo(back)
        elif name == "confirm" and self.over:
            self.go_on()
        elif name == "confirm" and self.old_moves:
            self.replay_old_moves()
        elif name in ("confirm", "space") and self.clicks and (self.reel.running or name == "space"):
            self._skip()
        elif name in inputs.ACTIONS or name in ("confirm", "space"):
            self._steer(name, repeat)
        elif name == "reset":
            self.reset()
        elif name in self.commands():
            self.commands()[name]()
        elif name in ("undo", "redo", "hint", "show", "lens") and not repeat:
            self.app.toast("Classic has no undo or hints. Practice has both.")

    def commands(self) -> dict[str, Act]:
        """What else can be done here, by intent."""
        commands: dict[str, Act] = {"guide": self.open_guide}
        if self.journal.practice:
            commands |= {"undo": self.undo, "redo": self.redo, "hint": self.hint, "show": self.show_me}
            commands["lens"] = self.toggle_lens
        if self.journal.file:
            commands["screenshot"] = lambda: captures.screenshot(self.app, self.play, self.reel.canvas)
            commands["gif"] = lambda: captures.attempt_gif(self.app, self.play)
            # The editor shows solutions, so it is kept out of a Classic game of our own levels.
            if self.level.path and (self.journal.practice or self.play.pack.on_disk) and self.game.workshop.toolbox:
                commands["edit"] = self.edit
        source = self.play.pack.source
        if isinstance(source, Daily | Endless) and not self.journal.practice:
            commands["practise"] = lambda: navigation.take_over(
                self.app, self.play.copy(), self.journal.play.heading.id
            )
        if isinstance(source, Endless) and not self.journal.practice:
            commands["skip"] = self._next_puzzle
        return commands

    def _steer(self, name: str, repeat: bool) -> None:
        action = inputs.ACTIONS.get(name, ACT)
        spots = self.game.hotspots(self.level.puzzle)
        if action in self.game.actions:
            if not repeat:
                self.held_moves_animated = 0
                self.offer(Move(action))
            elif not self.reel.running:
                self._repeat(Move(action))
        elif spots and (self.cursor is None or self.cursor >= len(spots)):
            self.cursor = 0
        elif self.cursor is not None and action is ACT:
            self.offer(Move(CLICK, *spots[self.cursor].middle))
        elif self.cursor is not None:
            found = neighbour(Rect(spots[self.cursor]), list(map(Rect, spots)), inputs.HEADINGS[name])
            self.cursor = self.cursor if found is None else found

    def _repeat(self, move: Move) -> None:
        """A held key stops before it would waste a step, spend the last one, or animate without end."""
        puzzle, state = self.play.level.puzzle, self.play.position.state
        if self.over or self.held_moves_animated > 1:
            return self.app.router.stop_repeat()
        after = self.game.step(puzzle, state, move)
        if not after.cleared and (after.left == 0 or self.game.explainer.wasted(puzzle, state, move, after)):
            return self.app.router.stop_repeat()
        self.offer(move)
        self.held_moves_animated = self.held_moves_animated + 1 if self.reel.running else 0

    def offer(self, move: Move) -> None:
        """A move from the player. During an animation a click is dropped, and a key finishes it first."""
        self.script.stop()
        if self.reel.running and move.action is not CLICK:
            self._skip()
        if not self.reel.running and (not self.over or (move.action is RESET and self.over is Status.GAME_OVER)):
            self._make(move)

    def reset(self) -> None:
        if self.over is Status.WIN:
            self._again()
        else:
            self.offer(Move(RESET))

    def go_on(self) -> None:
        """What Enter does when the attempt has ended."""
        if self.over is Status.WIN and isinstance(self.play.pack.source, Endless):
            self._next_puzzle()
        else:
            self.reset()

    def _next_puzzle(self) -> None:
        self.app.pop()
        navigation.puzzle(self.app, self.game, daily=False, afresh=True)

    def _again(self) -> None:
        pack, practice = self.play.pack, self.journal.practice
        if self.journal.file and pack.on_disk:
            with suppress(InputError):
                pack = load_pack(pack.address)  # this play may hold older versions of the levels that it cleared
        fingerprints, present = pack.fingerprints, self.level.fingerprint
        level = fingerprints.index(present) if practice and present in fingerprints else 0
        self.journal.close()
        if self.journal.file:
            self._adopt(self.app.library.start(pack, practice, level))
        else:
            self._adopt(Journal(new_log(pack, practice, level)))

    # Making moves

    def _make(self, move: Move, by: Maker = Maker.PLAYER) -> None:
        level, before, app = self.play.level, self.play.position, self.app
        frames = self.journal.move(move, by)
        after = self.showing = self.play.position
        cleared = len(after.cleared) > len(before.cleared)
        self.old_moves = ()
        if cleared:
            actions = before.actions + 1
            self.showing = before._replace(state=before.state.with_left(before.state.left - 1), actions=actions)
            shown = self.journal.play.was_shown(before.level)
            self.clearance = Clearance(before.level + 1, level, actions, app.counts.best(level), shown)
            self.journal.leave()  # the next level is not in view until this one's animation is over
            frames += frames[-1:] if after.status is Status.WIN else []
            app.router.stop_repeat()
        elif after.actions > CLEARANCE_STAYS:
            self.clearance = None
        self.reel = Reel(frames, app.clock(), 100 / app.settings["speed"] / self.game.frame_rate, cleared)
        if move.action is RESET:
            app.sound.play("back")
        elif not self.reel.holding:
            wasted = not cleared and self.game.explainer.wasted(level.puzzle, before.state, move, after.state)
            app.sound.play("refused" if wasted else "run" if self.reel.running else "move")
        self.coach.moved(self.play)
        self._frame_changed()

    def _skip(self) -> None:
        if self.reel.running and not self.reel.holding:
            self.reel.skip(self.app.clock())
            self._frame_changed()

    def _frame_changed(self) -> None:
        status = self.play.position.status
        if self.reel.holding:
            if self.clearance and not self.journal.practice:
                self.app.counts.cleared(self.clearance.level, self.clearance.actions)
            if self.clearance and not self.clearance.shown:
                self.app.sound.play("won" if status is Status.WIN else "cleared")
        elif not self.reel.running:
            self.showing = self.play.position
            if self.reel.cleared:
                self.journal.come_back()
                self.cursor = self.cursor and 0
                self.app.router.stop_repeat()
            if status is Status.GAME_OVER:
                self.app.sound.play("lost")
            elif status is Status.WIN and self.journal.file and len(self.play.pack.levels) > 1:
                self.app.push(Results(self.app, self.journal))
            self.script.rest(self.app.clock(), self.app.settings["speed"] / 100)

    def run_script(self, moves: Sequence[Move]) -> None:
        self.script = Script(moves, len(self.play.moves))

    def due(self) -> float:
        return min(self.reel.due if self.reel.running else self.script.due, self.files.watch.due)

    def tick(self) -> bool:
        now = self.app.clock()
        if self.files.changed(now, self.play.level):
            self._reload()
        elif now >= self.reel.due:
            self.reel.advance(now)
            self._frame_changed()
        elif now >= self.script.due and not self.reel.running:
            move = self.script.take()
            if move.action is CLICK:
                spots = enumerate(self.game.hotspots(self.level.puzzle))
                self.cursor = next((number for number, spot in spots if spot.holds(move.x, move.y)), None)
            self._make(move, Maker.SHOW_ME)
        else:
            return False
        return True

    # Practice

    def undo(self, times: int = 1) -> None:
        times = max(times, self.script.undos(len(self.play.moves)))
        if sum(self.journal.undo() for _ in range(times)):
            self.app.sound.play("back")
            self._jumped()

    def redo(self) -> None:
        if self.journal.redo():
            self.app.sound.play("move")
            self._jumped()

    def toggle_lens(self) -> None:
        self.lens = not self.lens
        self.journal.record(Did.LENS_ON if self.lens else Did.LENS_OFF)

    def _can_advise(self) -> bool:
        self.script.stop()
        self._skip()
        return not self.reel.running and self.over is not Status.WIN

    def hint(self) -> None:
        if self._can_advise():
            self.journal.record(Did.HINT)
            self.coach.hint(self.play)

    def show_me(self) -> None:
        if self._can_advise():
            self.coach.solve(self.play, self.run_script)

    # Other screens, and the level's file

    def open_guide(self) -> None:
        self.journal.record(Did.GUIDE)
        self.app.push(Guide(self.app, self.play.pack, self.showing.level))

    def edit(self) -> None:
        address = self.play.pack.address
        index = successors([self.level], load_pack(address).levels).get(0, 0)
        navigation.edit(self.app, address, index + 1)

    def _reload(self) -> None:
        old, pack = self.play, self.files.reload()
        if pack is None or self.journal.file is None:
            return
        self._adopt(self.app.library.reload(self.journal, pack))
        if self.play.level.fingerprint != old.level.fingerprint:
            self.old_moves = (old.moves[old.attempt_began() :] or self.old_moves) if pack.game is old.pack.game else ()
            self.app.toast("Level reloaded")

    def replay_old_moves(self) -> None:
        moves, index = self.old_moves, self.play.position.level
        for move in moves:
            if self.play.position.level == index and self.play.position.status is Status.NOT_FINISHED:
                self._make(move)
        self._skip()
