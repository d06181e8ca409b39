"""A report's figures, each with the moments of play behind it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import attrgetter
from statistics import fmean, median_high, quantiles
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.canvas import Point
from arcgames.playtests.report.gathering import Sight
from arcgames.playtests.report.stays import Ending, Outcome

FEW = 5  # a figure that rests on fewer plays than this is only a sign


class Moment(NamedTuple):
    """A place in a play. The viewer shows it as `open_replay(file).steps[step]`."""

    file: File
    step: int
    tester: str
    level: int  # its number in that play
    actions: int  # made on the level by then
    seconds: float | None  # spent on the level; for a pause, its length
    stars: int | None = None
    comment: str = ""


def moment_of(sight: Sight, actions: int | None = None, seconds: float | None = None) -> Moment:
    """After so many actions of a stay, or else at its end."""
    stay = sight.stay
    if actions is None:
        actions, seconds = stay.actions, stay.seconds
    name = sight.tester.name
    return Moment(stay.file, stay.opened + actions, name, stay.index + 1, actions, seconds, stay.stars, stay.comment)


class Spread(NamedTuple):
    """The median of some values, and the quartiles between which their middle half lies."""

    low: float
    median: float
    high: float
    plays: int  # that it rests on


def spread_of(values: Sequence[float]) -> Spread | None:
    if not values:
        return None
    low, median, high = quantiles(values, method="inclusive") if len(values) > 1 else [values[0]] * 3
    return Spread(low, median, high, len(values))


@dataclass(frozen=True)
class Events:
    """Moves of one kind. There can be very many, so their moments are found only when they are asked for."""

    count: int
    sights: Sequence[Sight]
    counts: Callable[[Outcome], bool]

    def moments(self) -> Iterator[Moment]:
        for sight in self.sights:
            for actions, outcome in enumerate(sight.stay.outcomes, 1):
                if outcome and self.counts(outcome):
                    yield moment_of(sight, actions)


@dataclass
class Figures:
    """What is said of some stays: those on one level, or those of one tester. A list's length is its figure."""

    sights: list[Sight]

    def _ends(self, *endings: Ending, helped: bool | None = None) -> list[Moment]:
        ended = (sight for sight in self.sights if sight.stay.ending in endings)
        return [moment_of(sight) for sight in ended if helped in (None, sight.stay.helped)]

    @cached_property
    def reached(self) -> list[Moment]:
        return [moment_of(sight, 0) for sight in self.sights]

    @cached_property
    def cleared(self) -> list[Moment]:
        """Without help."""
        return self._ends(Ending.CLEARED, helped=False)

    @cached_property
    def cleared_with_help(self) -> list[Moment]:
        return self._ends(Ending.CLEARED, helped=True)

    @cached_property
    def helped(self) -> list[Moment]:
        """Stays with help, however they ended."""
        return self._ends(*Ending, helped=True)

    @cached_property
    def gave_up(self) -> list[Moment]:
        """Also where another program's recording stops."""
        return self._ends(Ending.GAVE_UP, Ending.STOPPED)

    @cached_property
    def unfinished(self) -> list[Moment]:
        return self._ends(Ending.UNFINISHED)

    @cached_property
    def pauses(self) -> list[Moment]:
        """The longest first, each at the board that was being looked at."""
        pauses = (moment_of(sight, *pause) for sight in self.sights for pause in sight.stay.pauses)
        return sorted(pauses, key=attrgetter("seconds"), reverse=True)

    @cached_property
    def ratings(self) -> list[Moment]:
        return [moment_of(sight) for sight in self.sights if sight.stay.stars]

    @cached_property
    def comments(self) -> list[Moment]:
        return [moment_of(sight) for sight in self.sights if sight.stay.comment]

    @property
    def stars(self) -> float | None:
        """The mean rating."""
        return fmean(moment.stars or 0 for moment in self.ratings) if self.ratings else None

    @cached_property
    def actions(self) -> Spread | None:
        """Of the clears without help."""
        return spread_of([clear.actions for clear in self.cleared])

    @cached_property
    def seconds(self) -> Spread | None:
        """Of the clears without help that were timed."""
        return spread_of([clear.seconds for clear in self.cleared if clear.seconds is not None])

    @cached_property
    def gave_up_after(self) -> Spread | None:
        """In actions."""
        return spread_of([moment.actions for moment in self.gave_up])

    @property
    def first_clears(self) -> list[Moment]:
        """Without help, at first sight: what a baseline rests on."""
        return Figures([sight for sight in self.sights if sight.first]).cleared

    @property
    def baseline(self) -> int | None:
        """The upper median: the third of four or five."""
        clears = self.first_clears
        return median_high(clear.actions for clear in clears) if clears else None

    def outcomes(self) -> Iterator[Outcome]:
        return filter(None, chain.from_iterable(sight.stay.outcomes for sight in self.sights))

    def heat(self) -> Counter[Point | None]:
        return Counter(map(attrgetter("place"), self.outcomes()))

    @cached_property
    def _totals(self) -> Counter[str]:
        totals = Counter[str]()
        for sight in self.sights:
            totals.update(sight.stay.totals)
        return totals

    @property
    def all_actions(self) -> int:
        return self._totals["all"]

    @property
    def resets(self) -> Events:
        return Events(self._totals["reset"], self.sights, attrgetter("reset"))

    @property
    def deaths(self) -> Events:
        return Events(self._totals["death"], self.sights, attrgetter("death"))

    @property
    def wasted(self) -> Events:
        return Events(self._totals["wasted"], self.sights, attrgetter("wasted"))
