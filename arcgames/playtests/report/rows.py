"""A report's rows: one for each version of each level, and one for each tester."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from statistics import median_high
from typing import NamedTuple

from arcgames.engine.canvas import Canvas
from arcgames.engine.explainer import Mark
from arcgames.engine.level import Level
from arcgames.engine.pack import COUNT
from arcgames.engine.state import State
from arcgames.plays.identity import LevelKey
from arcgames.plays.play import Kind
from arcgames.plays.saves.log import stored_level
from arcgames.playtests.report.figures import FEW, Figures, Moment, Spread, moment_of, spread_of
from arcgames.playtests.report.routes import Routes, among, tells_of_route
from arcgames.playtests.report.sights import Sight, Tester
from arcgames.playtests.report.sorting import Slot
from arcgames.playtests.report.story import story_of

MOST_BOARDS = 12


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
