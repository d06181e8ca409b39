"""What `check` looks for in a level, beyond whether it can be cleared."""

from collections.abc import Iterator

from arcgames.engine.document import Data
from arcgames.engine.errors import count
from arcgames.engine.search import Effort
from arcgames.engine.workshop import Mechanic, Remark
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECT_OF, NOTHING
from arcgames.games.tn36.level import EMITTERS, SAVE, WALL, Puzzle, terrain_of
from arcgames.games.tn36.parts import names_by_square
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
