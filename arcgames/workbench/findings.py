"""What the checks are told of a level, and what they find."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.level import Level
from arcgames.engine.search import Effort
from arcgames.engine.verdict import Route, Verdict, uses_by_key
from arcgames.engine.workshop import Lessons, Part, Remark
from arcgames.workbench.luck import Luck


class Bypass(NamedTuple):
    """A shorter route that misses the idea of the intended one."""

    intended: Route
    shorter: Route
    skips: list[str]  # each follows "the shorter route", as "never touches the red pad" does
    things: list[Where]


def with_solution(level: Level, moves: Sequence[Move]) -> Data:
    """The level's data with these moves, from the last RESET on, as its solution. No moves remove it."""
    start = max((number for number, move in enumerate(moves, 1) if move.action is RESET), default=0)
    return level.data | {"solution": level.game.workshop.write_solution(level.puzzle, moves[start:])}


def find_bypass(level: Level, intended: Route, other: Route) -> Bypass | None:
    """None if the other route is no shorter, or is the same idea with fewer wasted moves."""
    if not 0 < len(other) < len(intended):
        return None
    meant, done = uses_by_key(level, intended), uses_by_key(level, other)
    new = {key: use for key, use in done.items() if use.if_added and key not in meant}
    added = [use for use in new.values() if use.within not in new]
    skipped = {key: use for key, use in meant.items() if use.if_skipped and key not in done}
    named = [use for use in skipped.values() if use.within not in skipped]
    if not added and not named:
        return None
    skips = [*(use.if_added for use in added), *(use.if_skipped for use in named)]
    things = [thing for use in (*added, *named) for thing in use.things]
    return Bypass(intended, other, list(dict.fromkeys(skips)), list(dict.fromkeys(things)))


class Context(NamedTuple):
    """What a level's pack adds to it. The default is a level on its own."""

    earlier: Sequence[Level] = ()
    first: bool = True  # a pack's first level may be cleared by luck
    baseline: int | None = None
    editing: bool = False  # in the editor, a baseline below the shortest count is an error


ALONE = Context()
BASELINE_PLACE = ("human",)  # the `where` of a remark on the baseline, which is in the pack's file


class Taught(NamedTuple):
    """The shortest route that keeps to what the player has been shown."""

    route: Route | None  # None if there is no way
    lessons: Lessons
    secret: bool = False  # what was never shown saves a few actions, and no more


class Review(NamedTuple):
    """All that the checks have found in one level so far. What is None has not been found, or does not apply."""

    verdict: Verdict
    errors: list[Remark]
    warnings: list[Remark]
    intended: Route | None = None
    bypass: Bypass | None = None
    taught: Taught | None = None
    luck: Luck | None = None
    unneeded: tuple[Part, ...] = ()  # apart from decoys, and from what the level's idea uses
    pending: int = 0  # the checks that are under way or to come
    unfinished: tuple["Check", ...] = ()  # the effort ran out in these

    @property
    def fair_route(self) -> Route:
        """The shortest that keeps to what has been shown or, failing that, the shortest of all."""
        return self.taught.route if self.taught and self.taught.route else self.verdict.moves

    def is_proved(self, level: Level) -> bool:
        """Whether there is a shortest route to compare others with."""
        proved = self.verdict.moves and self.verdict.needs
        return bool(proved) and not level.game.workshop.solved_at_start(level.puzzle)

    def warned(self, *remarks: Remark) -> "Review":
        return self._replace(warnings=[*self.warnings, *remarks])

    def failed(self, remark: Remark) -> "Review":
        return self._replace(errors=[*self.errors, remark])


Check = Callable[[Level, Context, Review, Effort], Iterator[Review]]  # yields the review with each thing that it adds
