"""re86's workshop."""

from collections.abc import Callable, Iterator
from random import Random

from arcgames.engine.search import Effort, Solver
from arcgames.engine.workshop import BulkPlay, Candidate, Lessons, Remark, Workshop
from arcgames.games.re86 import generate, routes, rules
from arcgames.games.re86.bulk_play import Crowd
from arcgames.games.re86.edit import Re86Toolbox
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.mechanics import mechanics, parts, without
from arcgames.games.re86.rules import State
from arcgames.games.re86.solve import PieceSolver


class Re86Workshop(Workshop[Puzzle, State]):
    """Joins re86's solver, checks, generator and editor."""

    toolbox = Re86Toolbox()
    mechanics = staticmethod(mechanics)
    parts = staticmethod(parts)
    without = staticmethod(without)
    uses = staticmethod(routes.uses)
    steps = staticmethod(routes.steps)
    feats = staticmethod(routes.feats)
    trail = staticmethod(routes.trail)

    def solver(self, puzzle: Puzzle, lessons: Lessons | None = None) -> Solver[State]:
        return PieceSolver(puzzle)

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return all(rules.covered_dots(puzzle, rules.start(puzzle)))

    def bulk_play(self, puzzle: Puzzle, effort: Effort) -> BulkPlay:
        return Crowd(puzzle, effort)

    def remarks(self, puzzle: Puzzle, solver: Solver[State], effort: Effort) -> list[Remark]:
        assert isinstance(solver, PieceSolver)
        return list(solver.uncoverable_dots(rules.start(puzzle), effort))

    def invent(self, random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
        return generate.invent(random, seed, difficulty, on_tick)
