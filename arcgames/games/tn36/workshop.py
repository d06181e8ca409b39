"""tn36's workshop, and what `check` looks for in a level beyond whether it can be cleared."""

from collections.abc import Callable, Iterator
from random import Random

from arcgames.engine.actions import Move
from arcgames.engine.document import Data
from arcgames.engine.errors import count
from arcgames.engine.search import Effort, Solver
from arcgames.engine.workshop import BulkPlay, Candidate, Lessons, Mechanic, Remark, Workshop
from arcgames.games.tn36 import generate, parts, routes, rules
from arcgames.games.tn36.bulk_play import Crowd
from arcgames.games.tn36.edit import Tn36Toolbox
from arcgames.games.tn36.instructions import CODES, EFFECT_OF, NOTHING
from arcgames.games.tn36.level import EMITTERS, SAVE, WALL, Puzzle, terrain_of
from arcgames.games.tn36.parts import names_by_square
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.solve import ShortestClicks

# Each has its name, its marks on the map, and whether it is an obstacle.
_PARTS = (("the save squares", SAVE, False), ("the walls", WALL, True), ("the emitters", "".join(EMITTERS), True))


def mechanics(data: Data) -> list[Mechanic]:
    rows = terrain_of(data).rows
    found = []
    for name, marks, obstacle in _PARTS:
        if squares := [("map", y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]:
            found.append(Mechanic(name, squares[0][:2], squares, obstacle))
    return found


def remarks(puzzle: Puzzle, solver: ShortestClicks, effort: Effort) -> Iterator[Remark]:
    terrain, columns, switches = puzzle.terrain, len(puzzle.preset), puzzle.layout.switches
    last = rules.run(terrain, puzzle.block, puzzle.preset)[-1]
    starts_solved = puzzle.block == puzzle.target
    if rules.outcome(puzzle, last) is rules.Outcome.CLEARS and not starts_solved:
        yield Remark("the preset clears the level as it stands; change an instruction", ("preset",))
    if terrain.emitters and not last.beams:
        text = f"the emitters never fire with {count(columns, 'column')}; use at least {rules.FIRING_COLUMN + 2}"
        yield Remark(text, ("columns",))
    for number, demo in enumerate(puzzle.demos):
        effects = [EFFECT_OF[code] for code in demo.program]
        if all(effect is NOTHING for effect in effects):
            yield Remark(f"demo {number + 1} does nothing; give it an instruction", ("demos", number))
        elif (needed := max(demo.program).bit_length()) > switches:
            text = f"demo {number + 1} shows a setting of {needed} switches, and the player's columns have {switches}"
            yield Remark(text, ("demos", number))
    if terrain.saves:
        usable = solver.start_squares(effort) | {puzzle.target.square}
        for x, y in sorted(terrain.saves - usable):
            text = f"no run can end on {names_by_square(terrain)[x, y]}; move it, or remove it"
            yield Remark(text, ("map", y), [("map", y, x)])


class Tn36Workshop(Workshop[Puzzle, State]):
    """Joins tn36's solver, checks, generator and editor."""

    toolbox = Tn36Toolbox()
    mechanics = staticmethod(mechanics)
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
        return list(remarks(puzzle, solver, effort))

    def invent(self, random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
        return generate.invent(random, seed, difficulty, on_tick)
