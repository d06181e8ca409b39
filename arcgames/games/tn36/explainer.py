"""tn36's explainer, and its ladder of hints on the next run."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arcgames.engine.actions import Move
from arcgames.engine.canvas import turned
from arcgames.engine.errors import count, listed
from arcgames.engine.explainer import Explainer, Hint, Ladder, Mark, MarkKind, Rung
from arcgames.games.tn36 import explain, rules
from arcgames.games.tn36.draw import ART, earlier_tabs
from arcgames.games.tn36.explain import path_of, squares_of
from arcgames.games.tn36.instructions import EFFECT_OF, NOTHING, switches_on
from arcgames.games.tn36.level import Block, Program, Puzzle
from arcgames.games.tn36.rules import State

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class _Run(NamedTuple):
    """One run of a solution."""

    program: Program
    trail: list[Block]  # the block at the start, and after each column


def ladder(puzzle: Puzzle, state: State, moves: Sequence[Move]) -> Ladder:
    runs = [_Run(before.program, rules.way_of(puzzle, before)) for before, _ in rules.runs_in(puzzle, state, moves)]
    program, trail = runs[0]
    start, end, last = trail[0], trail[-1], len(runs) == 1
    ghost = _halfway(puzzle, state, runs[0])
    action = _action(puzzle, state, moves[0], program, last)
    hints = {
        Rung.IDEA: Hint(_idea(puzzle, runs)),
        Rung.PLAN: _plan(puzzle, runs[0], last),
        Rung.GHOST: ghost,
        Rung.ACTION: Hint(action.text, [*ghost.marks, *action.marks]),
    }
    return Ladder((start, end), hints)


def _idea(puzzle: Puzzle, runs: list[_Run]) -> str:
    if len(runs) == 1:
        opening = "One run is enough, with each column as one step."
    else:
        opening = f"Do it in {len(runs)} runs, stopping on chequered squares."
    points = list(dict.fromkeys(trick for run in runs for trick in _tricks(puzzle, run)))
    if not points and puzzle.terrain.walls:
        points.append("Walls stop the block, so the order of the steps matters.")
    if changes := runs[0].trail[0].unlike(puzzle.target):
        points.append(f"The block's {listed(changes)} must change too.")
    return " ".join([opening, *points[:2]])


def _tricks(puzzle: Puzzle, run: _Run) -> Iterator[str]:
    """What a run does that a player might not think of."""
    terrain, (start, *_, end) = puzzle.terrain, run.trail
    for code, before, after in zip(run.program, run.trail, run.trail[1:]):
        effect = EFFECT_OF[code]
        halfway = replace(before, x=(before.x + after.x) // 2)
        if after != rules.unhindered(before, effect):
            yield "A wall can usefully hold the block back."
        elif halfway.meets(terrain.walls | terrain.emitters):
            yield "A long step can jump over things."
        elif after.meets(terrain.beams) and rules.beams_after(len(run.program) - 1, len(run.program)):
            yield "A beam's path is safe until the third step."
        if not (0 <= after.y < len(terrain.rows) and 0 <= after.x < len(terrain.rows[0])):
            yield "The block may leave the board."
        if after.size < min(start.size, end.size):
            yield "A smaller block fits through more gaps."


def _plan(puzzle: Puzzle, run: _Run, last: bool) -> Hint:
    """What goes into the run, and where to learn it, but not the order."""
    used = Counter(EFFECT_OF[code].name for code in sorted(run.program))
    parts = [name if times == 1 else f"{name} × {times}" for name, times in used.items()]
    text = f"Reach the ringed {'target' if last else 'save square'} with {listed(parts)}, in some order."
    marks = [Mark(MarkKind.RING, squares_of(puzzle, run.trail[-1]))]
    for tab, demo in zip(puzzle.layout.tabs, puzzle.demos):
        if (used.keys() - {NOTHING.name}) & {EFFECT_OF[code].name for code in demo.program}:
            marks.append(Mark(MarkKind.RING, tab))
    return Hint(text + (" The ringed demos show switches that you need." if marks[1:] else ""), marks)


def _halfway(puzzle: Puzzle, state: State, run: _Run) -> Hint:
    """The first half of the run, until the player's own program gets that far."""
    columns = (len(run.program) + 1) // 2
    if rules.way_of(puzzle, state)[columns] == run.trail[columns]:
        columns = len(run.program)
    marks = [_ghost(puzzle, run.trail[columns]), *path_of(puzzle, run.trail[: columns + 1])]
    return Hint(f"After column {columns}, the block should be the dotted ghost.", marks)


def _ghost(puzzle: Puzzle, block: Block) -> Mark:
    art, box = turned(ART["block"], block.notch), puzzle.layout.square(block.x, block.y, block.size)
    pixels = [(x, y) for x, y in box.points() if art[(y - box.y) // block.size][(x - box.x) // block.size] != "."]
    return Mark(MarkKind.GHOST, pixels=pixels, colour=block.colour)


def _action(puzzle: Puzzle, state: State, move: Move, program: Program, last: bool) -> Hint:
    layout = puzzle.layout
    spot = layout.spot_at[move.x, move.y]
    ring = Mark(MarkKind.RING, layout.hotspots[spot])
    if spot == layout.run_spot:
        return Hint(f"Press Run: this program {'clears the level' if last else 'saves the block'}.", [ring])
    column, bit = divmod(spot, layout.switches)
    effect = EFFECT_OF[program[column]]
    aim = "do nothing" if effect is NOTHING else f"say “{effect.name}”"
    setting = "off" if bit in switches_on(state.program[column]) else "on"
    text = f"Turn {setting} the {_ORDINALS[bit]} switch of column {column + 1}: the column should {aim}."
    if more := len(switches_on(state.program[column] ^ program[column])) - 1:
        text += f" That takes {count(more, 'more click')} after this one."
    return Hint(text, [ring])


class Tn36Explainer(Explainer[Puzzle, State]):
    """Speaks of columns, switches and runs."""

    narrate = staticmethod(explain.narrate)
    hints = staticmethod(ladder)
    lens = staticmethod(explain.lens)
    lens_key = "Under each column is what it does. The arrow and the ring show where Run would take the block."
    strays = staticmethod(explain.strays)
    experiment = staticmethod(explain.experiment)
    describe_experiment = staticmethod(explain.describe_experiment)
    topics = staticmethod(explain.topics)
    has_notebook = True
    patterns_seen = staticmethod(explain.patterns_seen)
    note = staticmethod(explain.note)

    def lessons_in_hand(self, puzzle: Puzzle, state: State) -> set[int]:
        return set(state.program)

    def wasted(self, puzzle: Puzzle, before: State, move: Move, after: State) -> bool:
        """A run that misses still shows the player something; a click on nothing does not."""
        return (move.x, move.y) not in puzzle.layout.spot_at

    def gist(self, puzzle: Puzzle, state: State, move: Move) -> Hashable:
        return (move, state.program, state.block) if puzzle.layout.is_run(move) else move

    earlier_look = staticmethod(earlier_tabs)
