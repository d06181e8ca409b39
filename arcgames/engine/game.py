"""What a game gives the engine.

A puzzle is the fixed part of a level and a state the part that changes. Both are immutable, and the
rules and the drawing are pure functions of them. Only the abstract methods are needed to play, save,
replay and export; the rest add the lens, a quick solver, the editor and the generator.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from arcgames.engine.actions import CLICK, Action, Move
from arcgames.engine.canvas import FRAME, Box, Canvas, Point
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import Where
from arcgames.engine.fields import Field
from arcgames.engine.search import Effort, Solver, breadth_first

if TYPE_CHECKING:
    from random import Random

    from arcgames.engine.vocabulary import Vocabulary


class State(Protocol):
    @property
    def left(self) -> int:
        """Actions left in the budget."""

    @property
    def cleared(self) -> bool: ...

    def _replace(self, *, left: int) -> "State": ...


class Mark(NamedTuple):
    """Something drawn over the scaled frame: a "label", "caption", "ring", "tick", "path" or "shade"."""

    kind: str
    box: Box = FRAME
    text: str = ""
    points: Sequence[tuple[float, float]] = ()
    bad: bool = False


class Mechanic(NamedTuple):
    """Part of a level that `check` takes away to see whether it matters."""

    name: str
    where: Where
    without: Data
    obstacle: bool = False  # it matters if it changes the shortest count; a tool must be needed outright
    things: Sequence[Where] = ()  # what the editor rings, if not all that lies under `where`


class Remark(NamedTuple):
    text: str
    where: Where = ()
    things: Sequence[Where] = ()


PuzzleT = TypeVar("PuzzleT")
StateT = TypeVar("StateT")


class Game(ABC, Generic[PuzzleT, StateT]):
    name: ClassVar[str]
    actions: ClassVar[frozenset[Action]]
    frame_rate: ClassVar[int]
    fields: ClassVar[dict[str, Field]]
    same_rules_as: ClassVar[tuple[str, ...]] = ()  # other official versions whose recordings replay exactly
    budget_unit: ClassVar[str] = "action"

    @abstractmethod
    def build(self, data: Data, document: Document) -> PuzzleT:
        """Check what the fields mean, call `document.raise_problems()`, and make the puzzle."""

    @abstractmethod
    def start(self, puzzle: PuzzleT) -> StateT: ...

    @abstractmethod
    def step(self, puzzle: PuzzleT, state: StateT, move: Move) -> StateT: ...

    @abstractmethod
    def draw(self, puzzle: PuzzleT, state: StateT) -> Canvas: ...

    def animate(self, puzzle: PuzzleT, before: StateT, move: Move, after: StateT) -> list[Canvas]:
        return [self.draw(puzzle, after)]

    def hotspots(self, puzzle: PuzzleT) -> Sequence[Box]:
        """The boxes in which a click does something."""
        return ()

    def moves(self, puzzle: PuzzleT) -> list[Move]:
        """One move for each different thing that a player can do, RESET apart."""
        moves = [Move(action) for action in sorted(self.actions) if action is not CLICK]
        if CLICK in self.actions:
            spots = self.hotspots(puzzle)
            nothing = next(point for point in FRAME.points() if not any(spot.holds(*point) for spot in spots))
            moves += [Move(CLICK, *point) for point in (*(spot.middle for spot in spots), nothing)]
        return moves

    def wasted(self, puzzle: PuzzleT, before: StateT, move: Move, after: StateT) -> bool:
        """Whether the move spent budget and did nothing else."""
        return bool(before._replace(left=0) == after._replace(left=0))  # type: ignore[attr-defined]

    def whereabouts(self, puzzle: PuzzleT, state: StateT, move: Move) -> Point | None:
        """The pixel that a heat map counts for a move that led to this state."""
        return (move.x, move.y) if move.action is CLICK else None

    def solver(self, puzzle: PuzzleT) -> Solver:
        return lambda state, effort: breadth_first(self, puzzle, state, effort)

    def solved_at_start(self, puzzle: PuzzleT) -> bool:
        return False

    def narrate(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> list[str]:
        """A solution in lines that a person can follow."""
        return [", ".join(map(str, moves))]

    def hints(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> list[tuple[str, list[Mark]]]:
        """A nudge towards the solution's first move, then the move itself."""
        return [(f"It can be done in {len(moves)} more.", []), (f"Next: {moves[0]}.", [])]

    def lens(self, puzzle: PuzzleT, state: StateT) -> list[Mark]:
        return []

    def topics(self, puzzle: PuzzleT) -> set[str]:
        """The lessons of `assets/<name>/guide.yaml` that this puzzle brings up."""
        return set()

    def mechanics(self, data: Data) -> list[Mechanic]:
        return []

    def remarks(self, puzzle: PuzzleT, solver: Solver, effort: Effort) -> list[Remark]:
        """Warnings for the designer."""
        return []

    def vocabulary(self) -> "Vocabulary | None":
        return None

    def invent(self, random: "Random", difficulty: int) -> tuple[Data, range] | None:
        """A candidate level, and the shortest counts that would suit the difficulty."""
        return None
