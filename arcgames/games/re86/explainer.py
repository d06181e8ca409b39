"""re86's explainer."""

from collections.abc import Hashable

from arcgames.engine.actions import ACT, Move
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
    lens_key = "Pieces take turns by number. ✓ is a dot that is done; × or a red ring, one that is spoilt."
    topics = staticmethod(mechanics.topics)

    def gist(self, puzzle: Puzzle, state: State, move: Move) -> Hashable:
        """A push does the same wherever the other pieces are."""
        piece = state.selected
        if move.action is ACT:
            return piece, state.opened, state.outlines[(piece + 1) % len(state.outlines)]
        return piece, state.outlines[piece], state.colours[piece], move.action

    def whereabouts(self, puzzle: Puzzle, state: State, move: Move) -> Point:
        return state.outlines[state.selected].middle
