"""What a game can say about play: the lens, hints, solutions in words, lessons, and what a move came to."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.canvas import FRAME, Box, Point
from arcgames.engine.state import PuzzleT, StateT


class MarkKind(Enum):
    """The ways to point something out."""

    LABEL = auto()  # text in the middle of the box
    CAPTION = auto()  # text under the box, where there is room
    RING = auto()
    TICK = auto()  # a cross if bad
    PATH = auto()  # an arrow through the points
    SHADE = auto()


class Mark(NamedTuple):
    """Something drawn over the scaled frame."""

    kind: MarkKind
    box: Box = FRAME
    text: str = ""
    points: Sequence[tuple[float, float]] = ()
    bad: bool = False


class Hint(NamedTuple):
    """One piece of help: a sentence, and what it points at."""

    text: str
    marks: list[Mark]


class Explainer(Generic[PuzzleT, StateT]):
    """Says only what is true of any game. A game overrides what it can say better."""

    def narrate(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> list[str]:
        """A solution in lines that a person can follow."""
        return [", ".join(map(str, moves))]

    def hints(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> list[Hint]:
        """Help towards the solution's first move, from the gentlest to the move itself."""
        return [Hint(f"It can be done in {len(moves)} more.", []), Hint(f"Next: {moves[0]}.", [])]

    def lens(self, puzzle: PuzzleT, state: StateT) -> list[Mark]:
        """Marks that show what the frame leaves unsaid."""
        return []

    def topics(self, puzzle: PuzzleT) -> set[str]:
        """The lessons of `assets/<game>/guide.yaml` that this puzzle brings up."""
        return set()

    def wasted(self, puzzle: PuzzleT, before: StateT, move: Move, after: StateT) -> bool:
        """Whether the move spent budget and did nothing else."""
        return before.with_left(after.left) == after

    def whereabouts(self, puzzle: PuzzleT, state: StateT, move: Move) -> Point | None:
        """The pixel that a heat map counts for a move that led to this state."""
        return (move.x, move.y) if move.action is CLICK else None

    def experiment(self, puzzle: PuzzleT, state: StateT, move: Move) -> StateT | None:
        """If the move puts an idea to the test: the state before it, made the same for all who test that idea."""
        return None

    def describe_experiment(self, puzzle: PuzzleT, state: StateT) -> tuple[str, str]:
        """What was tried, and what came of it."""
        return "", ""
