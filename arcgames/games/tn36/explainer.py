"""tn36's explainer."""

from collections.abc import Hashable

from arcgames.engine.actions import Move
from arcgames.engine.explainer import Explainer
from arcgames.games.tn36 import explain, hints, notes
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.scenery import earlier_tabs


class Tn36Explainer(Explainer[Puzzle, State]):
    """Speaks of columns, switches and runs."""

    narrate = staticmethod(explain.narrate)
    hints = staticmethod(hints.ladder)
    lens = staticmethod(explain.lens)
    lens_key = "Under each column is what it does. The arrow and the ring show where Run would take the block."
    strays = staticmethod(explain.strays)
    experiment = staticmethod(explain.experiment)
    describe_experiment = staticmethod(explain.describe_experiment)
    topics = staticmethod(explain.topics)
    has_notebook = True
    patterns_seen = staticmethod(notes.patterns_seen)
    note = staticmethod(notes.note)

    def lessons_in_hand(self, puzzle: Puzzle, state: State) -> set[int]:
        return set(state.program)

    def wasted(self, puzzle: Puzzle, before: State, move: Move, after: State) -> bool:
        """A run that misses still shows the player something; a click on nothing does not."""
        return (move.x, move.y) not in puzzle.layout.spot_at

    def gist(self, puzzle: Puzzle, state: State, move: Move) -> Hashable:
        return (move, state.program, state.block) if puzzle.layout.is_run(move) else move

    earlier_look = staticmethod(earlier_tabs)
