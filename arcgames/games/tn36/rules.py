"""The rules of tn36."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from arcgames.engine.actions import Move
from arcgames.games.tn36.instructions import EFFECT_OF, Effect
from arcgames.games.tn36.level import Block, Program, Puzzle, Terrain

FIRING_COLUMN = 2
SAVED_SIZE = 1  # a save square holds no larger block
DEMO_TERRAIN = Terrain()


class State(Struct, frozen=True, gc=False):
    """A moment of play, between runs."""

    program: Program
    block: Block  # where the next run starts; once cleared, where the last one ended
    tab: int
    demo_block: Block | None
    left: int
    cleared: bool = False

    def with_left(self, left: int) -> "State":
        return replace(self, left=left)


class Stage(NamedTuple):
    """The board after one instruction of a run."""

    block: Block
    broken: bool
    beams: bool


class Outcome(Enum):
    """What comes of a run. After the last two, the block goes back to where the run began."""

    CLEARS = auto()
    SAVES = auto()
    BREAKS = auto()
    MISSES = auto()


def start(puzzle: Puzzle) -> State:
    return State(puzzle.preset, puzzle.block, 0, puzzle.demos[0].start if puzzle.demos else None, puzzle.budget)


def step(puzzle: Puzzle, state: State, move: Move) -> State:
    program, block, tab, demo_block, cleared = state.program, state.block, state.tab, state.demo_block, state.cleared
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y))
    if spot is None:
        pass
    elif spot < layout.run_spot:
        column, bit = divmod(spot, layout.switches)
        codes = list(program)
        codes[column] ^= 1 << bit
        program = tuple(codes)
    elif spot == layout.run_spot:
        last = run(puzzle.terrain, block, program)[-1]
        result = outcome(puzzle, last)
        cleared = result is Outcome.CLEARS
        if cleared or result is Outcome.SAVES:
            block = last.block
    else:
        tab = spot - layout.run_spot - 1
        demo = puzzle.demos[tab]
        demo_block = run(DEMO_TERRAIN, demo.start, demo.program)[-1].block
    return State(program, block, tab, demo_block, state.left - 1, cleared)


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


def runs_in(puzzle: Puzzle, state: State, moves: Iterable[Move]) -> Iterator[tuple[State, State]]:
    """The states before and after each press of Run."""
    for move in moves:
        before, state = state, step(puzzle, state, move)
        if puzzle.layout.is_run(move):
            yield before, state


def way_of(puzzle: Puzzle, state: State) -> list[Block]:
    """The block at the start of a run, and after each column."""
    return [state.block, *(stage.block for stage in run(puzzle.terrain, state.block, state.program))]


def outcome(puzzle: Puzzle, last: Stage) -> Outcome:
    """What comes of a run that ends with this stage."""
    if last.broken:
        return Outcome.BREAKS
    if last.block == puzzle.target:
        return Outcome.CLEARS
    return Outcome.SAVES if is_saved(puzzle.terrain, last.block) else Outcome.MISSES


def beams_after(column: int, columns: int) -> bool:
    """Whether the beams are on once this column's instruction is done."""
    return column >= FIRING_COLUMN and columns > FIRING_COLUMN + 1


def perform(terrain: Terrain, block: Block, effect: Effect, beams: bool) -> tuple[Block, bool]:
    """The block after one instruction, and whether it broke."""
    tried = unhindered(block, effect)
    if not tried.meets(terrain.walls):
        block = tried
    return block, block.meets(terrain.emitters) or (beams and block.meets(terrain.beams))


def unhindered(block: Block, effect: Effect) -> Block:
    """The block after one instruction, were no wall in the way."""
    colour = block.colour if effect.colour is None else effect.colour
    size, notch = max(1, block.size + effect.grow), (block.notch + effect.turn) % 4
    return Block(block.x + effect.dx, block.y + effect.dy, size, notch, colour)


def is_saved(terrain: Terrain, block: Block) -> bool:
    return block.size == SAVED_SIZE and block.square in terrain.saves
