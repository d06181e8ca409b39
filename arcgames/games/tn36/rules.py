"""The rules of tn36."""

from functools import lru_cache
from typing import NamedTuple

from arcgames.engine.actions import Move
from arcgames.games.tn36.instructions import EFFECT_OF, Effect
from arcgames.games.tn36.level import Block, Program, Puzzle, Terrain

FIRING_COLUMN = 2
DEMO_TERRAIN = Terrain()


class State(NamedTuple):
    program: Program
    block: Block  # where the next run starts; once cleared, where the last one ended
    tab: int
    demo_block: Block | None
    left: int
    cleared: bool = False

    def with_left(self, left: int) -> "State":
        return self._replace(left=left)


class Stage(NamedTuple):
    """The board after one instruction of a run."""

    block: Block
    broken: bool
    beams: bool


def start(puzzle: Puzzle) -> State:
    return State(puzzle.preset, puzzle.block, 0, puzzle.demos[0].start if puzzle.demos else None, puzzle.budget)


def step(puzzle: Puzzle, state: State, move: Move) -> State:
    program, block, tab, demo_block, left, cleared = state
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y))
    if spot is None:
        pass
    elif spot < layout.run_spot:
        column, bit = divmod(spot, layout.switches)
        program = (*program[:column], program[column] ^ 1 << bit, *program[column + 1 :])
    elif spot == layout.run_spot:
        end, broken, _ = run(puzzle.terrain, block, program)[-1]
        cleared = not broken and end == puzzle.target
        if cleared or (not broken and is_saved(puzzle.terrain, end)):
            block = end
    else:
        tab = spot - layout.run_spot - 1
        demo = puzzle.demos[tab]
        demo_block = run(DEMO_TERRAIN, demo.start, demo.program)[-1].block
    return State(program, block, tab, demo_block, left - 1, cleared)


@lru_cache(256)
def run(terrain: Terrain, block: Block, program: Program) -> tuple[Stage, ...]:
    stages = []
    broken = False
    for column, code in enumerate(program):
        beams = beams_after(column, len(program))
        if not broken:
            block, broken = perform(terrain, block, EFFECT_OF[code], beams)
        stages.append(Stage(block, broken, beams))
    return tuple(stages)


def beams_after(column: int, columns: int) -> bool:
    """Whether the beams are on once this column's instruction is done."""
    return column >= FIRING_COLUMN and columns > FIRING_COLUMN + 1


def perform(terrain: Terrain, block: Block, effect: Effect, beams: bool) -> tuple[Block, bool]:
    """The block after one instruction, and whether it broke."""
    _, _, dx, dy, grow, turn, colour = effect
    x, y, size, notch, old_colour = block
    tried = Block(x + dx, y + dy, max(1, size + grow), (notch + turn) % 4, old_colour if colour is None else colour)
    if not tried.meets(terrain.walls):
        block = tried
    return block, block.meets(terrain.emitters) or (beams and block.meets(terrain.beams))


def is_saved(terrain: Terrain, block: Block) -> bool:
    return block.size == 1 and (block.x, block.y) in terrain.saves
