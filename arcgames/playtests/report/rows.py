"""A report's rows, for each version of each level and for each tester, and the moments behind each figure."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import attrgetter
from statistics import fmean, median_high, quantiles
from typing import NamedTuple

from arcgames.engine.actions import State
from arcgames.engine.archive import File
from arcgames.engine.canvas import Canvas
from arcgames.engine.explainer import Mark
from arcgames.engine.level import Level
from arcgames.engine.pack import COUNT, Pack
from arcgames.plays.identity import LevelKey
from arcgames.plays.play import Ending, Kind
from arcgames.plays.saves.log import stored_level
from arcgames.playtests.report.gathering import Slot
from arcgames.playtests.report.routes import Routes, among, story_of, tells_of_route
from arcgames.playtests.report.sights import MoveOutcome, Sight, Tester

FEW = 5  # a figure that rests on fewer plays than this is only a sign
MOST_BOARDS = 12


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
    ending: str = ""  # how the run ended, if it ended here


def moment_of(sight: Sight, actions: int | None = None, seconds: float | None = None) -> Moment:
    """After so many actions of a run, or else at its end."""
    run, ending = sight.run, ""
    if actions is None:
        actions, seconds, ending = run.actions, run.seconds, run.ending.value
    name, step = sight.tester.name, run.first + actions
    opinion = run.stars, run.comment
    return Moment(sight.file, step, name, sight.number, actions, seconds, *opinion, sight.part, sight.played, ending)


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

    def outcomes(self) -> Iterator[MoveOutcome]:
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


class Exhibit(NamedTuple):
    """A position that people gave up on, or something that they tried."""

    level: Level
    state: State
    moments: list[Moment]  # one for each play
    times: int  # in all
    words: str = ""  # what was tried
    result: str = ""  # what came of it

    def picture(self) -> Canvas:
        return self.level.game.draw(self.level.puzzle, self.state)

    def marks(self) -> list[Mark]:
        """The lens: in tn36, the path that the program takes and where the block ends."""
        return self.level.game.explainer.lens(self.level.puzzle, self.state)


@dataclass
class LevelRow(Figures):
    """One version of one level."""

    measured: Figures  # the runs that its medians and its baseline rest on
    slot: Slot
    key: LevelKey
    version: int | None  # from 1, oldest first. None if only one was played
    human: int | None
    shortest: int | None
    present: bool  # it is in a pack that was named, as that pack is now
    now: Level | None  # the level as its pack has it now, solution and all
    easier: bool = False  # than the level before it
    routes: Routes | None = None  # of the leads and the agents, if there is a route to compare them with

    @property
    def pack(self) -> str:
        return self.slot.group.title

    @property
    def number(self) -> int:
        return self.slot.number

    @property
    def title(self) -> str:
        return self.key.title

    @property
    def level(self) -> Level:
        return stored_level(self.sights[-1].level_text)

    @property
    def label(self) -> str:
        label = f"{self.number} v{self.version}" if self.version else str(self.number)
        return f"was {label}" if self.slot.stray else label

    @property
    def counts(self) -> list[str]:
        named = {"shortest": self.shortest, "human baseline": self.human}
        return [f"{name} {number}" for name, number in named.items() if number]

    @cached_property
    def clears(self) -> list[Moment]:
        """Those that the medians and the baseline rest on."""
        return self.measured.cleared_unaided

    @property
    def actions(self) -> Spread | None:
        return spread_of([clear.actions for clear in self.clears])

    @property
    def seconds(self) -> Spread | None:
        return spread_of([clear.seconds for clear in self.clears if clear.seconds is not None])

    @property
    def gave_up_after(self) -> Spread | None:
        """In actions."""
        return spread_of([moment.actions for moment in self.gave_up])

    @property
    def baseline(self) -> int | None:
        """The upper median: the third of four or five. It is what "Set baselines" writes."""
        return min(median_high(clear.actions for clear in self.clears), COUNT.high) if self.clears else None

    @cached_property
    def people(self) -> Figures:
        return Figures([sight for sight in self.measured.sights if sight.kind is not Kind.AGENT])

    @cached_property
    def agents(self) -> Figures:
        return Figures([sight for sight in self.sights if sight.kind is Kind.AGENT])

    @cached_property
    def others(self) -> Figures:
        counted = {*self.people.sights, *self.agents.sights}
        return Figures([sight for sight in self.sights if sight not in counted])

    @cached_property
    def leads(self) -> list[Sight]:
        """Whose routes are told first: the people who are measured or, if there are none, any others."""
        others = (sight for sight in self.others.sights if sight.kind is not Kind.SOLVER)
        return list(filter(tells_of_route, self.people.sights)) or list(filter(tells_of_route, others))

    @property
    def stories(self) -> tuple[str, str]:
        """How it was solved, in a sentence or two: by the leads, and by the agents."""
        if not self.routes:
            return "", ""
        agents = list(filter(tells_of_route, self.agents.sights))
        return " ".join(story_of(self.routes, self.leads)), " ".join(story_of(self.routes, agents, "agent"))

    @property
    def story(self) -> str:
        return " ".join(self.stories).strip()

    @property
    def followed(self) -> list[Moment]:
        """The leads' clears that had the idea of the solution."""
        return list(map(moment_of, among(self.routes.ways[0].sights, self.leads))) if self.routes else []

    @property
    def few(self) -> bool:
        """Whether its medians rest on too few plays to lean on."""
        return len(self.clears) < FEW

    @cached_property
    def given_up_on(self) -> list[Exhibit]:
        """The commonest first. Boards that differ only in their budget are one."""
        alike: dict[State, list[Sight]] = {}
        for sight in self.sights:
            if sight.gave_up:
                alike.setdefault(sight.state.with_left(0), []).append(sight)
        groups = sorted(alike.values(), key=len, reverse=True)[:MOST_BOARDS]
        return [Exhibit(self.level, group[0].state, list(map(moment_of, group)), len(group)) for group in groups]

    @property
    def tried(self) -> list[Exhibit]:
        """What was most often put to the test, as the game's explainer sees it. Empty for a game with no such thing."""
        times = Counter[State](filter(None, map(attrgetter("experiment"), self.outcomes())))
        moments: dict[State, list[Moment]] = {state: [] for state, _ in times.most_common(MOST_BOARDS)}
        for sight in self.sights:
            first_at: dict[State, int] = {}
            for actions, each in enumerate(sight.outcomes, 1):
                if each and each.experiment and each.experiment in moments:
                    first_at.setdefault(each.experiment, actions)
            for state, actions in first_at.items():
                moments[state].append(moment_of(sight, actions))
        if not moments:
            return []
        describe, puzzle = self.level.game.explainer.describe_experiment, self.level.puzzle
        return [Exhibit(self.level, state, at, times[state], *describe(puzzle, state)) for state, at in moments.items()]


@dataclass
class TesterRow(Figures):
    """One person, or one recording that names nobody."""

    tester: Tester

    @property
    def total_seconds(self) -> float | None:
        timed = [sight.run.seconds for sight in self.sights if sight.run.seconds is not None]
        return sum(timed) if timed else None

    @property
    def latest(self) -> Sight:
        """The run that tells how far the tester has got."""
        return self.sights[-1]


def plays_in(sights: Iterable[Sight]) -> int:
    """A full reset in a recording starts another play."""
    return len({(sight.header.id, sight.run.game) for sight in sights})
