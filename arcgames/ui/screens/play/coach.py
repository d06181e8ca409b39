"""Hints, thought out in the background."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arcgames.engine.actions import Move, State, Status
from arcgames.engine.explainer import Hint, Ladder, Mark, MarkKind, Rung
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.verdict import Route
from arcgames.ui.kit.jobs import Job, Jobs
from arcgames.workbench.advice import Advice, advise, kept_route

PATIENCE = 0.12


class Counsel(NamedTuple):
    """What to tell the player now."""

    text: str = ""
    marks: Sequence[Mark] = ()
    undos: int = 0  # on offer, to get back to where the level could be cleared
    rung: Rung | None = None
    rungs: Sequence[Rung] = ()  # all that this position has


def _hurry(effort: Effort, left: int) -> None:
    """The player is waiting: a way that works, soon, is worth more than the proof that it is shortest."""
    deadline = time.monotonic() + PATIENCE

    def stop_if_good_enough() -> None:
        if effort.best and len(effort.best) <= left and time.monotonic() > deadline:
            raise Exhausted

    effort.on_tick = stop_if_good_enough


class Coach:
    """Remembers the way out of each position that it has solved, and how far up the ladder the player has asked.

    A plan or a ghost stays in view while the player works towards it, and goes when its goal does.
    """

    def __init__(self, jobs: Jobs, owner: object) -> None:
        self.jobs, self.owner = jobs, owner
        self.level: Level | None = None  # the level on which help has been asked for
        self.known: dict[State, Advice] = {}
        self.job: Job | None = None
        self.then: Callable[[Sequence[Move]], object] | None = None
        self._advice: Advice | None = None  # for this position, once it is known
        self._asked_here = False
        self._rung: Rung | None = None  # the one asked for, until it is put away
        self._first_rung = Rung.IDEA  # the idea is told once a level
        self._ladder: Ladder | None = None  # an earlier position's, while there is no advice for this one

    def hint(self, play: Playthrough, rung: Rung | None = None) -> None:
        """That rung, or else the next one up."""
        first = play.level is not self.level
        self._turn_to(play.level)
        self._rung = rung or self._next_rung()
        self._asked_here, self._first_rung, self.then = True, Rung.PLAN, None
        self._think(play)
        if self.job and not first:
            _hurry(self.job.effort, play.position.state.left)

    def solve(self, play: Playthrough, then: Callable[[Sequence[Move]], object]) -> None:
        self._turn_to(play.level)
        self.put_away()
        self.then, self._asked_here = then, True
        self._think(play)

    def put_away(self) -> None:
        self._rung, self._ladder, self._asked_here, self.then = None, None, False, None

    def moved(self, play: Playthrough) -> None:
        """Once help has been asked for on a level, the next hint is got ready before it is wanted."""
        self._advice, self._asked_here, self.then = None, False, None
        if self.job:
            self.job.cancel()
            self.job = None
        if play.level is not self.level or play.position.status is not Status.NOT_FINISHED:
            return self.put_away()
        if self._rung is Rung.ACTION:
            self._rung = Rung.GHOST  # each action has to be asked for
        if not (self._ladder and self._rung in self._ladder.hints):
            self.put_away()
        self._keep_route(play)
        self._think(play)

    def says(self) -> Counsel:
        advice, ladder = self._advice, self._ladder
        if self._asked_here and advice is None:
            return Counsel("Thinking…")
        if self._asked_here and advice and not advice.moves:
            return Counsel(advice.trouble, undos=advice.back)
        if not (ladder and self._rung):
            return Counsel()
        text, marks = ladder.hints[self._rung]
        if advice is None:
            marks = [mark for mark in marks if mark.kind is not MarkKind.OUTLINE]  # what it was round has moved
        return Counsel(text, marks, rung=self._rung, rungs=list(ladder.hints))

    def _turn_to(self, level: Level) -> None:
        if level is not self.level:
            self.level, self.known, self._first_rung, self._advice = level, {}, Rung.IDEA, None
            self.put_away()

    def _next_rung(self) -> Rung:
        if self._rung is None:
            return self._first_rung
        return Rung.ACTION if self._rung is Rung.ACTION else _from(self._rung)[1]

    def _keep_route(self, play: Playthrough) -> None:
        state = play.position.state
        if state in self.known or not play.moves or play.positions[-2].state not in self.known:
            return
        if route := kept_route(play.level, self.known[play.positions[-2].state].moves, play.moves[-1], state):
            self._remember(play.level, state, route)

    def _think(self, play: Playthrough) -> None:
        level, state = play.level, play.position.state
        advice = self._advice or self.known.get(state)
        if advice:
            self._learn(level, state, advice)
        elif not self.job:
            levels = play.pack.levels[: play.position.level + 1]
            attempt = [position.state for position in play.positions[play.attempt_began() :]]
            done = partial(self._learn, level, state)
            self.job = self.jobs.start(self.owner, lambda job: advise(levels, attempt, job.effort), done, solves=True)

    def _learn(self, level: Level, state: State, advice: Advice) -> None:
        self._advice = advice
        if state not in self.known:
            self._remember(level, state, advice.moves)
        if not advice.moves:
            self._rung, self._ladder, self.then = None, None, None
        elif then := self.then:
            self.put_away()
            then(advice.moves)
        elif self._rung:
            self._climb(_ladder(level, state, advice.moves), self._rung)

    def _remember(self, level: Level, state: State, route: Route) -> None:
        for made, move in enumerate(route):
            self.known[state] = Advice(route[made:])
            state = level.game.step(level.puzzle, state, move)

    def _climb(self, ladder: Ladder, rung: Rung) -> None:
        if self._asked_here or (self._ladder and self._ladder.goal == ladder.goal):
            self._ladder, self._rung = ladder, next(each for each in _from(rung) if each in ladder.hints)
        else:
            self.put_away()


def _from(rung: Rung) -> list[Rung]:
    """A rung and those above it."""
    rungs = list(Rung)
    return rungs[rungs.index(rung) :]


def _ladder(level: Level, state: State, moves: Sequence[Move]) -> Ladder:
    """The designer's own hint is a better idea than one worked out from the moves."""
    ladder = level.game.explainer.hints(level.puzzle, state, moves)
    if level.hint:
        ladder.hints[Rung.IDEA] = Hint(level.hint)
    return ladder
