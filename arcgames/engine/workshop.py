"""What a game gives a designer: a solver, checks, a generator and the editor's tools."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcgames.engine.actions import Action, Move, PuzzleT, StateT, read_moves, write_moves
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.explainer import Mark
from arcgames.engine.search import Effort, Solver, breadth_first

if TYPE_CHECKING:
    from random import Random

    from arcgames.engine.game import Game
    from arcgames.engine.toolbox import Toolbox

# Plays so many attempts side by side, and says which cleared the level. Each array is a turn: an index into
# `Game.moves` for every attempt.
BulkPlay = Callable[[int, Iterable["NDArray[np.intp]"], Effort], "NDArray[np.bool_]"]
Lessons = frozenset[int]  # patterns whose effect a player could have seen, numbered as in the game's notebook

DIFFICULTIES = range(1, 6)  # of generated levels


class Mechanic(NamedTuple):
    """Part of a level that `check` takes away to see whether it matters."""

    name: str
    where: Where
    things: Sequence[Where]
    obstacle: bool = False  # it matters if it changes the shortest count; a tool must be needed outright


class Part(NamedTuple):
    """One thing that `check` takes out alone, and that a designer may mark as a decoy."""

    label: str  # as in "pads[2]"
    name: str  # as in "the red pad at the left"
    where: Where
    things: Sequence[Where]  # what it is made of, as the editor knows them
    decoy: bool
    toggled: Data  # the level with the decoy mark put on, or taken off
    marking: str  # how to mark it in the file
    passed_by: Action | None = None  # the action that a player spends on it even if it is of no use
    only_helps: bool = False  # taking it out can make no route shorter


class Use(NamedTuple):
    """Something that a route does. Both texts follow "the shorter route", and an empty one is not worth saying."""

    key: Hashable
    if_skipped: str = ""
    if_added: str = ""
    things: Sequence[Where] = ()
    within: Hashable = None  # the key of a wider use. If that is skipped too, this one goes without saying
    did: str = ""  # for a playtest's report. It follows a player's name, or "never"


class Unshown(NamedTuple):
    """A pattern that a route uses, and that the player has not seen at work."""

    name: str
    new: bool  # no pattern that was shown does the same


class Remark(NamedTuple):
    """An error or a warning for the designer, and the part of the level that it is about."""

    text: str
    where: Where = ()
    things: Sequence[Where] = ()


class Candidate(NamedTuple):
    """A generator's level before it is checked."""

    data: Data  # with a `solution` that is the shortest with what the level shows
    ideas: Sequence[str]  # what it is built on, the main one first
    most_decoys: int = 0  # parts that may turn out to be there only for the look of the board


class Misfit(Exception):
    """A generator's random choices so far leave no way to go on. It starts again, so it need not plan ahead."""


def need(condition: object) -> None:
    if not condition:
        raise Misfit


def tries(work_to_sketch: int, work_to_solve: int, on_tick: Callable[[], None]) -> Iterator[tuple[Effort, float]]:
    """For each of a generator's tries, the effort that its solver may take, and the work spent on those before."""
    spent = 0.0
    while True:
        on_tick()
        effort = Effort(float("inf"), work_to_solve, on_tick)
        yield effort, spent
        spent += work_to_sketch + work_to_solve - effort.work_left


class Workshop(Generic[PuzzleT, StateT]):
    """Solves by plain search, and has no checks, generator or editor. A game overrides what it has."""

    toolbox: "Toolbox | None" = None

    def __init__(self, game: "Game[PuzzleT, StateT]") -> None:
        self.game = game

    def solver(self, puzzle: PuzzleT, lessons: Lessons | None = None) -> Solver[StateT]:
        """Given lessons, it keeps to them."""
        return partial(breadth_first, self.game, puzzle)

    def route_within(
        self, puzzle: PuzzleT, most: int, effort: Effort, lessons: Lessons | None = None
    ) -> tuple[Move, ...] | None:
        """The shortest route, if it has at most so many moves."""
        moves = self.solver(puzzle, lessons)(self.game.start(puzzle), effort).moves
        return moves if moves and len(moves) <= most else None

    def solved_at_start(self, puzzle: PuzzleT) -> bool:
        return False

    def mechanics(self, data: Data) -> list[Mechanic]:
        return []

    def parts(self, data: Data) -> list[Part]:
        return []

    def without(self, data: Data, things: Collection[Where]) -> Data:
        """The level with these things of its parts taken out."""
        return data

    def read_solution(self, puzzle: PuzzleT, text: str) -> list[Move]:
        """Raises InputError."""
        return read_moves(text, self.game.actions)

    def write_solution(self, puzzle: PuzzleT, moves: Sequence[Move]) -> str:
        """Moves from the level's start, in the form that `read_solution` reads."""
        return write_moves(moves)

    def uses(self, puzzle: PuzzleT, moves: Sequence[Move]) -> list[Use]:
        return []

    def steps(self, puzzle: PuzzleT, moves: Sequence[Move]) -> list[Use]:
        """What a player has to find, in order, to follow this route."""
        return self.uses(puzzle, moves)

    def feats(self, puzzle: PuzzleT, before: StateT, move: Move, after: StateT) -> Iterable[Hashable]:
        """The keys of the steps that a move takes, even if it comes to nothing."""
        return ()

    def trail(self, puzzle: PuzzleT, moves: Sequence[Move]) -> list[Mark]:
        """A route, to be drawn over the level's opening."""
        return []

    def lessons(self, puzzle: PuzzleT) -> Lessons | None:
        """What a player of this level can see at work. None in a game that hides nothing."""
        return None

    def unshown(self, puzzle: PuzzleT, moves: Sequence[Move], shown: Lessons) -> list[Unshown]:
        """What a route uses beyond these lessons."""
        return []

    def bulk_play(self, puzzle: PuzzleT, effort: Effort) -> BulkPlay:

        return partial(play_plainly, self.game, puzzle)

    def remarks(self, puzzle: PuzzleT, solver: Solver[StateT], effort: Effort) -> list[Remark]:
        """Warnings. The solver is this puzzle's, with whatever tables it has made."""
        return []

    def invent(self, random: "Random", seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
        """Candidates without end, on ideas that the seed settles. `on_tick` may raise Exhausted to stop the work."""
        return iter(())


def play_plainly(
    game: "Game[PuzzleT, StateT]", puzzle: PuzzleT, attempts: int, turns: Iterable[NDArray[np.intp]], effort: Effort
) -> NDArray[np.bool_]:
    moves = game.moves(puzzle)

    @lru_cache(10_000)
    def step(state: StateT, move: int) -> StateT:
        return state if state.cleared else game.step(puzzle, state, moves[move])

    states = [game.start(puzzle)] * attempts
    for turn in turns:
        effort.tick(attempts)
        states = list(map(step, states, turn.tolist()))
    return np.array([state.cleared for state in states])
