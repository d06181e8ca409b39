"""What a game gives the engine.

A puzzle is the fixed part of a level and a state the part that changes. Both are immutable, and the
rules and the drawing are pure functions of them. The four abstract methods are enough to play, save,
replay, export, solve and report. An `Explainer` and a `Workshop` of the game's own add the rest.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic

from arcgames.engine.actions import CLICK, Action, Move, PuzzleT, StateT
from arcgames.engine.canvas import FRAME, Box, Canvas
from arcgames.engine.document import Data, Document
from arcgames.engine.explainer import Explainer
from arcgames.engine.fields import Field
from arcgames.engine.workshop import Workshop


class Game(ABC, Generic[PuzzleT, StateT]):
    """One game's level format, rules and drawing."""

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
            moves += [Move(CLICK, *spot.middle) for spot in spots]
            idle_pixels = (point for point in FRAME.points() if not any(spot.holds(*point) for spot in spots))
            if idle := next(idle_pixels, None):
                moves.append(Move(CLICK, *idle))
        return moves

    # A game that has its own imports it inside the property, so that launch does not pay for it.

    @cached_property
    def explainer(self) -> Explainer[PuzzleT, StateT]:
        return Explainer()

    @cached_property
    def workshop(self) -> Workshop[PuzzleT, StateT]:
        return Workshop(self)


# Which game it is, only a file can say. Shared code hands a game nothing but its own puzzles and states.
AnyGame = Game[Any, Any]
