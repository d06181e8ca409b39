"""What an idea draws on: a board, and the route that the block is walked along, run by run."""

from collections.abc import Iterable
from copy import copy
from itertools import product
from random import Random

from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECT_OF, EFFECTS, NOTCHES, code_of
from arcgames.games.tn36.layout import DEMO_SQUARES
from arcgames.games.tn36.level import FLOOR, SAVE, WALL, Block, Program, Terrain

SIDE = DEMO_SQUARES  # the largest board that fits beside demos
_MOVES = {(effect.dx, effect.dy) for effect in EFFECTS}


class Misfit(Exception):
    """The sketch has not worked out. Another is quickly drawn, so an idea need not plan ahead."""


def need(condition: object) -> None:
    if not condition:
        raise Misfit


def on_board(x: int, y: int) -> bool:
    return 0 <= x < SIDE and 0 <= y < SIDE


class Sketch:
    """A level in the making. An idea measures by `across` and `ahead`, so that it comes out mirrored at random."""

    def __init__(self, random: Random, columns: int) -> None:
        self.random, self.columns = random, columns
        self.across, self.ahead = random.choice((-1, 1)), random.choice((-1, 1))  # a step in x, and one in y
        row = random.choice((0, 1, 1, 2, 2, 2, 3))
        self.x, self.y = random.randrange(SIDE), row if self.ahead > 0 else SIDE - 1 - row
        self.start = Block(self.x, self.y, 1, random.randrange(len(NOTCHES)), palette.YELLOW)
        self.marks: dict[Point, str] = {}
        self.runs: list[list[str]] = [[]]
        self.preset: list[str] = []
        self.stops = [self.start.square]

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin.marks, twin.runs, twin.stops = dict(self.marks), [list(run) for run in self.runs], list(self.stops)
        return twin

    def do(self, instruction: str) -> None:
        """Adds it to the run, and moves the block as if nothing were in the way."""
        need(len(self.runs[-1]) < self.columns)
        self.runs[-1].append(instruction)
        effect = EFFECT_OF[code_of(instruction)]
        self.x, self.y = self.x + effect.dx, self.y + effect.dy

    def go_across(self, squares: int) -> None:
        way = "right" if squares * self.across > 0 else "left"
        strides, steps = divmod(abs(squares), 2)
        for instruction in [f"{way} 2"] * strides + [way] * steps:
            self.do(instruction)

    def go_ahead(self, squares: int) -> None:
        for _ in range(abs(squares)):
            self.do("down" if squares * self.ahead > 0 else "up")

    def come_back(self) -> None:
        """Against `across`, by any distance that the run has room for."""
        room = self.columns - len(self.runs[-1])
        self.go_across(-self.random.randint(1, 4 if room > 1 else 2))

    def a_few(self) -> int:
        """A random length for a leg of the walk: 1, or more if runs are long."""
        return self.random.randint(1, 2) if self.columns > 4 else 1

    def square(self, across: int, ahead: int) -> Point:
        """The square that far from where the block is now."""
        return self.x + across * self.across, self.y + ahead * self.ahead

    def put(self, mark: str, squares: Iterable[Point]) -> None:
        """Squares off the board are left out."""
        for square in squares:
            if on_board(*square):
                need(square not in self.stops and self.marks.setdefault(square, mark) == mark)

    def wall(self, across: Iterable[int], ahead: Iterable[int]) -> None:
        """On each of those columns and rows, counted from the block."""
        rows = list(ahead)
        self.put(WALL, [self.square(column, row) for column in across for row in rows])

    def emitter(self, across: int, ahead: int) -> None:
        """It fires the way that `across` counts."""
        self.put(">" if self.across > 0 else "<", [self.square(across, ahead)])

    def stop(self) -> None:
        """Ends the run where the block is."""
        here = self.x, self.y
        need(on_board(*here) and here not in self.stops and here not in self.marks)
        self.stops.append(here)
        walls = self._walls()
        # Walls may meet, but not run together into a lump.
        need(not any(walls.issuperset(product((x, x + 1, x + 2), (y, y + 1))) for x, y in walls))
        self.target()

    def moves_between(self, start: Point, end: Point) -> int:
        """The fewest that take a small block round the walls, or one more than a run holds."""
        walls = self._walls()
        reached = {start}
        for moves in range(1, self.columns + 1):
            reached = {(x + dx, y + dy) for x, y in reached for dx, dy in _MOVES} - walls
            if end in reached:
                return moves
        return self.columns + 1

    def save(self) -> None:
        """Begins another run, from a save square where the last one stopped."""
        self.marks[self.x, self.y] = SAVE
        self.runs.append([])
        self.across = self.random.choice((-1, 1))
        if self.random.random() < 0.25:
            self.ahead = -self.ahead

    def _walls(self) -> set[Point]:
        return {square for square, mark in self.marks.items() if mark == WALL}

    def terrain(self) -> Terrain:
        return Terrain(tuple("".join(self.marks.get((x, y), FLOOR) for x in range(SIDE)) for y in range(SIDE)))

    def program(self, instructions: list[str]) -> Program:
        return (*map(code_of, instructions), *[0] * (self.columns - len(instructions)))

    def target(self) -> Block:
        """Where the real rules take the block, provided that no idea has got in the way of another."""
        terrain, block = self.terrain(), self.start
        for instructions, stop in zip(self.runs, self.stops[1:], strict=True):
            need(block is self.start or rules.is_saved(terrain, block))
            block, broken, _ = rules.run(terrain, block, self.program(instructions))[-1]
            need(block.square == stop and not broken)
        for end in self.start, block:
            need(on_board(end.x + end.size - 1, end.y + end.size - 1) and not end.meets(frozenset(self.marks)))
        need(not block.meets(frozenset([self.start.square])) and not self.start.meets(frozenset([block.square])))
        return block
