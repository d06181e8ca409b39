"""A play on screen: making the player's input into moves, and showing and sounding what they do."""

from collections import deque
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from arcgames.drawing.board import Board
from arcgames.engine.actions import ACT, CLICK, RESET, Move, Status
from arcgames.engine.canvas import Box, Point
from arcgames.engine.explainer import Stray
from arcgames.engine.level import Level
from arcgames.engine.playthrough import GAME_OVER, Position, Transition, advance
from arcgames.playback.pacing import PLAYING_LIVE, SHOWING, Pace, Phase, Playback, clip_of, opening_clip, shots
from arcgames.plays.play import LevelRun, Maker
from arcgames.plays.saves.journal import Journal
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import ACTIONS, HEADINGS, PRESSES, Intent
from arcgames.ui.kit.sound import Cue
from arcgames.ui.kit.widgets import neighbour


class Stage:
    """The play runs ahead of the picture while a move is animated. This knows both."""

    def __init__(self, app: App, journal: Journal, lingers: bool = False) -> None:
        """With `lingers`, a cleared board stays in view until `press_on`."""
        self.app, self.journal, self.line = app, journal, journal.line
        self.game = journal.line.pack.game
        self.on_change: Callable[[], object] = lambda: None  # the position has changed
        self.on_cleared: Callable[[LevelRun], object] = lambda _: None  # the cleared board has come into view
        self.after_cleared: Callable[[LevelRun], object] = lambda _: None  # and has had its moment
        self._lingers = lingers
        self._latest: Transition | None = None
        self._script: deque[Move] = deque()
        self._scripted = range(0)  # the numbers of the moves that the last script made
        self.playback = Playback(app.clock, shots(opening_clip(self.line.pack, self.line.position), PLAYING_LIVE))

    # What is in view

    @property
    def animating(self) -> bool:
        """True also while a cleared board is held."""
        return self.playback.shot.phase in (Phase.MOVING, Phase.CLEARED) and not self.playback.finished

    @property
    def holding(self) -> bool:
        return self.animating and self.playback.shot.phase is Phase.CLEARED

    @property
    def clearing(self) -> bool:
        """Whether the move in view clears the level."""
        return self.animating and self._latest is not None and self._latest.cleared

    @property
    def lingering(self) -> bool:
        """Whether a cleared board waits for the player to press on."""
        return self._lingers and self.playback.shot.phase is Phase.CLEARED

    @property
    def untouched(self) -> bool:
        return self.line.position.state == self.line.level.start

    @property
    def showing(self) -> Position:
        return self._latest.ended if self._latest and (self.animating or self.lingering) else self.line.position

    @property
    def level(self) -> Level:
        return self.line.pack.levels[self.showing.level]

    @property
    def over(self) -> Status | None:
        """How the attempt ended, once its animation has."""
        status = self.line.position.status
        return None if self.animating or status is Status.NOT_FINISHED else status

    @property
    def scripted_move(self) -> Move | None:
        """The last move, if "Show me" made it."""
        return self.line.moves[-1] if self._scripted and self._scripted.stop == len(self.line.moves) else None

    @property
    def stray(self) -> Stray | None:
        """What is off the board in the frame in view or, once the move is over, as it ended."""
        if not self._latest:
            return None
        strays = self.game.explainer.strays(self.level.puzzle, self._latest.before.state, self._latest.move)
        return strays[min(self.playback.index, len(strays) - 1)] if strays else None

    def passed_run(self) -> LevelRun:
        """The run on the level that was got past last."""
        return next(run for run in reversed(self.journal.play.runs) if run.passed)

    # Moves

    def offer(self, move: Move) -> None:
        """A move from the player. During an animation a click is dropped, and a key finishes it first."""
        self.stop_script()
        if move.action is not CLICK:
            self.skip()
        if self.animating or self.over is Status.WIN:
            return
        if self.lingering:
            self.press_on()  # it is not spent on a level that the player has yet to see
        elif move.action is RESET:
            if not self.untouched:
                self.make(move)
        elif not self.over:
            self.make(move)

    def press_on(self) -> None:
        """From a cleared board to the next level."""
        self.journal.come_back()
        self.app.router.stop_repeat()
        self._jump(Cue.MOVE)

    def make(self, move: Move, by: Maker = Maker.PLAYER) -> None:
        transition = self._latest = advance(self.line.pack, self.line.position, move)
        self.journal.move(move, by)
        if transition.cleared:
            self.journal.leave()  # time on the next level starts when that is in view
            self.app.router.stop_repeat()
        clip = clip_of(transition)
        self.playback.show(shots(clip.without_next_level() if self._lingers else clip, self._pace()))
        if move.action is RESET:
            self.app.sound.play(Cue.BACK)
        elif not self.holding:
            self.app.sound.play(Cue.REFUSED if transition.wasted else Cue.RUN if self.animating else Cue.MOVE)
        self.on_change()
        self._shot_changed()

    def _pace(self) -> Pace:
        pace = SHOWING if self._script else PLAYING_LIVE
        # However fast the animations, a cleared board is held long enough to swallow keys that were meant for it.
        return pace.faster(self.app.settings.speed / 100)._replace(cleared=pace.cleared)

    def skip(self) -> None:
        """To the end of the animation, or to the cleared board."""
        if self.playback.shot.phase is Phase.MOVING:
            self.playback.skip()
            self._shot_changed()

    def undo(self, times: int = 1) -> None:
        """One undo takes back all that "Show me" played, if nothing has been done since."""
        if self.scripted_move:
            times = max(times, len(self._scripted))
        if sum(self.journal.undo() for _ in range(times)):
            self._jump(Cue.BACK)

    def redo(self) -> None:
        if self.journal.redo():
            self._jump(Cue.MOVE)

    def _jump(self, cue: Cue) -> None:
        self.app.sound.play(cue)
        self.forget_script()
        self._latest = None
        self.playback.show(shots(opening_clip(self.line.pack, self.line.position), PLAYING_LIVE))
        self.on_change()

    # "Show me"

    def run_script(self, moves: Sequence[Move]) -> None:
        self._script = deque(moves)
        self._scripted = range(len(self.line.moves), len(self.line.moves))

    def stop_script(self) -> None:
        self._script.clear()

    def forget_script(self) -> None:
        self.stop_script()
        self._scripted = range(0)

    # Time

    def due(self) -> float:
        return 0 if self._script and self.playback.finished else self.playback.due

    def tick(self) -> bool:
        if self._script and self.playback.finished:
            self._scripted = range(self._scripted.start, self._scripted.stop + 1)
            self.make(self._script.popleft(), Maker.SHOW_ME)
            return True
        was_animating = self.animating
        if not self.playback.tick():
            return False
        if was_animating:
            self._shot_changed()
        return True

    def _shot_changed(self) -> None:
        latest = self._latest
        if latest is None or self.playback.shot.phase is Phase.MOVING:
            return
        if not latest.cleared:
            if latest.after.status is Status.GAME_OVER:
                self.app.sound.play(Cue.LOST)
            return
        run = self.passed_run()
        if self.holding:
            if run.cleared:
                self.app.sound.play(Cue.WON if latest.after.status is Status.WIN else Cue.CLEARED)
            self.on_cleared(run)
        elif not self._lingers:
            self.journal.come_back()
            self.app.router.stop_repeat()
            self.after_cleared(run)


class Steering:
    """In a game of clicks, keys move a cursor from one thing that can be clicked to the next."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.clicks = CLICK in stage.game.actions
        self._cursor: int | None = None
        self._cursor_level = stage.showing.level
        self._held_moves_animated = 0

    @property
    def cursor(self) -> Box | None:
        """What a key would click, or what "Show me" has just clicked."""
        stage = self.stage
        spots = stage.game.hotspots(stage.level.puzzle)
        if stage.showing.level != self._cursor_level:
            self._cursor_level = stage.showing.level
            if self._cursor is not None:
                self._cursor = 0
        move = stage.scripted_move
        if move and move.action is CLICK and stage.showing.actions:
            return next((spot for spot in spots if spot.holds(move.x, move.y)), None)
        return None if self._cursor is None else spots[self._cursor]

    def press(self, board: Board | None, point: Point, button: int) -> None:
        pixel = board and board.pixel_at(point)
        if pixel and button == pygame.BUTTON_LEFT and (self.clicks or self.stage.lingering):
            self._cursor = None
            self.stage.offer(Move(CLICK, *pixel))

    def take(self, intent: Intent, repeat: bool) -> bool:
        """Whether the intent was meant for the board."""
        if intent not in ACTIONS and intent not in PRESSES:
            return False
        stage, action = self.stage, ACTIONS.get(intent, ACT)
        if stage.lingering and not repeat:
            stage.offer(Move(action))
        elif self.clicks and (intent is Intent.ACT_OR_SKIP or (intent is Intent.CONFIRM and stage.animating)):
            stage.skip()
        elif action not in stage.game.actions and not stage.lingering:
            self._work_cursor(intent)
        elif repeat:
            self._repeat(Move(action))
        else:
            self._held_moves_animated = 0
            stage.offer(Move(action))
        return True

    def _work_cursor(self, intent: Intent) -> None:
        spots, here = list(self.stage.game.hotspots(self.stage.level.puzzle)), self.cursor
        if here is None:
            self._cursor = 0 if spots else None
        elif intent in HEADINGS:
            self.stage.forget_script()
            found = neighbour(Rect(here), list(map(Rect, spots)), HEADINGS[intent])
            self._cursor = spots.index(here) if found is None else found
        else:
            self._cursor = spots.index(here)
            self.stage.offer(Move(CLICK, *here.middle))

    def _repeat(self, move: Move) -> None:
        """A held key stops before it would waste a step, spend the last one, or animate without end."""
        stage = self.stage
        if stage.animating or stage.lingering:
            return
        ahead = advance(stage.line.pack, stage.line.position, move)
        if stage.over or self._held_moves_animated > 1 or ahead.wasted or ahead.after.status is GAME_OVER:
            return stage.app.router.stop_repeat()
        stage.offer(move)
        self._held_moves_animated = self._held_moves_animated + 1 if stage.animating else 0
