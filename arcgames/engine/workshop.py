"""What a game gives a designer: a solver, checks, a generator and the editor's tools."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple

from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.search import Effort, Solver, breadth_first
from arcgames.engine.state import PuzzleT, StateT

if TYPE_CHECKING:
    from random import Random

    from arcgames.engine.game import Game
    from arcgames.engine.toolbox import Toolbox


class Mechanic(NamedTuple):
    """Part of a level that `check` takes away to see whether it matters."""

    name: str
    where: Where
    without: Data
    obstacle: bool = False  # it matters if it changes the shortest count; a tool must be needed outright
    things: Sequence[Where] = ()  # what the editor rings, if not all that lies under `where`


class Remark(NamedTuple):
    """An error or a warning for the designer, and the part of the level that it is about."""

    text: str
    where: Where = ()
    things: Sequence[Where] = ()


class Candidate(NamedTuple):
    """A generator's level before it is checked."""

    data: Data
    suitable: range  # the shortest counts that would suit the difficulty


class Workshop(Generic[PuzzleT, StateT]):
    """Solves by plain search, and has no checks, generator or editor. A game overrides what it has."""

    toolbox: "Toolbox | None" = None

    def __init__(self, game: "Game[PuzzleT, StateT]") -> None:
        self.game = game

    def solver(self, puzzle: PuzzleT) -> Solver[StateT]:
        return partial(breadth_first, self.game, puzzle)

    def solved_at_start(self, puzzle: PuzzleT) -> bool:
        return False

    def mechanics(self, data: Data) -> list[Mechanic]:
        return []

    def remarks(self, puzzle: PuzzleT, solver: Solver[StateT], effort: Effort) -> list[Remark]:
        """Warnings. The solver is this puzzle's, with whatever tables it has made."""
        return []

    def invent(self, random: "Random", difficulty: int) -> Candidate | None:
        return None
