"""tn36's workshop."""

from random import Random

from arcgames.engine.search import Effort, Solver
from arcgames.engine.workshop import Candidate, Remark, Workshop
from arcgames.games.tn36 import generate, lint
from arcgames.games.tn36.edit import Tn36Toolbox
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.solve import ShortestClicks


class Tn36Workshop(Workshop[Puzzle, State]):
    """Joins tn36's solver, checks, generator and editor."""

    toolbox = Tn36Toolbox()
    mechanics = staticmethod(lint.mechanics)

    def solver(self, puzzle: Puzzle) -> Solver[State]:
        return ShortestClicks(puzzle)

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return puzzle.block == puzzle.target

    def remarks(self, puzzle: Puzzle, solver: Solver[State], effort: Effort) -> list[Remark]:
        assert isinstance(solver, ShortestClicks)
        return list(lint.remarks(puzzle, solver, effort))

    def invent(self, random: Random, difficulty: int) -> Candidate:
        return Candidate(*generate.invent(random, difficulty))
