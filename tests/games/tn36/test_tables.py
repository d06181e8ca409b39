"""The solver's tables are a second form of the rules, so every entry that play can use is compared with them."""

import pytest
from msgspec.structs import replace

from arcgames.engine.search import Effort
from arcgames.games import load_pack
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECT_OF
from arcgames.games.tn36.rules import Outcome, Stage
from arcgames.games.tn36.solve import ShortestClicks
from arcgames.games.tn36.tables import LOST, Tables
from support import level_of

TARGET_ON_A_SAVE = level_of("tn36", map="..S.\n#.S^\n", block={"at": [0, 0]}, target={"at": [2, 1]}, columns=4)


@pytest.mark.parametrize("level", [*load_pack("tn36").levels, TARGET_ON_A_SAVE])
def test_every_instruction_on_every_block_is_what_the_rules_do(level):
    puzzle = level.puzzle
    tables = Tables(puzzle, [puzzle.block], Effort())
    assert [tables.effects[index] for index in tables.effect_of] == list(EFFECT_OF[: 1 << tables.switches])
    starts = {puzzle.block}
    fresh = set(starts)
    while fresh:
        # `dropped` follows the blocks that the tables gave up as too far away, to see that none comes to anything.
        blocks, dropped = fresh, set()
        for column, after in enumerate(tables.after):
            beams = rules.beams_after(column, tables.columns)
            assert (after[LOST] == LOST).all()
            results = (
                rules.perform(puzzle.terrain, block, effect, beams) for block in dropped for effect in tables.effects
            )
            reached, dropped = set(), {block for block, broken in results if not broken}
            for block in blocks:
                for effect, entry in zip(tables.effects, after[tables.number(block)].tolist()):
                    moved, broken = rules.perform(puzzle.terrain, block, effect, beams)
                    if broken:
                        assert entry == LOST
                    elif entry == LOST:
                        dropped.add(replace(moved, notch=puzzle.target.notch, colour=puzzle.target.colour))
                    else:
                        assert entry == tables.number(moved)
                        reached.add(moved)
            blocks = reached
        assert all(rules.outcome(puzzle, Stage(block, False, beams)) is Outcome.MISSES for block in dropped)
        outcomes = {block: rules.outcome(puzzle, Stage(block, False, beams)) for block in blocks}
        for block, outcome in outcomes.items():
            assert (tables.number(block) == tables.target) == (outcome is Outcome.CLEARS)
            assert tables.saved[tables.number(block)] == (outcome is Outcome.SAVES)
        fresh = {block for block, outcome in outcomes.items() if outcome is Outcome.SAVES} - starts
        starts |= fresh
    assert (tables.starts == tables.only(*map(tables.number, starts))).all()


def test_the_example_that_the_solver_opens_with():
    level = level_of("tn36", map="..S\n...\n", block={"at": [0, 0]}, target={"at": [2, 1]}, columns=1, switches=4)
    assert len(ShortestClicks(level.puzzle)(level.start, Effort()).moves) == 6
