"""re86: slide, repaint and bend outline pieces until every dot lies under its own colour."""

from collections.abc import Sequence
from random import Random

from arcgames.engine.actions import ACT, DIRECTIONS, Move
from arcgames.engine.canvas import Box as Box
from arcgames.engine.canvas import Canvas as Canvas
from arcgames.engine.canvas import Point
from arcgames.engine.document import Data as Data
from arcgames.engine.document import Document as Document
from arcgames.engine.game import Game
from arcgames.games.re86 import draw, level, rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State


class Re86(Game[Puzzle, State]):
    name = "re86"
    actions = frozenset({*DIRECTIONS, ACT})
    frame_rate = 25
    budget_unit = "step"
    fields = level.FIELDS

    build = staticmethod(level.build)
    start = staticmethod(rules.start)
    step = staticmethod(rules.step)
    animate = staticmethod(draw.animate)
    draw = staticmethod(draw.draw)

    def whereabouts(self, puzzle: Puzzle, state: State, move: Move) -> Point | None:
        return state.outlines[state.selected].middle
