"""re86's explainer."""

from arcgames.engine.actions import Move
from arcgames.engine.canvas import Point
from arcgames.engine.explainer import Explainer
from arcgames.games.re86 import explain, hints, mechanics
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State


class Re86Explainer(Explainer[Puzzle, State]):
    """Speaks of pieces and dots."""

    narrate = staticmethod(explain.narrate)
    hints = staticmethod(hints.ladder)
    lens = staticmethod(explain.lens)
    topics = staticmethod(mechanics.topics)

    def wasted(self, puzzle: Puzzle, before: State, move: Move, after: State) -> bool:
        return before.outlines == after.outlines and super().wasted(puzzle, before, move, after)  # the quick test first

    def whereabouts(self, puzzle: Puzzle, state: State, move: Move) -> Point:
        return state.outlines[state.selected].middle
