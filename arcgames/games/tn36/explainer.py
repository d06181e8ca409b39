"""tn36's explainer."""

from arcgames.engine.actions import Move
from arcgames.engine.explainer import Explainer
from arcgames.games.tn36 import explain
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State


class Tn36Explainer(Explainer[Puzzle, State]):
    """Speaks of columns, switches and runs."""

    narrate = staticmethod(explain.narrate)
    hints = staticmethod(explain.hints)
    lens = staticmethod(explain.lens)
    experiment = staticmethod(explain.experiment)
    describe_experiment = staticmethod(explain.describe_experiment)
    topics = staticmethod(explain.topics)

    def wasted(self, puzzle: Puzzle, before: State, move: Move, after: State) -> bool:
        """A run that misses still shows the player something; a click on nothing does not."""
        return (move.x, move.y) not in puzzle.layout.spot_at
