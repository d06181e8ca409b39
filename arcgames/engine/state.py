"""What the engine needs of a game's state."""

from typing import Protocol, Self, TypeVar


class State(Protocol):
    """An immutable value that compares and hashes by content, such as a NamedTuple or a frozen dataclass."""

    @property
    def left(self) -> int:
        """Actions left in the budget."""

    @property
    def cleared(self) -> bool: ...

    def with_left(self, left: int) -> Self:
        """The same state with another budget. Solvers use it to look past the budget's end."""

    def __hash__(self) -> int: ...


PuzzleT = TypeVar("PuzzleT")
StateT = TypeVar("StateT", bound=State)
