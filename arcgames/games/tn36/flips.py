"""Counting switches: the flips that are worth making, and the fewest that make a program clear the level.

Programs come many at a time, each packed into an integer with its first column in the lowest bits.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from arcgames.engine.search import Effort
from arcgames.games.tn36.instructions import EFFECT_OF
from arcgames.games.tn36.level import Program
from arcgames.games.tn36.tables import Array, Tables, effects_with

FAR = 100  # more than any program has switches, and two of them still fit in a byte
_CELLS_AT_ONCE = 500_000


def packed(program: Program, switches: int) -> int:
    return sum(code << switches * column for column, code in enumerate(program))


def unpacked(number: int, switches: int, columns: int) -> Program:
    return tuple(number >> switches * column & (1 << switches) - 1 for column in range(columns))


@lru_cache(8)
def flips_to_effect(switches: int) -> Array:
    """[effect, code]: the fewest flips that give the code that effect."""
    codes = np.arange(1 << switches)
    apart = np.bitwise_count(codes[:, None] ^ codes)
    meant = ([meaning is effect for meaning in EFFECT_OF[: len(codes)]] for effect in effects_with(switches))
    return np.array([apart[spellings].min(axis=0) for spellings in meant], np.uint8)


@lru_cache(512)
def worthwhile_flips(switches: int, idle: int) -> Array:
    """[code, flips]: whether no part of those flips has the same outcome as all of them.

    The rest could wait for a later run at no cost. `idle` has a bit for each effect that, where the block
    stands, does the same as nothing.
    """
    effects = effects_with(switches)
    codes = np.arange(1 << switches)
    bits = np.array([1 << effects.index(effect) for effect in EFFECT_OF[: len(codes)]])
    outcome = np.where(bits & idle, 1, bits)[codes[:, None] ^ codes]
    of_parts = np.zeros_like(outcome)
    for bit in range(switches):
        having = codes[codes >> bit & 1 == 1]
        of_parts[:, having] |= (of_parts | outcome)[:, having ^ 1 << bit]
    worthwhile: Array = outcome & of_parts == 0
    return worthwhile


class _Half:
    """For half a program, the fewest flips that join each block at the middle of a run to that half's end."""

    def __init__(self, tables: Tables, layers: list[Array], columns: range, room: int, effort: Effort) -> None:
        """`layers` has the blocks that matter at each edge of a column, and `columns` runs from the end inwards."""
        self.switches = tables.switches
        self.lowest = min(columns, default=0)
        self.columns = columns
        self.room = room
        inwards = columns.step > 0
        edges = [column + (not inwards) for column in (*columns, columns.stop)]
        self.outermost, self.width = int(layers[edges[0]].sum()), int(layers[edges[-1]].sum())
        self.links = []
        for column, (outer, inner) in zip(columns, pairwise(edges)):
            blocks = np.flatnonzero(layers[column])
            after = tables.after[column][blocks]
            before, effect = np.nonzero(layers[column + 1][after])
            later = (np.cumsum(layers[column + 1]) - 1)[after[before, effect]]
            nearer, further = (later, before) if inwards else (before, later)
            self.links.append(_padded(nearer, further, effect, int(layers[inner].sum()), int(layers[outer].sum())))
            effort.tick(100 + after.size // 10)
        self.widest = max([self.width, *(sources.shape[1] for sources, _ in self.links)])
        self._forget()

    def _forget(self) -> None:
        self.known = np.array([1 << 62])  # sorted, and ending with more than any half so that a search stays inside
        self.row_of = np.zeros(1, np.int32)
        self.rows = np.empty((0, self.width), np.uint8)

    def costs(self, programs: Array, effort: Effort) -> Array:
        """[program, middle block]"""
        if len(self.known) * self.width > self.room:
            self._forget()
        halves = programs >> self.switches * self.lowest & (1 << self.switches * len(self.columns)) - 1
        places = np.searchsorted(self.known, halves)
        unknown = distinct(halves[self.known[places] != halves])
        if len(unknown):
            self._learn(unknown, effort)
            places = np.searchsorted(self.known, halves)
        costs: Array = self.rows.take(self.row_of[places], axis=0)
        return costs

    def _learn(self, halves: Array, effort: Effort) -> None:
        step = 1 + _CELLS_AT_ONCE // self.widest
        rows = np.vstack([self._work_out(halves[at : at + step], effort) for at in range(0, len(halves), step)])
        used = len(self.known) - 1
        if used + len(rows) > len(self.rows):
            self.rows = np.vstack([self.rows[:used], np.empty((used // 2 + len(rows), self.width), np.uint8)])
        self.rows[used : used + len(rows)] = rows
        places = np.searchsorted(self.known, halves)
        self.row_of = np.insert(self.row_of, places, np.arange(used, used + len(rows)))
        self.known = np.insert(self.known, places, halves)

    def _work_out(self, halves: Array, effort: Effort) -> Array:
        costs = np.zeros((self.outermost, len(halves)), np.uint8)
        for column, (sources, effects) in zip(self.columns, self.links):
            codes = halves >> self.switches * (column - self.lowest) & (1 << self.switches) - 1
            flips = flips_to_effect(self.switches).take(codes, axis=1)
            outer = np.vstack([costs, np.full(len(halves), FAR, np.uint8)])
            costs = np.full((sources.shape[1], len(halves)), FAR, np.uint8)
            for source, effect in zip(sources, effects):
                np.minimum(costs, outer.take(source, axis=0) + flips.take(effect, axis=0), out=costs)
            effort.tick(len(sources) * (8 + costs.size // 2500))
        return costs.T


def distinct(values: Array) -> Array:
    """np.unique, without the masked-array module that it imports."""
    values = np.sort(values)
    kept: Array = values[np.diff(values, prepend=-1) != 0]
    return kept


def _padded(inner: Array, outer: Array, effect: Array, inners: int, outers: int) -> tuple[Array, Array]:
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

    def __init__(self, tables: Tables, starts: Array, ends: Array, room: int, effort: Effort) -> None:
        """`room` is about how many bytes of answers each half may keep."""
        layers = [reached & leading for reached, leading in zip(tables.forward(starts), tables.backward(ends))]
        middle = tables.columns // 2
        self.front = _Half(tables, layers, range(middle), room, effort)
        self.back = _Half(tables, layers, range(tables.columns - 1, middle - 1, -1), room, effort)

    def flips(self, programs: Array, effort: Effort) -> Array:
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
    flips = flips_to_effect(tables.switches)
    to_go = [np.where(tables.only(tables.target), 0, FAR).astype(np.uint8)]
    for after, code in zip(tables.after[:0:-1], program[:0:-1]):
        to_go.append((to_go[-1][after.T] + flips[:, code, None]).min(axis=0, initial=FAR))
    codes = np.arange(1 << tables.switches)
    winner = []
    block = start
    for after, code, rest in zip(tables.after, program, reversed(to_go)):
        blocks = after[block, tables.effect_of]
        winner.append(int((np.bitwise_count(codes ^ code) + rest[blocks]).argmin()))
        block = blocks[winner[-1]]
    return tuple(winner)
