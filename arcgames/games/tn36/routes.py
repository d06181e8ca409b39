"""Routes through a tn36 level: how they are written, what they make use of, and what a player has been shown.

A route is written as the program of each run: "right 2, down; up, left".
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from arcgames.engine.actions import MOST_MOVES, Move
from arcgames.engine.document import Document
from arcgames.engine.errors import count, refuse
from arcgames.engine.explainer import Mark
from arcgames.engine.workshop import Lessons, Unshown, Use
from arcgames.games.tn36 import rules
from arcgames.games.tn36.explain import codes_shown, path_of
from arcgames.games.tn36.instructions import EFFECT_OF, NOTHING, Effect, code_of, written
from arcgames.games.tn36.layout import DEMO_BOARD
from arcgames.games.tn36.level import INSTRUCTION, Block, Program, Puzzle, Terrain
from arcgames.games.tn36.parts import connected_walls, names_by_square, things_at
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.solve import clicks_for

PLAIN_CODES = range(4)  # the top two switches, which a player finds by trying


def read_solution(puzzle: Puzzle, text: str) -> list[Move]:
    """Raises InputError."""
    runs = [run for run in text.split(";") if run.strip()]
    if len(runs) > MOST_MOVES:
        raise refuse(f"it has more than {MOST_MOVES:,} runs", "shorten it")
    programs = [_read_program(puzzle, run, number) for number, run in enumerate(runs, 1)]
    return list(clicks_for(puzzle, [puzzle.preset, *programs]))


def _read_program(puzzle: Puzzle, text: str, number: int) -> Program:
    columns, switches = len(puzzle.preset), puzzle.layout.switches
    words = [word.strip() for word in text.strip(" ,").split(",")]
    if len(words) > columns:
        cause = f"run {number} has {count(len(words), 'instruction')} for {count(columns, 'column')}"
        raise refuse(cause, "put ';' between runs")
    document = Document(text)
    codes = []
    for word in words:
        instruction = INSTRUCTION.read(word, ("solution",), document)
        document.raise_problems()
        codes.append(code_of(instruction or 0))
        if (needed := codes[-1].bit_length()) > switches:
            cause = f"'{instruction}' takes {needed} switches, but a column has {switches}"
            raise refuse(cause, "add switches, or use another instruction")
    return (*codes, *[0] * (columns - len(codes)))


def write_solution(puzzle: Puzzle, moves: Sequence[Move]) -> str:
    """Clicks and runs that came to nothing are left out."""
    runs = []
    for before, _ in _telling_runs(puzzle, moves):
        codes = list(before.program)
        while len(codes) > 1 and codes[-1] == 0:
            codes.pop()
        runs.append(", ".join(str(written(code)) for code in codes))
    return "; ".join(runs)


def _telling_runs(puzzle: Puzzle, moves: Sequence[Move]) -> list[tuple[State, State]]:
    """The states before and after each run that saves the block anew, or clears the level."""
    runs = rules.runs_in(puzzle, rules.start(puzzle), moves)
    return [(before, after) for before, after in runs if after.cleared or after.block != before.block]


def uses(puzzle: Puzzle, moves: Sequence[Move]) -> list[Use]:
    return [use for before, after in _telling_runs(puzzle, moves) for use in _uses_of_run(puzzle, before, after)]


def feats(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Hashable]:
    return [use.key for use in _uses_of_run(puzzle, before, after)] if puzzle.layout.is_run(move) else []


def trail(puzzle: Puzzle, moves: Sequence[Move]) -> list[Mark]:
    """An arrow for each run that got the block on, and for the last run whatever came of it."""
    runs = list(rules.runs_in(puzzle, rules.start(puzzle), moves))
    shown = [before for before, after in runs if after.block != before.block or after is runs[-1][1]]
    return [mark for before in shown for mark in path_of(puzzle, rules.way_of(puzzle, before))]


def _uses_of_run(puzzle: Puzzle, before: State, after: State) -> Iterator[Use]:
    block, broken = before.block, False
    for code, stage in zip(before.program, rules.run(puzzle.terrain, block, before.program)):
        if (effect := EFFECT_OF[code]) is not NOTHING:
            yield Use(effect, f"never uses {effect.name}", did=f"used “{effect.name}”")
            if not broken:
                yield from _uses_of_walls(puzzle.terrain, block, effect, stage.block)
        block, broken, _ = stage
    if after.block != before.block and not after.cleared:
        on, things = f"on {names_by_square(puzzle.terrain)[block.square]}", things_at([block.square])
        yield Use(("save", block.square), f"never stops {on}", f"stops {on}", things, did=f"stopped {on}")


@lru_cache(4096)
def _uses_of_walls(terrain: Terrain, before: Block, effect: Effect, after: Block) -> list[Use]:
    tried = rules.unhindered(before, effect)
    halfway = replace(before, x=(before.x + after.x) // 2)
    found, names = [], names_by_square(terrain)
    for squares in (*connected_walls(terrain), *([emitter] for emitter in sorted(terrain.emitters))):
        name, things = names[squares[0]], things_at(squares)
        if tried.meets(frozenset(squares)):
            skipped, added, did = f"is never held back by {name}", f"is held back by {name}", f"ran into {name}"
            found.append(Use(("stop", squares[0]), skipped, added, things, did=did))
        elif halfway.meets(frozenset(squares)):
            skipped, added, did = f"never jumps {name}", f"jumps {name} with {effect.name}", f"jumped {name}"
            found.append(Use(("jump", squares[0]), skipped, added, things, did=did))
    return found


def lessons(puzzle: Puzzle) -> Lessons:
    """The codes that the demos, and a run of the preset, show at work."""
    shown = {*PLAIN_CODES, *codes_shown(puzzle.terrain, puzzle.layout.board, puzzle.block, puzzle.preset)}
    for demo in puzzle.demos:
        shown.update(codes_shown(rules.DEMO_TERRAIN, DEMO_BOARD, demo.start, demo.program))
    return frozenset(shown)


def unshown(puzzle: Puzzle, moves: Sequence[Move], shown: Lessons) -> list[Unshown]:
    codes = dict.fromkeys(code for before, _ in _telling_runs(puzzle, moves) for code in before.program)
    effects_shown = {EFFECT_OF[code] for code in shown}
    found = []
    for code in (code for code in codes if code not in shown):
        name, is_new = EFFECT_OF[code].name, EFFECT_OF[code] not in effects_shown
        found.append(Unshown(name if is_new else f"code {code} for {name}", is_new))
    return found
