"""Turning the player's clicks, keys and buttons into moves."""

import pygame
from pygame import Rect

from arcgames.drawing.board import Board
from arcgames.engine.actions import ACT, CLICK, Move
from arcgames.engine.canvas import Box, Point
from arcgames.engine.playthrough import GAME_OVER, advance
from arcgames.ui.kit.intents import ACTIONS, HEADINGS, PRESSES, Intent
from arcgames.ui.kit.widgets import neighbour
from arcgames.ui.playing.stage import Stage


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
