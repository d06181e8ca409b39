"""A report's figures, each with the moments of play behind it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from statistics import fmean, quantiles
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.pack import Pack
from arcgames.plays.play import Ending
from arcgames.playtests.report.sights import Outcome, Sight

FEW = 5  # a figure that rests on fewer plays than this is only a sign


class Moment(NamedTuple):
    """A place in a play. The viewer shows it as `read_play(file).steps[step]`."""

    file: File
    step: int
    tester: str
    level: int  # its number in that play
    actions: int  # made on the level by then
    seconds: float | None  # spent on the level; for a pause, its length
    stars: int | None = None
    comment: str = ""
    part: int | None = None  # or it is in that one of the play's `earlier` runs
    played: Pack | None = None  # see Sight.played


def moment_of(sight: Sight, actions: int | None = None, seconds: float | None = None) -> Moment:
    """After so many actions of a run, or else at its end."""
    run = sight.run
    if actions is None:
        actions, seconds = run.actions, run.seconds
    name, step = sight.tester.name, run.first + actions
    opinion = run.stars, run.comment
    return Moment(sight.file, step, name, sight.number, actions, seconds, *opinion, sight.part, sight.played)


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


@dataclass(slots=True)
class Figures:
    """What is said of some runs: those on one level, or those of one tester. A list's length is its figure."""

    sights: list[Sight]

    def ends(self, counts: Callable[[Sight], object]) -> list[Moment]:
        return [moment_of(sight) for sight in self.sights if counts(sight)]

    @property
    def reached(self) -> list[Moment]:
        return [moment_of(sight, 0) for sight in self.sights]

    @property
    def cleared(self) -> list[Moment]:
        return self.ends(lambda sight: sight.cleared)

    @property
    def cleared_unaided(self) -> list[Moment]:
        return self.ends(lambda sight: sight.unaided)

    @property
    def helped(self) -> list[Moment]:
        """However they ended."""
        return self.ends(lambda sight: sight.helped)

    @property
    def gave_up(self) -> list[Moment]:
        return self.ends(lambda sight: sight.gave_up)

    @property
    def unfinished(self) -> list[Moment]:
        return self.ends(lambda sight: sight.run.ending is Ending.UNFINISHED)

    @property
    def ratings(self) -> list[Moment]:
        return self.ends(lambda sight: sight.run.stars)

    @property
    def comments(self) -> list[Moment]:
        return self.ends(lambda sight: sight.run.comment)

    @property
    def pauses(self) -> list[Moment]:
        """The longest first, each at the board that was being looked at."""
        pauses = (moment_of(sight, *pause) for sight in self.sights for pause in sight.pauses)
        return sorted(pauses, key=attrgetter("seconds"), reverse=True)

    @property
    def stars(self) -> float | None:
        """The mean rating."""
        ratings = [sight.run.stars for sight in self.sights if sight.run.stars]
        return fmean(ratings) if ratings else None

    def outcomes(self) -> Iterator[Outcome]:
        return filter(None, chain.from_iterable(sight.outcomes for sight in self.sights))

    def total(self, kind: str = "") -> int:
        """How many moves the players made: in all, or with that field of their outcomes set."""
        return sum(map(attrgetter(kind) if kind else bool, self.outcomes()))

    def moves(self, kind: str) -> Iterator[Moment]:
        """There can be very many, so they are found only when they are asked for."""
        for sight in self.sights:
            for actions, outcome in enumerate(sight.outcomes, 1):
                if outcome and getattr(outcome, kind):
                    yield moment_of(sight, actions)
