"""What a game can say about play: the lens, hints, solutions in words, lessons, notes, and what a move came to."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple

from arcgames.engine.actions import CLICK, Move, PuzzleT, StateT
from arcgames.engine.canvas import FRAME, Box, Canvas, Point, Runs

Spot = tuple[float, float]  # a thing's middle, from (0, 0) at the board's top left to (1, 1)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_SIDE = 0.4  # how much of the board counts as each of its sides


class MarkKind(Enum):
    """The ways to point something out."""

    LABEL = auto()  # text in the middle of the box
    CAPTION = auto()  # a word or two under the box
    RING = auto()
    TICK = auto()  # a cross if bad
    PATH = auto()  # an arrow through the points
    SHADE = auto()
    OUTLINE = auto()  # a line round the pixels
    GHOST = auto()  # the pixels of something that is not there yet
    TAG = auto()  # a letter at the corner of the box, for a hint to name it by


class Mark(NamedTuple):
    """Something drawn over the scaled frame."""

    kind: MarkKind
    box: Box = FRAME
    text: str = ""
    points: Sequence[tuple[float, float]] = ()
    bad: bool = False
    pixels: Sequence[Point] = ()
    colour: int = 0  # a ghost's, from the palette


class Hint(NamedTuple):
    """One piece of help: a sentence, and what it points at."""

    text: str
    marks: Sequence[Mark] = ()


class Rung(Enum):
    """The hints for a position, from the gentlest. The values are their names on screen."""

    IDEA = "Idea"  # what the rest of the level turns on
    PLAN = "Plan"  # what the next part of the solution is for
    GHOST = "Ghost"  # how that part ends
    ACTION = "Move"


class Ladder(NamedTuple):
    """The hints towards the next part of a solution, such as one piece's journey."""

    goal: Hashable  # the same from every position on the way to that part's end
    hints: dict[Rung, Hint]  # in the order of the rungs; a game may leave some out


class Picture(NamedTuple):
    """Part of a frame."""

    canvas: Canvas
    box: Box


class Note(NamedTuple):
    """A notebook's entry: a pattern that the player has seen at work, and what it did."""

    name: str
    pattern: Picture
    idle: bool  # it did nothing


class Stray(NamedTuple):
    """Something that has left the board, where the frame may not show it."""

    at: tuple[float, float]  # in the frame's pixels, though it may lie beyond them
    way: Point  # the side that it left by, as a step
    words: str


class Explainer(Generic[PuzzleT, StateT]):
    """Says only what is true of any game. A game overrides what it can say better."""

    has_notebook = False  # if so, it has `patterns_seen` and `note`
    lens_key = ""  # what the lens's marks mean

    def narrate(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> list[str]:
        """A solution in lines that a person can follow."""
        return [", ".join(map(str, moves))]

    def hints(self, puzzle: PuzzleT, state: StateT, moves: Sequence[Move]) -> Ladder:
        """Help along a solution. Whatever a hint speaks of, it points at, so that none depends on seeing colour."""
        idea, action = Hint(f"It can be done in {len(moves)} more."), Hint(f"Next: {moves[0]}.")
        return Ladder(None, {Rung.IDEA: idea, Rung.ACTION: action})

    def lessons_in_hand(self, puzzle: PuzzleT, state: StateT) -> set[int]:
        """Those of the workshop's lessons that the player has set up here, whether or not they were shown."""
        return set()

    def patterns_seen(self, puzzle: PuzzleT, state: StateT, move: Move) -> set[int]:
        """The patterns whose work a player sees by making this move."""
        return set()

    def note(self, pattern: int) -> Note:
        raise NotImplementedError

    def lens(self, puzzle: PuzzleT, state: StateT) -> list[Mark]:
        """Marks that show what the frame leaves unsaid."""
        return []

    def strays(self, puzzle: PuzzleT, state: StateT, move: Move) -> Sequence[Stray | None]:
        """For each frame of the move."""
        return ()

    def topics(self, puzzle: PuzzleT) -> set[str]:
        """The lessons of `assets/<game>/guide.yaml` that this puzzle brings up."""
        return set()

    def wasted(self, puzzle: PuzzleT, before: StateT, move: Move, after: StateT) -> bool:
        """Whether the move spent budget and did nothing else."""
        return before.with_left(after.left) == after

    def earlier_look(self, puzzle: PuzzleT) -> Runs:
        """The parts of the level that earlier releases drew otherwise, as their exports store them."""
        return ()

    def whereabouts(self, puzzle: PuzzleT, state: StateT, move: Move) -> Point | None:
        """The pixel that a heat map counts for a move that led to this state."""
        return (move.x, move.y) if move.action is CLICK else None

    def gist(self, puzzle: PuzzleT, state: StateT, move: Move) -> Hashable:
        """Moves of one gist have the same waste, whereabouts, experiment and feats, so a report asks about only one.

        None for a move that may have no equal.
        """
        return None

    def experiment(self, puzzle: PuzzleT, state: StateT, move: Move) -> StateT | None:
        """If the move puts an idea to the test: the state before it, made the same for all who test that idea."""
        return None

    def describe_experiment(self, puzzle: PuzzleT, state: StateT) -> tuple[str, str]:
        """What was tried, and what came of it."""
        return "", ""


def names_of(things: Sequence[tuple[str, Spot]]) -> list[str]:
    """From each kind and spot: "the red pad" if there is one, and "the red pad at the left" if there are more."""
    return [_name(things, index) for index in range(len(things))]


def _name(things: Sequence[tuple[str, Spot]], index: int) -> str:
    kind, spot = things[index]
    alike = {number: place for number, (other, place) in enumerate(things) if other == kind}
    if len(alike) == 1:
        return f"the {kind}"
    near = [number for number, place in alike.items() if _region(place) == _region(spot)]
    if len(near) == 1:
        return f"the {kind} {_region(spot)}"
    in_reading_order = sorted(near, key=lambda number: alike[number][::-1])
    rank = in_reading_order.index(index)
    if len(near) == 2:
        (x, y), (other_x, other_y) = spot, alike[in_reading_order[1 - rank]]
        if abs(x - other_x) > abs(y - other_y):
            return f"the {'left' if x < other_x else 'right'}-hand {kind} {_region(spot)}"
        return f"the {('upper', 'lower')[rank]} {kind} {_region(spot)}"
    if rank < len(_ORDINALS):
        return f"the {_ORDINALS[rank]} {kind} {_region(spot)}"
    return f"{kind} {rank + 1} {_region(spot)}"


def _region(spot: Spot) -> str:
    x, y = spot
    across = "left" if x < _SIDE else "right" if x > 1 - _SIDE else ""
    down = "top" if y < _SIDE else "bottom" if y > 1 - _SIDE else ""
    return "at the " + f"{down} {across}".strip() if across or down else "in the middle"
