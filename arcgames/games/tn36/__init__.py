"""tn36: set switches to write a program, and run it to bring a block to its target."""

from collections.abc import Sequence
from random import Random

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import Box
from arcgames.engine.canvas import Canvas as Canvas
from arcgames.engine.canvas import Point as Point
from arcgames.engine.document import Data as Data
from arcgames.engine.document import Document as Document
from arcgames.engine.game import Game, Mark, Mechanic, Remark
from arcgames.engine.search import Effort, Solver
from arcgames.engine.vocabulary import Vocabulary
from arcgames.games.tn36 import draw, level, rules
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State


class Tn36(Game[Puzzle, State]):
    name = "tn36"
    actions = frozenset({CLICK})
    frame_rate = 3
    same_rules_as = ("tn36-ab4f63cc",)
    budget_unit = "click"
    fields = level.FIELDS

    build = staticmethod(level.build)
    start = staticmethod(rules.start)
    step = staticmethod(rules.step)
    animate = staticmethod(draw.animate)
    draw = staticmethod(draw.draw)

    def hotspots(self, puzzle: Puzzle) -> Sequence[Box]:
        return puzzle.layout.hotspots

    def wasted(self, puzzle: Puzzle, before: State, move: Move, after: State) -> bool:
        """A run that misses still shows the player something; a click on nothing does not."""
        return (move.x, move.y) not in puzzle.layout.spot_at

    # The hooks below import what they need when first called: playing needs none of it, and launch time matters.

    def solver(self, puzzle: Puzzle) -> Solver:
        from arcgames.games.tn36.solve import ShortestClicks

        return ShortestClicks(puzzle)

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return puzzle.block == puzzle.target

    def narrate(self, puzzle: Puzzle, state: State, moves: Sequence[Move]) -> list[str]:
        from arcgames.games.tn36.explain import narrate

        return narrate(puzzle, state, moves)

    def hints(self, puzzle: Puzzle, state: State, moves: Sequence[Move]) -> list[tuple[str, list[Mark]]]:
        from arcgames.games.tn36.explain import hints

        return hints(puzzle, state, moves)

    def lens(self, puzzle: Puzzle, state: State) -> list[Mark]:
        from arcgames.games.tn36.explain import lens

        return lens(puzzle, state)

    def topics(self, puzzle: Puzzle) -> set[str]:
        from arcgames.games.tn36.explain import topics

        return topics(puzzle)

    def mechanics(self, data: Data) -> list[Mechanic]:
        from arcgames.games.tn36.lint import mechanics

        return mechanics(data)

    def remarks(self, puzzle: Puzzle, solver: Solver, effort: Effort) -> list[Remark]:
        from arcgames.games.tn36.lint import remarks

        return list(remarks(puzzle, solver, effort))

    def invent(self, random: Random, difficulty: int) -> tuple[Data, range]:
        from arcgames.games.tn36.generate import invent

        return invent(random, difficulty)

    def vocabulary(self) -> Vocabulary:
        from arcgames.games.tn36.edit import Tn36Vocabulary

        return Tn36Vocabulary()
