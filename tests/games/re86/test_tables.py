"""The solver's tables are a second form of the rules, so every entry that play can use is compared with them."""

from itertools import product

import numpy as np
import pytest
from msgspec.structs import replace

from arcgames.engine.actions import ACT, LEFT, UP, Move
from arcgames.engine.search import Effort
from arcgames.games.re86 import rules
from arcgames.games.re86.shapes import SHAPES, Form, Outline
from arcgames.games.re86.solve import PieceSolver
from arcgames.games.re86.tables import Scenery, Table
from support import level_of


def tabulated(shape):
    """A piece among walls, overlapping pads and dots; its table; and every outline that pushes can give it."""
    puzzle = level_of(
        "re86",
        pieces=[{"shape": shape, "colour": "red", "at": [12, 12], "size": 7}],
        dots=[{"colour": "red", "at": at} for at in ([21, 21], [0, 60], [41, 12])]
        + [{"colour": "blue", "at": at} for at in ([24, 21], [15, 33])],
        pads=[{"colour": "blue", "at": [24, 28]}, {"colour": "red", "at": [23, 31]}, {"colour": "blue", "at": [0, 0]}],
        walls=[{"at": [30, 30], "size": 8}, {"at": [57, 5], "size": 5}],
    ).puzzle
    outlines, seen = list(puzzle.outlines), set(puzzle.outlines)
    for outline in outlines:
        fresh = {rules.push(puzzle, outline, *push)[0] for push in rules.PUSHES.values()} - seen
        seen |= fresh
        outlines += fresh
    return puzzle, Table(puzzle, 0, Scenery(puzzle), Effort()), outlines


@pytest.mark.parametrize("shape", SHAPES)
def test_every_push_in_every_colour_is_what_the_rules_do(shape):
    puzzle, table, outlines = tabulated(shape)
    numbers = np.array([table.number(outline) for outline in outlines])
    numbered = dict(zip(numbers, outlines))
    assert len(numbered) == len(outlines)
    for paint, colour in enumerate(table.colours):
        moved, repainted = table.pushed(numbers, np.full(len(numbers), paint))
        for (row, outline), (way, action) in product(enumerate(outlines), enumerate(rules.PUSHES)):
            after = rules.step(puzzle, rules.State((outline,), (colour,), 0, False, 9), Move(action))
            assert after.outlines == (numbered[moved[row, way]],)
            assert after.colours == (table.colours[repainted[row, way]],)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_outline_covers_and_spoils_the_dots_that_the_rules_say(shape):
    puzzle, table, outlines = tabulated(shape)
    footprints = table.footprint[[table.number(outline) for outline in outlines]]
    for (paint, colour), opened, selected in product(enumerate(table.colours), (False, True), (False, True)):
        good, spoiled = table.covering(footprints, np.full(len(outlines), paint), opened, selected)
        for index, dot in enumerate(puzzle.dots):
            # To spoil a dot is to hide a lower piece that covers it.
            form = Form("line", 3, 1)
            lower = Outline(form, dot.x, dot.y)
            for outline, covers, spoils in zip(outlines, good.tolist(), spoiled.tolist()):
                state = rules.State((lower, outline), (None, colour), int(selected), opened, 9)
                assert bool(covers & (1 << index)) == (rules.colour_over(dot, state) == dot.colour)
                state = replace(state, colours=(dot.colour, colour))
                assert bool(spoils & (1 << index)) == (rules.colour_over(dot, state) != dot.colour)


def test_the_example_that_the_solver_opens_with():
    pieces = [
        {"shape": "line", "colour": "red", "at": [36, 30], "size": 7, "selected": True},
        {"shape": "X", "colour": "blue", "at": [36, 27], "size": 7},
    ]
    level = level_of("re86", pieces=pieces, dots=[{"colour": "red", "at": [x, 30]} for x in (27, 33)])
    assert PieceSolver(level.puzzle)(level.start, Effort()).moves == tuple(map(Move, (LEFT, LEFT, ACT, UP)))
