"""The fewest clicks that clear a level.

A solution is a list of programs: each but the last ends on a save square, and each costs its flips and one
click. The last is found exactly. The others are searched run by run and column by column, many at a time,
dropping whatever cannot beat the best solution so far. Each pass keeps more candidates than the one before,
and a pass that had room for them all is the proof.

`tables` puts the rules into arrays, `flips` finds the last run, and `gates` bound the flips to come.

For example, with one column, all switches off, and a block B that has to reach T by way of the save square S:

    B . S        run   instruction   code   flips        clicks
    . . T        1     right 2       1011   3            4
                 2     down          0011   1            2

That is 6 clicks. "right 2" is also spelt 1010, which saves a flip in the first run and needs it in the second.
So a candidate is its switches as well as its block: they settle what the next run costs.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from arcgames.engine import palette
from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count
from arcgames.engine.search import Effort, OutOfMemory, Proof
from arcgames.games.tn36 import rules
from arcgames.games.tn36.flips import (
    Crossing,
    columns_of,
    nearest_winner,
    packed,
    unpacked,
    ways_between,
    worthwhile_flips,
)
from arcgames.games.tn36.gates import find_gates
from arcgames.games.tn36.instructions import CODES, EFFECTS, Effect, fewest_instructions, switches_on
from arcgames.games.tn36.level import Block, Program, Puzzle
from arcgames.games.tn36.rules import State
from arcgames.games.tn36.tables import NEVER, Flags, Numbers, Tables

WIDTHS = (300, 5_000, 500_000)  # candidates kept in each pass; the last is what memory allows
MOST_REMEMBERED = 4_000_000  # candidates of all the runs of one pass
_AT_ONCE = 4_000
_RIVALS = 80  # how many cheaper candidates each is compared with
_FINISHES_KEPT = 12
_FINISH_ROOM = 100_000


class Candidates(NamedTuple):
    """Solutions in the making, as parallel arrays."""

    program: Numbers
    block: Numbers
    clicks: Numbers  # spent so far
    bound: Numbers  # no solution that begins this way takes fewer clicks
    parent: Numbers  # the index among the candidates at the start of this run

    def pick(self, which: Numbers | Flags | slice) -> "Candidates":
        return Candidates(*(values[which] for values in self))


class ShortestClicks:
    """A level's solver. Its tables are made for the first question and kept for the next."""

    def __init__(self, puzzle: Puzzle, allowed: Collection[int] = CODES) -> None:
        """Every column of every program that is run has one of the allowed codes, or is blank."""
        self.puzzle = puzzle
        self.allowed = allowed
        self.groundwork: _Groundwork | None = None

    def __call__(self, state: State, effort: Effort, most: int = NEVER - 1) -> Proof:
        """Knowing that only a route of at `most` so many clicks is of use saves proving a longer one."""
        groundwork = self._groundwork_for(state.block, effort)
        tables = groundwork.tables
        if tables.runs[tables.number(state.block)] == NEVER:
            if self.allowed is not CODES:
                return Proof(None, "no run of the allowed instructions reaches the target")
            return Proof(None, why_impossible(self.puzzle, state.block))
        search = _Search(groundwork, state, effort)
        search.to_beat = min(NEVER, most + 1)
        # Heading straight for the target always arrives, and gives the wider passes something to beat.
        search.sweep(WIDTHS[0], most_runs=int(tables.runs[search.start]))
        for width in WIDTHS:
            if search.sweep(width):
                return Proof(search.best) if search.best else Proof(None, f"it takes more than {most} clicks")
        raise OutOfMemory

    def start_squares(self, effort: Effort) -> set[Point]:
        """The squares that a run can ever start from."""
        tables = self._groundwork_for(self.puzzle.block, effort).tables
        return tables.squares(tables.starts)

    def _groundwork_for(self, start: Block, effort: Effort) -> "_Groundwork":
        if not (self.groundwork and self.groundwork.tables.starts[self.groundwork.tables.number(start)]):
            tables = Tables(self.puzzle, (self.puzzle.block, start), effort, self.allowed)
            self.groundwork = _Groundwork(tables, effort)
        return self.groundwork


class _Groundwork:
    """What the search works out once for a level."""

    def __init__(self, tables: Tables, effort: Effort) -> None:
        self.tables = tables
        self.gates = find_gates(tables, effort)
        self._finishes: dict[int, Crossing] = {}
        self._flips_to_try: dict[int, tuple[Numbers, Flags]] = {}

    def finish_from(self, start: int, effort: Effort) -> Crossing:
        """The flips that a last run from this start takes."""
        if start not in self._finishes:
            if len(self._finishes) == _FINISHES_KEPT:
                del self._finishes[next(iter(self._finishes))]
            ways = ways_between(self.tables, self.tables.only(start), self.tables.only(self.tables.target))
            self._finishes[start] = Crossing(ways, _FINISH_ROOM, effort)
        return self._finishes[start]

    def flips_to_try(self, column: int, effort: Effort) -> tuple[Numbers, Flags]:
        """Each block's kind, and by [kind, code, flips] the flips worth trying in this column."""
        if column not in self._flips_to_try:
            after, runs = self.tables.after[column], self.tables.runs_by_saving[column + 1]
            after_nothing = after[:, :1]
            does_nothing = (after == after_nothing) & (runs[after] < NEVER)  # [block, effect]
            effect_bits = 1 << np.arange(len(self.tables.effects))
            idle = does_nothing @ effect_bits  # blocks with the same idle effects are of one kind
            kinds = np.unique(idle)
            flips = np.array([worthwhile_flips(self.tables.meanings, int(kind)) for kind in kinds])
            self._flips_to_try[column] = np.searchsorted(kinds, idle), flips
            effort.tick(100 + after.size // 100 + 20 * len(kinds))
        return self._flips_to_try[column]


class _Search:
    """The search from one state, with the best solution that its passes have found."""

    def __init__(self, groundwork: _Groundwork, state: State, effort: Effort) -> None:
        self.groundwork, self.tables, self.state, self.effort = groundwork, groundwork.tables, state, effort
        self.start = self.tables.number(state.block)
        self.best: tuple[Move, ...] = ()
        self.to_beat = NEVER
        self.complete = True

    def sweep(self, width: int, most_runs: int = NEVER - 1) -> bool:
        """One pass over all the runs. Returns whether every candidate that might do better was tried."""
        self.complete = True
        program = np.array([packed(self.state.program, self.tables.switches)])
        zero = np.zeros(1, np.int16)
        history = [Candidates(program, np.array([self.start], np.int32), zero, zero, zero)]
        while len(history[-1].program):
            if sum(len(earlier.program) for earlier in history) > MOST_REMEMBERED:
                raise OutOfMemory
            self._try_last_run(history)
            if not self.groundwork.gates:
                break
            candidates = history[-1]._replace(parent=np.arange(len(history[-1].program), dtype=np.int32))
            runs_allowed = most_runs - len(history) + 1
            for column in range(self.tables.columns):
                candidates = self._advance(candidates, column, history, runs_allowed, width)
            history.append(candidates._replace(clicks=candidates.clicks + 1))
        return self.complete

    def _try_last_run(self, history: list[Candidates]) -> None:
        latest = history[-1]
        for start in np.unique(latest.block[self.tables.runs[latest.block] == 1]).tolist():
            here = np.flatnonzero((latest.block == start) & (latest.bound < self.to_beat))
            self.effort.tick(10 + len(latest.block) // 500)
            if len(here):
                flips = self.groundwork.finish_from(start, self.effort).flips(latest.program[here], self.effort)
                totals = latest.clicks[here] + flips + 1
                if totals.min() < self.to_beat:
                    self._keep_solution(history, int(here[totals.argmin()]), start)

    def _keep_solution(self, history: list[Candidates], index: int, start: int) -> None:
        programs: list[Program] = []
        for candidates in reversed(history):
            programs.insert(0, unpacked(int(candidates.program[index]), self.tables.switches, self.tables.columns))
            index = int(candidates.parent[index])
        programs.append(nearest_winner(self.tables, start, programs[-1]))
        self.best = self.effort.best = tuple(clicks_for(self.tables.puzzle, programs))
        self.to_beat = len(self.best)
        self.effort.tick(200 + self.tables.size // 3)

    def _advance(
        self, candidates: Candidates, column: int, history: list[Candidates], runs_allowed: int, width: int
    ) -> Candidates:
        """The candidates after this column of a run that will end on a save square."""
        candidates = candidates.pick(candidates.bound < self.to_beat)
        found = [candidates.pick(np.zeros(0, int))]
        limit = self.to_beat
        for first in range(0, len(candidates.program), _AT_ONCE):
            batch = candidates.pick(slice(first, first + _AT_ONCE))
            found.append(self._children(batch, column, history, runs_allowed, limit))
            if sum(len(part.program) for part in found) > 2 * width:
                found = [self._best_of(found, width)]
                if not self.complete and len(found[0].program) == width:
                    limit = int(found[0].bound.max())
        return self._best_of(found, width)

    def _children(
        self, batch: Candidates, column: int, history: list[Candidates], runs_allowed: int, limit: int
    ) -> Candidates:
        """Each candidate with each worthwhile change to this column, if it may still take fewer clicks than `limit`."""
        tables = self.tables
        kind_of, worthwhile = self.groundwork.flips_to_try(column, self.effort)
        codes = columns_of(batch.program, tables.switches, column)
        choices = np.flatnonzero(worthwhile[kind_of[batch.block], codes])
        source, flips = np.divmod(choices, 1 << tables.switches)  # a candidate, and the switches that it flips
        effects = tables.effect_of[codes[source] ^ flips]
        block = tables.after[column][batch.block[source], effects]
        clicks = batch.clicks[source] + np.bitwise_count(flips)
        runs = tables.runs_by_saving[column + 1][block]
        self.effort.tick(100 + len(choices) // 20)
        kept = np.flatnonzero((runs <= runs_allowed) & (clicks + runs < limit))
        source = source[kept]
        flips_in_place = flips[kept] << (tables.switches * column)
        program = batch.program[source] ^ flips_in_place
        children = Candidates(program, block[kept], clicks[kept], (clicks + runs)[kept], batch.parent[source])
        if column == tables.columns - 1:
            children = children.pick(_somewhere_new(children, history))
            starts = children.block
        else:
            starts = history[-1].block[children.parent]
        bound = children.bound.copy()
        for gate in self.groundwork.gates:
            facing = np.flatnonzero(gate.inside[starts] & (bound < limit))
            through = children.bound[facing] + gate.flips(children.program[facing], children.block[facing], self.effort)
            bound[facing] = np.maximum(bound[facing], through)
        return children._replace(bound=bound).pick(bound < limit)

    def _best_of(self, parts: list[Candidates], width: int) -> Candidates:
        """The cheapest way to each program and block, and no more of those than the pass has room for."""
        merged = Candidates(*map(np.concatenate, zip(*parts)))
        keys = merged.program * self.tables.size + merged.block
        order: Numbers = np.argsort(merged.clicks, kind="stable")
        self.effort.tick(len(keys) // 30)
        order = order[np.argsort(keys[order], kind="stable")]
        cheapest_of_its_key = np.diff(keys[order], prepend=-1) != 0
        order = order[cheapest_of_its_key]
        order = _undominated(merged, order, self.effort)
        if len(order) > width:
            self.complete = False
            # Of equal bounds, the one that has spent more has less left to go wrong.
            promise = merged.bound[order].astype(np.int32) * NEVER - merged.clicks[order]
            order = order[np.argsort(promise, kind="stable")[:width]]
        self.effort.tick(60 + len(keys) // 6)
        return merged.pick(order)


def _undominated(candidates: Candidates, among: Numbers, effort: Effort) -> Numbers:
    """Drops those that a cheaper candidate with the same block could turn into with the clicks that it has saved.

    Comparing every pair would be too slow, so each is compared with the few cheapest that survive.
    """
    among = among[np.lexsort((candidates.clicks[among], candidates.block[among]))]
    kept = []
    for _ in range(_RIVALS):
        if not len(among):
            break
        block, program, clicks = candidates.block[among], candidates.program[among], candidates.clicks[among]
        rivals = np.flatnonzero(np.diff(block, prepend=-1))
        counts = np.diff(rivals, append=len(among))
        apart = np.bitwise_count(program ^ program[rivals].repeat(counts))
        kept.append(among[rivals])
        among = among[clicks < clicks[rivals].repeat(counts) + apart]
        effort.tick(40 + len(block) // 50)
    return np.concatenate([*kept, among])


def _somewhere_new(ended: Candidates, history: list[Candidates]) -> Flags:
    """Which runs end on a start that their solution has not had. The others' flips could be made without them."""
    new = np.ones(len(ended.block), bool)
    index = ended.parent
    for earlier in reversed(history):
        new &= earlier.block[index] != ended.block
        index = earlier.parent[index]
    return new


def clicks_for(puzzle: Puzzle, programs: Sequence[Program]) -> Iterator[Move]:
    """From the first program, the clicks that set and run each of the others."""
    layout = puzzle.layout
    for old, new in pairwise(programs):
        for column, (was, code) in enumerate(zip(old, new)):
            for switch in switches_on(was ^ code):
                yield Move(CLICK, *layout.switch(column, switch).middle)
        yield Move(CLICK, *layout.run.middle)


def why_impossible(puzzle: Puzzle, block: Block) -> str:
    """The plainest reason, for a start from which the search found no way."""
    terrain, target = puzzle.terrain, puzzle.target
    columns, switches = len(puzzle.preset), puzzle.layout.switches
    for change, does_it in _changes(block, target):
        codes = [min(effect.codes) for effect in EFFECTS if does_it(effect)]
        if not codes:
            return f"no instruction makes the block {change}"
        if (needed := min(codes).bit_length()) > switches:
            return f"making the block {change} takes {needed} switches, and a column has {switches}"
    if rules.beams_after(columns - 1, columns) and target.meets(terrain.beams):
        return "the target lies in a beam, which breaks any block that ends there"
    if terrain.saves:
        return "no run reaches the target, from the start or from any save square that the block can get to"
    least = fewest_instructions(target.x - block.x, target.y - block.y, target.size - block.size)
    least += (block.notch != target.notch) + (block.colour != target.colour)
    if least > columns:
        limits = f"there is no save square and only {count(columns, 'column')}"
        return f"it takes at least {least} instructions, and {limits}"
    around = [name for name, squares in (("walls", terrain.walls), ("emitters", terrain.emitters)) if squares]
    reason = f"no program of {count(columns, 'instruction')} brings the block to the target"
    return reason + (f" past the {' and '.join(around)}" if around else "")


def _changes(block: Block, target: Block) -> Iterator[tuple[str, Callable[[Effect], bool]]]:
    """Each thing that must happen to the block, and a test for the effects that do it."""
    if block.colour != target.colour:
        yield palette.NAMES[target.colour], lambda effect: effect.colour == target.colour
    if block.notch != target.notch:
        yield "turn", lambda effect: effect.turn != 0
    if grow := target.size - block.size:
        yield "grow" if grow > 0 else "shrink", lambda effect: effect.grow * grow > 0
    if dx := target.x - block.x:
        yield "go right" if dx > 0 else "go left", lambda effect: effect.dx * dx > 0
    if dy := target.y - block.y:
        yield "go down" if dy > 0 else "go up", lambda effect: effect.dy * dy > 0
