"""Counting switches: the flips that are worth making, and the fewest that make a program clear the level.

Programs come many at a time, each packed into an integer with its first column in the lowest bits. With three
switches to a column, (right, down) is the codes (2, 3), packed as 0b011_010. The flips between two programs are
the bits in which they differ.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.search import Effort
from arcgames.games.tn36.level import Program
from arcgames.games.tn36.tables import Flags, Meanings, Numbers, Tables, effects_in

FlipCounts = NDArray[np.uint8]
FAR = 100  # more than any program has switches, and two of them still fit in a byte
_CELLS_AT_ONCE = 500_000


def packed(program: Program, switches: int) -> int:
    return sum(code << (switches * column) for column, code in enumerate(program))


def columns_of(programs: Numbers, switches: int, first: int, count: int = 1) -> Numbers:
    """Some neighbouring columns of each program, still packed. One column alone is its code."""
    from_first = programs >> (switches * first)
    wanted_bits = (1 << (switches * count)) - 1
    return from_first & wanted_bits


def unpacked(number: int, switches: int, columns: int) -> Program:
    program = []
    for _ in range(columns):
        number, code = divmod(number, 1 << switches)
        program.append(code)
    return tuple(program)


@lru_cache(8)
def flips_to_effect(meanings: Meanings) -> FlipCounts:
    """[effect, code]: the fewest flips that give the code that effect."""
    codes = np.arange(len(meanings))
    apart = np.bitwise_count(codes[:, None] ^ codes)
    meant = ([meaning is effect for meaning in meanings] for effect in effects_in(meanings))
    return np.array([apart[spellings].min(axis=0) for spellings in meant], np.uint8)


@lru_cache(512)
def worthwhile_flips(meanings: Meanings, idle: int) -> Flags:
    """[code, flips]: whether no part of those flips has the same outcome as all of them.

    The rest could wait for a later run at no cost. `idle` has a bit for each effect that, where the block
    stands, does the same as nothing.
    """
    effects = effects_in(meanings)
    codes = np.arange(len(meanings))
    bits = np.array([1 << effects.index(effect) for effect in meanings])
    outcome_of_code = np.where(bits & idle, 1, bits)  # 1 is the bit of "nothing"
    outcome = outcome_of_code[codes[:, None] ^ codes]
    of_parts = np.zeros_like(outcome)  # a bit for each outcome that some of the flips have without the rest
    for switch in range(len(meanings).bit_length() - 1):
        bit = 1 << switch
        with_it = codes[(codes & bit) != 0]
        without_it = with_it ^ bit
        of_parts[:, with_it] |= (of_parts | outcome)[:, without_it]
    worthwhile: Flags = (outcome & of_parts) == 0
    return worthwhile


class Ways(NamedTuple):
    """The runs that lead from some starts to some ends, as a choice in each column."""

    switches: int
    layers: list[Flags]  # [edge of a column][block]: whether it is on one of the ways
    after: list[Numbers]  # [column][block, choice]
    flips: FlipCounts  # [choice, code]: what it costs a column with that code


def ways_between(tables: Tables, starts: Flags, ends: Flags) -> Ways:
    """The choices are the effects."""
    layers = [reached & leading for reached, leading in zip(tables.forward(starts), tables.backward(ends))]
    return Ways(tables.switches, layers, tables.after, flips_to_effect(tables.meanings))


class _HalfProgram:
    """For half a program, the fewest flips that join each block at the middle of a run to that half's end."""

    def __init__(self, ways: Ways, columns: range, room: int, effort: Effort) -> None:
        """`columns` runs from the end inwards."""
        self.switches, self.flips, layers = ways.switches, ways.flips, ways.layers
        self.lowest = min(columns, default=0)
        self.columns = columns
        inwards = columns.step > 0
        # Edge n lies before column n, so the back half enters each column by the edge after it.
        edges = [column if inwards else column + 1 for column in (*columns, columns.stop)]
        self.outermost, self.width = int(layers[edges[0]].sum()), int(layers[edges[-1]].sum())
        self.links = []
        for column, (outer, inner) in zip(columns, pairwise(edges)):
            blocks = np.flatnonzero(layers[column])
            after = ways.after[column][blocks]
            before, effect = np.nonzero(layers[column + 1][after])
            index_in_layer = np.cumsum(layers[column + 1]) - 1
            later = index_in_layer[after[before, effect]]
            nearer, further = (later, before) if inwards else (before, later)
            self.links.append(_padded(nearer, further, effect, int(layers[inner].sum()), int(layers[outer].sum())))
            effort.tick(100 + after.size // 10)
        self.widest = max([self.width, *(sources.shape[1] for sources, _ in self.links)])
        # Each half has one slot, which it takes from whichever half was there. An odd count spreads them out.
        slots = min(room // self.width, 1 << self.switches * len(columns)) | 1
        self.half_in = np.full(slots, -1, np.int32)
        self.rows = np.empty((slots, self.width), np.uint8)

    def costs(self, programs: Numbers, effort: Effort) -> FlipCounts:
        """[program, middle block]: the fewest flips. Halves that were asked about lately are looked up."""
        halves = columns_of(programs, self.switches, self.lowest, len(self.columns)).astype(np.int32)
        slots = halves % len(self.half_in)
        costs: FlipCounts = self.rows.take(slots, axis=0)
        missing = np.flatnonzero(self.half_in[slots] != halves)
        if len(missing):
            unknown, which = np.unique(halves[missing], return_inverse=True)
            costs[missing] = self._learn(unknown, effort)[which]
        return costs

    def _learn(self, halves: Numbers, effort: Effort) -> FlipCounts:
        step = 1 + _CELLS_AT_ONCE // self.widest
        rows = np.vstack([self._work_out(halves[at : at + step], effort) for at in range(0, len(halves), step)])
        slots, first = np.unique(halves % len(self.half_in), return_index=True)
        self.half_in[slots], self.rows[slots] = halves[first], rows[first]
        return rows

    def _work_out(self, halves: Numbers, effort: Effort) -> FlipCounts:
        costs = np.zeros((self.outermost, len(halves)), np.uint8)
        for column, (sources, effects) in zip(self.columns, self.links):
            codes = columns_of(halves, self.switches, column - self.lowest)
            flips = self.flips.take(codes, axis=1)
            outer = np.vstack([costs, np.full(len(halves), FAR, np.uint8)])
            costs = np.full((sources.shape[1], len(halves)), FAR, np.uint8)
            for source, effect in zip(sources, effects):
                np.minimum(costs, outer.take(source, axis=0) + flips.take(effect, axis=0), out=costs)
            effort.tick(len(sources) * (8 + costs.size // 2500))
        return costs.T


def _padded(inner: Numbers, outer: Numbers, effect: Numbers, inners: int, outers: int) -> tuple[Numbers, Numbers]:
    """Links as [slot, inner block] arrays of outer block and effect. Spare slots lead past the last outer block."""
    order = np.argsort(inner, kind="stable")
    inner = inner[order]
    slot = np.arange(len(inner)) - np.searchsorted(inner, inner)
    sources = np.full((slot.max() + 1, inners), outers)
    effects = np.zeros_like(sources)
    sources[slot, inner], effects[slot, inner] = outer[order], effect[order]
    return sources, effects


class Crossing:
    """The fewest flips after which a program leads from one of some starts to one of some ends.

    The two halves of a program meet at a block in the middle of the run. There are far fewer different
    halves than programs, so each is worked out once.
    """

    def __init__(self, ways: Ways, room: int, effort: Effort) -> None:
        """`room` is about how many bytes of answers each half may keep."""
        columns = len(ways.after)
        middle = columns // 2
        self.front = _HalfProgram(ways, range(middle), room, effort)
        self.back = _HalfProgram(ways, range(columns - 1, middle - 1, -1), room, effort)

    def flips(self, programs: Numbers, effort: Effort) -> Numbers:
        fewest = np.empty(len(programs), np.int16)
        step = min(20_000, 1 + 2 * _CELLS_AT_ONCE // self.front.width)
        for first in range(0, len(programs), step):
            batch = programs[first : first + step]
            costs = self.front.costs(batch, effort)
            costs += self.back.costs(batch, effort)
            fewest[first : first + step] = costs.min(axis=1)
            effort.tick(60 + len(batch) // 10 + costs.size // 2500)
        return fewest


def nearest_winner(tables: Tables, start: int, program: Program) -> Program:
    """The program fewest flips away that clears the level from this start, which must have one."""
    flips = flips_to_effect(tables.meanings)
    to_go = [np.where(tables.only(tables.target), 0, FAR).astype(np.uint8)]
    # Backwards, the flips that each block needs in the columns still to come; then forwards, the best code for each.
    for column in reversed(range(1, tables.columns)):
        by_effect = to_go[-1][tables.after[column].T] + flips[:, program[column], None]
        to_go.append(by_effect.min(axis=0, initial=FAR))
    codes = np.arange(1 << tables.switches)
    winner = []
    block = start
    for after, code, rest in zip(tables.after, program, reversed(to_go)):
        blocks = after[block, tables.effect_of]
        totals = np.bitwise_count(codes ^ code) + rest[blocks]
        winner.append(int(totals.argmin()))
        block = blocks[winner[-1]]
    return tuple(winner)
