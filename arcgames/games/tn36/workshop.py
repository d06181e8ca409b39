"""tn36's workshop."""

from collections.abc import Callable, Iterator
from random import Random

from arcgames.engine.actions import Move
from arcgames.engine.search import Effort, Solver
from arcgames.engine.workshop import BulkPlay, Candidate, Lessons, Remark, Workshop
from arcgames.games.tn36 import generate, lint, parts, routes
from arcgames.games.tn36.bulk_play import Crowd
from arcgames.games.tn36.edit import Tn36Toolbox
from arcgames.games.tn36.instructions import CODES
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.solve import ShortestClicks


class Tn36Workshop(Workshop[Puzzle, State]):
    """Joins tn36's solver, checks, generator and editor."""

    toolbox = Tn36Toolbox()
    mechanics = staticmethod(lint.mechanics)
    without = staticmethod(parts.without)
    parts = staticmethod(parts.parts)
    read_solution = staticmethod(routes.read_solution)
    write_solution = staticmethod(routes.write_solution)
    uses = staticmethod(routes.uses)
    feats = staticmethod(routes.feats)
    trail = staticmethod(routes.trail)
    lessons = staticmethod(routes.lessons)
    unshown = staticmethod(routes.unshown)

    def solver(self, puzzle: Puzzle, lessons: Lessons | None = None) -> Solver[State]:
        return ShortestClicks(puzzle, CODES if lessons is None else lessons)

    def route_within(
        self, puzzle: Puzzle, most: int, effort: Effort, lessons: Lessons | None = None
    ) -> tuple[Move, ...] | None:
        solver = ShortestClicks(puzzle, CODES if lessons is None else lessons)
        return solver(self.game.start(puzzle), effort, most).moves

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return puzzle.block == puzzle.target

    def bulk_play(self, puzzle: Puzzle, effort: Effort) -> BulkPlay:
        return Crowd(puzzle, effort)

    def remarks(self, puzzle: Puzzle, solver: Solver[State], effort: Effort) -> list[Remark]:
        assert isinstance(solver, ShortestClicks)
        return list(lint.remarks(puzzle, solver, effort))

    def invent(self, random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
        return generate.invent(random, seed, difficulty, on_tick)
