"""re86: slide, repaint and bend outline pieces until every dot lies under its own colour."""

from random import Random

from arcgames.engine.actions import ACT, DIRECTIONS, Move
from arcgames.engine.canvas import Box as Box
from arcgames.engine.canvas import Canvas as Canvas
from arcgames.engine.canvas import Point
from arcgames.engine.document import Data as Data
from arcgames.engine.document import Document as Document
from arcgames.engine.game import Game, Remark
from arcgames.engine.search import Effort, Solver
from arcgames.engine.vocabulary import Vocabulary
from arcgames.games.re86 import draw, explain, level, mechanics, rules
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
    narrate = staticmethod(explain.narrate)
    hints = staticmethod(explain.hints)
    lens = staticmethod(explain.lens)
    topics = staticmethod(mechanics.topics)
    mechanics = staticmethod(mechanics.mechanics)

    def whereabouts(self, puzzle: Puzzle, state: State, move: Move) -> Point | None:
        return state.outlines[state.selected].middle

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return all(rules.covered_dots(puzzle, rules.start(puzzle)))

    # The solver, the generator and the editor are imported on first use, to keep them out of the launch.

    def solver(self, puzzle: Puzzle) -> Solver:
        from arcgames.games.re86.solve import PieceSolver

        return PieceSolver(puzzle)

    def remarks(self, puzzle: Puzzle, solver: Solver, effort: Effort) -> list[Remark]:
        from arcgames.games.re86.solve import PieceSolver

        tabulated = solver if isinstance(solver, PieceSolver) else PieceSolver(puzzle)
        return list(tabulated.uncoverable_dots(rules.start(puzzle), effort))

    def invent(self, random: Random, difficulty: int) -> tuple[Data, range]:
        from arcgames.games.re86.generate import invent

        return invent(random, difficulty)

    def vocabulary(self) -> Vocabulary:
        from arcgames.games.re86.edit import Re86Vocabulary

        return Re86Vocabulary()
